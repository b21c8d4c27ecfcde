import { capitalised, count, moment, NONE } from "../app/figures.js";
import { el } from "../shell/dom.js";
import { notice, table, userText } from "./layout.js";
import { expectedTotal, progressInWords, updateInWords } from "./progress.js";
import { BROKEN, brokenCount, statusBar } from "./verdicts.js";

/** @import { Summary } from "../app/api.js" */

/** @param {Summary[]} collections */
export function collectionTable(collections) {
  return table(
    "Collections",
    [
      { head: "Name", class: "name", cell: nameCell },
      { head: "Progress", class: "progress", cell: progressCell },
      { head: "Records", class: "number roomy", cell: ({ total }) => (total === null ? NONE : count(total)) },
      {
        head: "Unique",
        class: "number roomy",
        cell: ({ counts, stored }) => (stored === 0 ? NONE : count(counts.unique)),
      },
      { head: "Broken", class: "number", cell: brokenCell },
      { head: "Added", class: "number quiet roomy", cell: (collection) => moment(collection.dropped_at) },
    ],
    collections,
    ({ id }) => id,
  );
}

/**
 * Nothing where no file waits.
 * @param {import("../app/api.js").Stats} stats
 */
export function waitingNotice({ files_waiting: files, names_waiting: names }) {
  return (
    files > 0 &&
    notice(
      "plain",
      el("strong", {}, `${count(files, "more file")} ${files === 1 ? "waits" : "wait"} to be read: `),
      userText(names.join(", ")),
      files > names.length ? " and others. " : ". ",
      "The list and the backlog do not have them yet, so the time left is not known.",
    )
  );
}

/** @param {Summary} collection */
export function tags({ analyses, repeat, drops }) {
  const labels = [...analyses, ...(repeat ? [`added ${drops} times`] : [])];
  return labels.map((label) => el("span", { class: "tag" }, label));
}

/** @param {Summary} collection */
function nameCell(collection) {
  return [el("a", { href: `/collections/${collection.id}` }, userText(collection.name)), " ", ...tags(collection)];
}

/** @param {Summary} collection */
function progressCell(collection) {
  const { counts, reason, waiting_for, errors } = collection;
  return [
    statusBar(counts, expectedTotal(collection)),
    el("small", {}, progressInWords(collection)),
    collection.update && el("small", {}, updateInWords(collection)),
    reason && el("small", { class: "bad" }, capitalised(reason)),
    waiting_for && el("small", { class: "warn" }, `Waiting: ${waiting_for}`),
    errors > 0 && el("small", { class: "bad" }, count(errors, "error")),
  ];
}

/** @param {Summary} collection */
function brokenCell({ id, counts, stored, wrong_solutions: wrong }) {
  const href = `/collections/${id}?solution_check=wrong#results`;
  return [
    stored === 0 ? NONE : brokenLink(id, counts),
    wrong > 0 && el("small", { class: "wrapped" }, el("a", { class: "bad", href }, count(wrong, "wrong solution"))),
  ];
}

/**
 * @param {string} id
 * @param {Summary["counts"]} counts
 */
function brokenLink(id, counts) {
  const broken = brokenCount(counts);
  const href = `/collections/${id}?status=${BROKEN}#results`;
  return broken === 0
    ? el("span", { class: "quiet" }, "0")
    : el("a", { class: "bad", href, "aria-label": `${count(broken)} broken` }, count(broken));
}

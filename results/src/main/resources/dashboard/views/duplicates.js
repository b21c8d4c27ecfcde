import { exportUrl, getCollection, getDuplicates, listAnalyses, listCollectionsToChoose } from "../app/api.js";
import { count } from "../app/figures.js";
import { watch } from "../app/live.js";
import { go, query, setTitle, withQuery } from "../app/router.js";
import { collectionChoice, option } from "../parts/controls.js";
import { resultPath } from "../parts/copies.js";
import { thumbnail } from "../parts/grid.js";
import { breadcrumbs, coverageNotice, empty, notice, section, showRefusal, userText } from "../parts/layout.js";
import { pager } from "../parts/pager.js";
import { el, fill } from "../shell/dom.js";
import { url } from "../shell/http.js";
import { SAMENESS, samenessOf } from "./collection/filter-list.js";

/** @import { Analysis, Collection, Duplicates, Summary } from "../app/api.js" */

const ON_A_PAGE = 20;

const EXPLANATIONS = {
  puzzle: "Only exact copies are found.",
  canonical: "Copies in disguise count too: digits relabelled, rows and columns moved, or the grid turned.",
  solution: "Puzzles count as copies if they have the same solution grid in any disguise, whatever their givens.",
};

/**
 * The puzzles that a collection holds more than once, or, with `other`, shares with another.
 * @param {import("../app/router.js").Visit} visit
 */
export function showDuplicates(visit) {
  const { main, parts, signal } = visit;
  const [id] = parts;
  const [title, found] = [el("div"), el("div")];
  /** @type {HTMLSelectElement} */
  const chooser = el("select", { onchange: () => go(withQuery({ other: chooser.value, by: "" })) });
  visit.onQuery = watch(signal, {
    load: () => {
      const { other, by, after } = query();
      return Promise.all([
        getCollection(id),
        other && other !== id ? getCollection(encodeURIComponent(other)) : null,
        listCollectionsToChoose(),
        getDuplicates(id, { other, by, after, limit: ON_A_PAGE }),
        listAnalyses(),
      ]);
    },
    draw: ([one, other, { collections }, duplicates, analyses]) => {
      const name = other ? "Overlap" : "Duplicates";
      setTitle(`${name} · ${one.name}`);
      fill(
        title,
        breadcrumbs(["/collections", "Collections"], [`/collections/${id}`, one.name]),
        el("h1", {}, name),
        el("p", { class: "lead" }, conclusion(duplicates, other)),
      );
      fill(chooser, choices(one, collections)).value = other?.id ?? "";
      fill(found, caveats(duplicates, one, other ?? one, analyses), groups(duplicates, one, other));
      if (!found.isConnected) {
        const field = el("label", { class: "field compare" }, el("span", {}, "Compare with"), chooser);
        fill(main, el("div", { class: "heading split" }, title, field), found);
      }
    },
    refused: (problem) => showRefusal(main, problem),
  });
}

/**
 * @param {Summary} one
 * @param {Summary[]} collections
 */
function choices(one, collections) {
  const others = collections.filter(({ id, stored }) => id !== one.id && stored > 0);
  return [["", "Itself"], ...others.map(collectionChoice)].map(option);
}

/**
 * @param {Duplicates} duplicates
 * @param {Summary | null} other
 */
function conclusion({ by, puzzles, records, complete }, other) {
  const noun = by === "solution" ? "solution grid" : "puzzle";
  const subject = puzzles === 0 ? `No ${noun}` : count(puzzles, noun);
  const end = complete ? "." : ", among the results so far.";
  const verb = puzzles > 1 ? "appear" : "appears";
  if (other) return [`${subject} of this collection also ${verb} in `, userText(other.name), end];
  return `${subject} ${verb} more than once${puzzles > 0 ? `, in ${count(records, "record")}` : ""}${end}`;
}

/**
 * How copies were found, the other ways, and what the answer leaves out.
 * @param {Duplicates} duplicates
 * @param {Collection} one
 * @param {Collection} other
 * @param {Analysis[]} analyses
 */
function caveats(duplicates, one, other, analyses) {
  const possible = samenessOf(one).filter((way) => samenessOf(other).includes(way));
  const links = possible.map(({ by, label }) =>
    el("a", { href: withQuery({ by }), "aria-current": by === duplicates.by && "true" }, label),
  );
  const lacking = SAMENESS.filter((way) => !possible.includes(way)).map(({ label, field }) => [
    ` For “${label}”, analyse ${one === other ? "the collection" : "both collections"} with `,
    el("code", {}, analyses.find(({ fields }) => fields.some(({ name }) => name === field))?.name),
    ".",
  ]);
  return el(
    "div",
    { class: "stack" },
    links.length > 1 && el("nav", { class: "segments", "aria-label": "What counts as a copy" }, links),
    coverageNotice(duplicates),
    notice("plain", EXPLANATIONS[duplicates.by], lacking),
  );
}

/**
 * @param {Duplicates} duplicates
 * @param {Summary} one
 * @param {Summary | null} other
 */
function groups({ by, groups, next, complete }, one, other) {
  if (groups.length === 0) {
    if (!complete) return empty("None so far", "The records that have no result yet may still hold some.");
    return other
      ? empty("Nothing in common", "The two collections share no puzzle.")
      : empty("No duplicates", "Choose another collection above to see what the two have in common.");
  }
  const copies = other ? { in: other.id, by } : { duplicates: "all", by };
  const rest = other ? { not_in: other.id, by } : { duplicates: "skip", by };
  return section(
    by === "solution" ? "Each grid and its puzzles" : "Each puzzle and its copies",
    el(
      "div",
      { class: "exports" },
      el("a", { href: `${url(`/collections/${one.id}`, copies)}#results` }, "Show as results"),
      el("a", { href: exportUrl(one.id, rest), download: true }, "Export without the copies"),
    ),
    el("ol", { class: "groups" }, groups.map(group)),
    pager(next),
  );
}

/** @param {Duplicates["groups"][number]} group */
function group({ count: size, copies }) {
  return el(
    "li",
    {},
    el("span", { class: "quiet" }, `${count(size)} copies`),
    el(
      "div",
      {},
      copies.map((copy) =>
        el(
          "a",
          { class: "record", href: resultPath(copy.collection, copy.index) },
          thumbnail(copy),
          el(
            "span",
            {},
            `Line ${count(copy.line)}`,
            copy.name && [" · ", userText(copy.name)],
            el("small", {}, userText(copy.collection_name)),
          ),
        ),
      ),
      size > copies.length && el("span", { class: "quiet" }, `and ${count(size - copies.length)} more`),
    ),
  );
}

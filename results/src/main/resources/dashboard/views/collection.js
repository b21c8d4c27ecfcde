import { getCollection, isBeingUpdated, isRunning, listAnalyses } from "../app/api.js";
import { capitalised, count, moment, sentence } from "../app/figures.js";
import { watch } from "../app/live.js";
import { redraw } from "../app/redraw.js";
import { revealAnchor, setTitle } from "../app/router.js";
import { tags } from "../parts/collection-table.js";
import { incidentSection } from "../parts/incidents.js";
import { breadcrumbs, facts, notice, section, showRefusal, userText } from "../parts/layout.js";
import { expectedTotal, progressInWords, updateInWords } from "../parts/progress.js";
import { BROKEN, brokenCount, statusBar, statusTiles } from "../parts/verdicts.js";
import { el, fill } from "../shell/dom.js";
import { collectionActions } from "./collection/actions.js";
import { distributions } from "./collection/distributions.js";
import { resultsSection } from "./collection/results.js";
import { resultsLink } from "./collection/selection.js";

/** @import { Collection } from "../app/api.js" */

const REFRESH_AT_WORK_MILLIS = 500;
const REFRESH_AT_REST_MILLIS = 5000;

/** @param {import("../app/router.js").Visit} visit */
export function showCollection(visit) {
  const { main, parts, signal } = visit;
  const [title, summary] = [el("div"), el("div")];
  const actions = collectionActions(signal, () => reload());
  const results = resultsSection(signal);
  visit.onQuery = results.followQuery;
  const reload = watch(signal, {
    load: () => Promise.all([getCollection(parts[0]), listAnalyses()]),
    draw: ([collection, analyses]) => {
      setTitle(collection.name);
      redraw(title, heading(collection));
      actions.show(collection, analyses);
      redraw(
        summary,
        notices(collection),
        (collection.state !== "failed" || collection.stored > 0) && verdicts(collection),
        distributions(collection, analyses),
        incidentSection(collection.statistics.recent_errors),
        origin(collection),
      );
      results.show(collection);
      if (!summary.isConnected) {
        fill(main, el("div", { class: "heading split" }, title, actions.element), summary, results.element);
        revealAnchor();
      }
    },
    refused: (problem) => showRefusal(main, problem),
    againAfter: ([collection]) =>
      isRunning(collection) || isBeingUpdated(collection) ? REFRESH_AT_WORK_MILLIS : REFRESH_AT_REST_MILLIS,
  });
}

/** @param {Collection} collection */
function heading(collection) {
  const size = collection.total === null ? "" : `${count(collection.total, "record")} · `;
  return [
    breadcrumbs(["/collections", "Collections"]),
    el("h1", {}, userText(collection.name)),
    el("p", { class: "lead" }, size, progressInWords(collection), " ", tags(collection)),
  ];
}

/** @param {Collection} collection */
function notices(collection) {
  const { state, reason, waiting_for, counts, stored, total, notes, wrong_solutions: wrong } = collection;
  const broken = brokenCount(counts);
  const soFar = state === "done" ? "" : " so far";
  /** @type {(filter: Record<string, string>, label: string) => HTMLElement} */
  const link = (filter, label) => el("a", { href: resultsLink(filter) }, label);
  return el(
    "div",
    { class: "stack" },
    reason &&
      notice(
        "bad",
        el("strong", {}, stored === 0 ? "This file was refused. " : "The work failed. "),
        capitalised(reason),
      ),
    waiting_for && notice("warn", el("strong", {}, "Not moving. "), capitalised(waiting_for), "."),
    state !== "done" &&
      stored > 0 &&
      notice(
        "plain",
        `All on this page covers only the ${count(stored)}${total === null ? "" : ` of ${count(total)}`} records that have a result so far.`,
      ),
    updateNotice(collection),
    notes.map((note) => notice("plain", sentence(note))),
    broken > 0 &&
      notice(
        "warn",
        `${count(broken)} of ${count(stored, "record")}${soFar} ${broken === 1 ? "is" : "are"} broken. `,
        link({ status: BROKEN.join() }, "See which, and why"),
      ),
    wrong > 0 &&
      notice(
        "warn",
        `The file gives a wrong solution for ${count(wrong, "puzzle")}${soFar}. `,
        link({ solution_check: "wrong" }, "See the wrong solutions"),
      ),
    state === "done" && broken === 0 && notice(wrong > 0 ? "plain" : "good", "Every puzzle has exactly one solution."),
  );
}

/** @param {Collection} collection */
function updateNotice(collection) {
  const { update } = collection;
  return (
    update &&
    el(
      "div",
      { class: `notice update ${update.reason ? "bad" : "plain"}`, role: "group", "aria-label": "Update" },
      el("p", {}, el("strong", {}, updateInWords(collection))),
      isRunning(update) && el("progress", { max: update.total, value: update.total !== null && update.stored }),
      el(
        "small",
        {},
        update.reason && `${sentence(update.reason)} `,
        "The results below stay as they are until it is done.",
      ),
    )
  );
}

/** @param {Collection} collection */
function verdicts(collection) {
  const { counts } = collection;
  return el(
    "div",
    { class: "verdicts" },
    statusBar(counts, expectedTotal(collection)),
    statusTiles(counts, (status) => resultsLink({ status })),
  );
}

/** @param {Collection} collection */
function origin({ id, read, job, created_at, dropped_at, repeat, drops, other_names, options }) {
  const added = repeat ? `${drops} times, from ${moment(created_at)} to ${moment(dropped_at)}` : moment(created_at);
  return section(
    job ? "How it was made" : read ? "How the file was read" : "The file",
    null,
    el(
      "div",
      { class: "columns" },
      read &&
        facts([
          job ? ["Job", userText(read.form)] : ["Form", `${capitalised(read.form)}, ${read.encoding}`],
          ["Columns", read.columns.length > 0 && userText(read.columns.join(", "))],
          ["Passed over", read.lines_passed_over > 0 && `${count(read.lines_passed_over, "line")} with no puzzle`],
          ["Notes", read.notes.length > 0 && read.notes.map((note) => el("p", {}, capitalised(note)))],
        ]),
      facts([
        ...Object.entries(options).map(
          ([name, value]) => /** @type {[string, Node]} */ ([capitalised(name), userText(value)]),
        ),
        ["Added", added],
        ["Also named", other_names.length > 0 && userText(other_names.join(", "))],
        ["Id", el("code", {}, id)],
      ]),
    ),
  );
}

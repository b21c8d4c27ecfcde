import { getResults, isRunning, listCollectionsToChoose } from "../../app/api.js";
import { count } from "../../app/figures.js";
import { watch } from "../../app/live.js";
import { redraw } from "../../app/redraw.js";
import { query, revealAnchor } from "../../app/router.js";
import { coverageNotice, empty, notice, section } from "../../parts/layout.js";
import { pager } from "../../parts/pager.js";
import { el, fill } from "../../shell/dom.js";
import { exportControls } from "./exports.js";
import { filtersOf } from "./filter-list.js";
import { filterForm } from "./filters.js";
import { resultTable } from "./result-table.js";
import { selection } from "./selection.js";

/** @import { Collection, Summary } from "../../app/api.js" */

const ON_A_PAGE = 25;
const REFRESH_MILLIS = 2000;

/**
 * The filters, the table and the export of one collection.
 * @param {AbortSignal} signal
 */
export function resultsSection(signal) {
  /** @type {Collection} */
  let collection;
  /** @type {Summary[]} */
  let others = [];
  /** @type {(() => void) | undefined} */
  let reload;
  /** The selection that the table shows, as JSON. */
  let drawn = "";
  const filters = filterForm(() => exports.followControls());
  const exports = exportControls({
    collection: () => collection,
    shown: filters.shown,
    isSound: () => drawn === JSON.stringify(filters.shown()),
    apply: filters.apply,
  });
  const matches = el("strong", { role: "status" });
  const page = el("div", { class: "rows" });
  const element = section(
    "Results",
    exports.element,
    filters.element,
    el("div", { class: "matches" }, matches, filters.inForce),
    page,
  );
  Object.assign(element, { id: "results", tabIndex: -1 });

  async function load() {
    const wanted = selection();
    // Whether it was still running is noted before the request, so that the last results are not missed.
    const growing = isRunning(collection);
    const { after, limit = ON_A_PAGE } = query();
    const rows = await getResults(collection.id, { ...wanted, columns: null, after, limit, count: "true" });
    return { wanted, growing, ...rows };
  }

  function start() {
    watch(signal, {
      load: listCollectionsToChoose,
      draw: ({ collections }) => {
        others = collections;
        filters.show(filtersOf(collection, others));
      },
      refused: () => {},
    });
    return watch(signal, {
      load,
      draw: (rows) => {
        const isFirst = !page.hasChildNodes();
        const { results, matching = 0 } = rows;
        drawn = JSON.stringify(rows.wanted);
        fill(
          matches,
          `${count(matching, "row")} ${matching === 1 ? "matches" : "match"}${rows.complete ? "" : " so far"}`,
        );
        redraw(
          page,
          collection.stored > 0 && coverageNotice(rows),
          results.length > 0 ? resultTable(collection, results) : noResults(collection, rows.complete),
          pager(rows.next, "#results"),
        );
        if (isFirst) revealAnchor();
      },
      refused: (problem) => {
        drawn = "";
        fill(matches);
        redraw(page, notice("bad", problem.message));
      },
      againAfter: ({ growing }) => (growing ? REFRESH_MILLIS : 0),
    });
  }

  return {
    element,
    /** @param {Collection} latest */
    show(latest) {
      const changed = collection && editionOf(latest) !== editionOf(collection);
      collection = latest;
      element.hidden = latest.state === "failed" && latest.stored === 0;
      filters.show(filtersOf(latest, others));
      if (!reload) reload = start();
      else if (changed) reload();
    },
    followQuery() {
      filters.followQuery();
      reload?.();
    },
  };
}

/**
 * Changes when the rows may have, other than by the growth of a running collection.
 * @param {Collection} collection
 */
function editionOf(collection) {
  const { state, analyses, finished_at, stored } = collection;
  return [state, analyses, finished_at, !isRunning(collection) && stored].join();
}

/**
 * @param {Collection} collection
 * @param {boolean} complete
 */
function noResults(collection, complete) {
  if (collection.stored > 0)
    return empty(`No result matches${complete ? "" : " so far"}`, "Widen the filters, or clear them.");
  return isRunning(collection)
    ? empty("No results yet", "They appear here as the workers deliver them.")
    : empty("No results", "It was stopped before any came in.");
}

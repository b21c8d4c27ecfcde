import { getStats, listCollections } from "../app/api.js";
import { watch } from "../app/live.js";
import { redraw } from "../app/redraw.js";
import { query, setTitle } from "../app/router.js";
import { collectionTable, waitingNotice } from "../parts/collection-table.js";
import { empty, notice, section } from "../parts/layout.js";
import { pager } from "../parts/pager.js";
import { uploader } from "../parts/uploader.js";
import { el, fill } from "../shell/dom.js";
import { mayChange } from "../shell/session.js";

const ON_A_PAGE = 50;
const REFRESH_MILLIS = 1000;

/** @param {import("../app/router.js").Visit} visit */
export function showCollections({ main, signal }) {
  const list = el("div");
  setTitle("Collections");
  fill(
    main,
    el("div", { class: "heading" }, el("h1", {}, "Collections")),
    uploader(signal),
    section("Newest first", null, list),
  );
  watch(signal, {
    load: () => Promise.all([listCollections({ after: query().after, limit: ON_A_PAGE }), getStats("1")]),
    draw: ([{ collections, next }, stats]) =>
      redraw(
        list,
        waitingNotice(stats),
        collections.length > 0 ? collectionTable(collections) : noCollections(),
        pager(next),
      ),
    refused: (problem) => redraw(list, notice("bad", problem.message)),
    againAfter: () => REFRESH_MILLIS,
  });
}

function noCollections() {
  return empty(
    "No collections yet",
    mayChange()
      ? "Add a file above, drop one in the inbox folder, or run "
      : "Drop a file in the inbox folder, or run ",
    el("code", {}, "nonet submit FILE"),
    ".",
  );
}

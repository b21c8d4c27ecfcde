// The pieces that pages are set from.

import { sentence } from "../app/figures.js";
import { setTitle } from "../app/router.js";
import { el, fill } from "../shell/dom.js";

/** @typedef {import("../shell/dom.js").Child} Child */

/**
 * @template Row
 * @typedef {{ head: Child, cell: (row: Row) => Child, class?: string, sorted?: string }} Column
 */

/**
 * @param {string} title
 * @param {Child} aside stands at the far end of the heading's line
 * @param {...Child} content
 */
export function section(title, aside, ...content) {
  return el("section", {}, el("header", {}, el("h2", {}, title), aside), ...content);
}

/**
 * Users' text, kept from turning the direction of the text around it.
 * @param {string | null} text
 */
export function userText(text) {
  return el("bdi", {}, text);
}

/** @param {...[string, string]} steps the address and name of each page above this one */
export function breadcrumbs(...steps) {
  return el(
    "p",
    { class: "trail" },
    steps.map(([href, name]) => el("a", { href }, userText(name))),
  );
}

/**
 * @template Row
 * @param {string} label
 * @param {(Column<Row> | false)[]} columns
 * @param {Row[]} rows
 * @param {(row: Row) => string | number} keyOf
 */
export function table(label, columns, rows, keyOf) {
  const shown = columns.filter((column) => column !== false);
  const heads = shown.map((column) =>
    el("th", { scope: "col", class: column.class, "aria-sort": column.sorted }, column.head),
  );
  const lines = rows.map((row) =>
    el(
      "tr",
      { "data-key": keyOf(row) },
      shown.map((column) => el("td", { class: column.class }, column.cell(row))),
    ),
  );
  return el(
    "div",
    { class: "table" },
    el("table", { "aria-label": label }, el("thead", {}, el("tr", {}, heads)), el("tbody", {}, lines)),
  );
}

/** @param {([string, Child] | false)[]} entries those with no value are left out */
export function facts(entries) {
  return el(
    "dl",
    { class: "facts" },
    entries
      .filter((entry) => entry !== false)
      .filter(([, value]) => value !== null && value !== undefined && value !== false && value !== "")
      .map(([name, value]) => [el("dt", {}, name), el("dd", {}, value)]),
  );
}

/**
 * @param {"warn" | "bad" | "good" | "plain"} tone
 * @param {...Child} content
 */
export function notice(tone, ...content) {
  return el("p", { class: `notice ${tone}` }, ...content);
}

/**
 * What an answer leaves out or takes on trust. Nothing where it has no notes.
 * @param {import("../app/api.js").Coverage} coverage
 */
export function coverageNotice({ complete, notes }) {
  return (
    notes.length > 0 &&
    notice(
      complete ? "plain" : "warn",
      !complete && el("strong", {}, "Not the whole answer. "),
      // A note on an unfinished collection starts with its name, which keeps its spelling.
      notes.map((note) => [userText(complete ? sentence(note) : `${note}.`), " "]),
    )
  );
}

/**
 * @param {string} title
 * @param {...Child} advice
 */
export function empty(title, ...advice) {
  return el("div", { class: "empty" }, el("h3", {}, title), el("p", { class: "quiet" }, ...advice));
}

/**
 * Takes the whole page for a request that the server refused.
 * @param {HTMLElement} main
 * @param {import("../shell/http.js").Problem} problem
 */
export function showRefusal(main, problem) {
  const title = problem.status === 404 ? "Not found" : "That did not work";
  setTitle(title);
  fill(
    main,
    el(
      "div",
      { class: "heading" },
      el("h1", {}, title),
      el("p", { class: "lead" }, problem.message, " ", el("a", { href: "/collections" }, "See all collections")),
    ),
  );
}

import { analysisFields, hasColumn, isLowerBound, isProminent } from "../../app/fields.js";
import { capitalised, count } from "../../app/figures.js";
import { withQuery } from "../../app/router.js";
import { boardPath, resultPath } from "../../parts/copies.js";
import { findingColumn } from "../../parts/findings.js";
import { thumbnail } from "../../parts/grid.js";
import { table, userText } from "../../parts/layout.js";
import { MEANINGS, statusLabel } from "../../parts/verdicts.js";
import { el } from "../../shell/dom.js";
import { selection } from "./selection.js";

/**
 * @import { Collection, Field, Result } from "../../app/api.js"
 * @typedef {import("../../parts/layout.js").Column<Result>} Column
 */

/**
 * @param {Collection} collection
 * @param {Result[]} results
 */
export function resultTable(collection, results) {
  const fields = analysisFields(collection);
  const shown = fields.filter(
    (field) => isWanted(field) && results.some((result) => (result[field.name] ?? null) !== null),
  );
  const hasVariants = hasColumn(collection, "rules");
  const isClassic = (/** @type {Result} */ result) => !hasVariants || result.rules === null;
  /** @param {Result} result */
  const opener = (result) =>
    el(
      "a",
      { class: "record", href: resultPath(collection.id, result.index), "aria-label": `Record ${result.index}` },
      thumbnail(result),
      count(result.index),
    );
  /** @type {(Column | false)[]} */
  const columns = [
    sortable("index", { head: "Record", cell: opener }),
    { head: "Line", class: "number", cell: ({ line }) => count(line) },
    results.some(({ name }) => name) && { head: "Name", class: "prose", cell: ({ name }) => userText(name) },
    { head: "Status", cell: ({ status }) => statusLabel(status) },
    results.some(({ status, detail }) => status !== "unique" || detail !== null) && {
      head: "Why",
      class: "prose why",
      cell: why,
    },
    hasVariants && sortable("size", { head: "Size", class: "number", cell: ({ size }) => size && `${size}×${size}` }),
    hasVariants && { head: "Rules", class: "unbroken", cell: ruleNames },
    sortable("clues", { head: "Clues", class: "number", cell: ({ clues }) => clues }),
    sortable("guesses", {
      head: "Guesses",
      class: "number",
      cell: ({ guesses }) => guesses !== null && count(guesses),
    }),
    hasColumn(collection, "solution_check") && { head: "File’s solution", class: "unbroken", cell: solutionCheck },
    ...shown.map((field) => sortable(field.name, findingColumn(field, fields))),
    ...collection.statistics.own_columns.map((name) => ({
      head: userText(name),
      class: "prose",
      cell: (/** @type {Result} */ result) => userText(result[name]),
    })),
    results.some(isClassic) && {
      head: el("span", { class: "unseen" }, "Board"),
      class: "number",
      cell: (result) =>
        result.puzzle && isClassic(result) && el("a", { href: boardPath(result.puzzle, result.name) }, "Board"),
    },
  ];
  return [
    table("Results", columns, results, ({ index }) => index),
    shown.some((field) => results.some((result) => isLowerBound(result, field, fields))) &&
      el("p", { class: "footnote" }, "≥ marks a lower bound: the work budget ran out."),
  ];
}

/**
 * Any field that the rows are filtered or sorted by has a column.
 * @param {Field} field
 */
function isWanted(field) {
  const { sort, ...filters } = selection();
  return isProminent(field) || field.name in filters || [field.name, `-${field.name}`].includes(sort);
}

/**
 * A column whose head sorts by it, highest first except for the input order, and then the other way.
 * @param {string} key
 * @param {Column} column
 * @returns {Column}
 */
function sortable(key, column) {
  const { sort = "index" } = selection();
  const sorted = { [key]: "ascending", [`-${key}`]: "descending" }[sort];
  const ascendsNext = sorted ? sorted === "descending" : key === "index";
  return {
    ...column,
    sorted,
    head: el("a", { href: withQuery({ sort: ascendsNext ? key : `-${key}` }) }, column.head),
  };
}

/**
 * Without their regions and cages, which the result's own page draws.
 * @param {Result} result
 */
function ruleNames({ puzzle, rules }) {
  const names = String(rules ?? "classic")
    .split(",")
    .map((rule) => (rule.startsWith("boxes=") ? rule.replace("=", " ") : rule.split("=")[0]));
  return puzzle && capitalised(names.join(", "));
}

/** @param {Result} result */
function why({ status, detail }) {
  return (
    (status !== "unique" || detail !== null) && el("span", { title: detail }, capitalised(detail ?? MEANINGS[status]))
  );
}

/** @param {Result} result */
function solutionCheck({ solution_check: check }) {
  return check && el("span", { class: check === "wrong" ? "bad" : "quiet" }, capitalised(check));
}

import { getCollection, getDrawing, getResults, listAnalyses, lookUp } from "../app/api.js";
import { analysisFields, hasColumn, isLowerBound, marksLowerBound, titleOf } from "../app/fields.js";
import { capitalised, count } from "../app/figures.js";
import { watch } from "../app/live.js";
import { setTitle } from "../app/router.js";
import { boardPath, placesTable, resultPath } from "../parts/copies.js";
import { finding } from "../parts/findings.js";
import { breadcrumbs, coverageNotice, empty, facts, section, showRefusal, userText } from "../parts/layout.js";
import { puzzleFigure } from "../parts/puzzle-figure.js";
import { MEANINGS, statusLabel } from "../parts/verdicts.js";
import { el, fill } from "../shell/dom.js";
import { Problem, url } from "../shell/http.js";

/**
 * @import { Analysis, Collection, Drawing, Drawn, Result, Results } from "../app/api.js"
 * @import { Child } from "../shell/dom.js"
 */

const OTHER_PLACES_SHOWN = 10;

/** @param {import("../app/router.js").Visit} visit */
export function showResult({ main, parts: [id, index], signal }) {
  watch(signal, {
    load: async () => {
      const [collection, { results }, drawn, analyses] = await Promise.all([
        getCollection(id),
        getResults(id, { index, limit: 1 }),
        getDrawing(id, index),
        listAnalyses(),
      ]);
      if (results.length === 0) throw new Problem(404, `there is no result for record ${index} so far`);
      const found = drawn.drawing && (await lookUp(drawn.drawing.text, { limit: OTHER_PLACES_SHOWN }));
      return { collection, result: results[0], drawn, analyses, found };
    },
    draw: ({ collection, result, drawn, analyses, found }) => {
      const title = result.name ?? `Record ${count(result.index)}`;
      setTitle(`${title} · ${collection.name}`);
      fill(
        main,
        el(
          "div",
          { class: "heading split" },
          el(
            "div",
            {},
            breadcrumbs(["/collections", "Collections"], [`/collections/${id}`, collection.name]),
            el("h1", {}, userText(title)),
          ),
          navigation(collection, result, drawn),
        ),
        el(
          "div",
          { class: "result" },
          drawn.drawing
            ? puzzleFigure(drawn.drawing, { ...result, suspects: drawn.suspects?.cells })
            : unreadText(drawn),
          el(
            "div",
            {},
            verdict(result, drawn),
            details(collection, result, drawn),
            analyses.map((analysis) => findings(collection, result, analysis)),
            found && otherPlaces(id, result, found, analyses),
          ),
        ),
      );
    },
    refused: (problem) => showRefusal(main, problem),
  });
}

/**
 * @param {Collection} collection
 * @param {Result} result
 * @param {Drawn} drawn
 */
function navigation({ id, total }, { index, name }, { drawing }) {
  return el(
    "div",
    { class: "row" },
    index > 1 && el("a", { class: "button", href: resultPath(id, index - 1) }, "Previous"),
    index < (total ?? 0) && el("a", { class: "button", href: resultPath(id, index + 1) }, "Next"),
    drawing?.classic && el("a", { class: "button primary", href: boardPath(drawing.text, name) }, "Open on the board"),
  );
}

/** @param {Drawn} drawn */
function unreadText({ unread_text: text }) {
  return text === null
    ? empty("No text was kept", "The place and the cause say where to look in the file.")
    : el("figure", { class: "unread" }, el("figcaption", {}, "What the file has here"), el("pre", {}, userText(text)));
}

/**
 * @param {Result} result
 * @param {Drawn} drawn
 */
function verdict({ status, detail }, { suspects }) {
  return el(
    "div",
    { class: "verdict" },
    statusLabel(status),
    el("h2", {}, MEANINGS[status]),
    detail && el("p", {}, userText(capitalised(detail))),
    suspects && el("p", {}, suspects.message),
  );
}

/**
 * @param {Collection} collection
 * @param {Result} result
 * @param {Drawn} drawn
 */
function details(collection, result, { drawing }) {
  /** @param {string | null} text */
  const line = (text) => text && el("code", { class: "line" }, text);
  const checked = hasColumn(collection, "solution_check") && result.solution_check !== null;
  return facts([
    ["Place", [userText(collection.name), `, line ${count(result.line)} (record ${count(result.index)})`]],
    ["Rules", drawing && !drawing.classic && [drawing.kind && el("strong", {}, `${drawing.kind}. `), drawing.rules]],
    ["Clues", result.clues],
    ["Guesses", result.guesses !== null && count(result.guesses)],
    checked && [
      "File’s solution",
      [
        el("span", { class: result.solution_check === "wrong" && "bad" }, capitalised(result.solution_check)),
        result.solution_check !== "right" && line(result.supplied_solution),
      ],
    ],
    ...collection.statistics.own_columns.map(
      (name) => /** @type {[string, Child]} */ ([name, result[name] && userText(result[name])]),
    ),
    ["Puzzle", line(drawing && drawing.text)],
    ["Solution", line(result.solution)],
  ]);
}

/**
 * Nothing where the collection lacks the analysis, or it does not apply to this record.
 * @param {Collection} collection
 * @param {Result} result
 * @param {Analysis} analysis
 */
function findings(collection, result, { name, description }) {
  const fields = analysisFields(collection).filter(({ analysis }) => analysis === name);
  const filled = fields.filter((field) => !marksLowerBound(field) && (result[field.name] ?? null) !== null);
  return (
    filled.length > 0 &&
    el(
      "div",
      { class: "findings" },
      el("h3", {}, capitalised(description)),
      facts(filled.map((field) => [titleOf(field).replace(/ \(.*\)$/, ""), finding(result, field, fields)])),
      isLowerBound(result, filled[0], fields) &&
        el("small", { class: "warn" }, "The work budget ran out, so the true values may be higher."),
    )
  );
}

/**
 * @param {string} id
 * @param {Result} result
 * @param {Results & { drawing: Drawing }} found
 * @param {Analysis[]} analyses
 */
function otherPlaces(id, result, found, analyses) {
  const elsewhere = found.results.filter((other) => other.collection !== id || other.index !== result.index);
  return (
    elsewhere.length > 0 &&
    section(
      "Also found in",
      found.next && el("a", { href: url("/search", { q: found.drawing.text }) }, "See all"),
      placesTable(elsewhere, analyses),
      coverageNotice(found),
    )
  );
}

import { count } from "../app/figures.js";
import { el } from "../shell/dom.js";
import { url } from "../shell/http.js";
import { findingColumn } from "./findings.js";
import { table, userText } from "./layout.js";
import { statusLabel } from "./verdicts.js";

/** @import { Analysis, Result } from "../app/api.js" */

/** @type {(collection: string, index: number) => string} */
export const resultPath = (collection, index) => `/collections/${collection}/results/${index}`;

/** @type {(puzzle: string, name?: string | null) => string} */
export const boardPath = (puzzle, name) => url("/board", { puzzle, name });

/**
 * The places where one puzzle was found.
 * @param {Result[]} results as the lookup by puzzle gives them
 * @param {Analysis[]} analyses each is shown by its first field, if that is a number
 */
export function placesTable(results, analyses) {
  // A file's own column may bear a field's name, but it holds text.
  const figures = analyses.flatMap(({ fields }) => {
    const column = findingColumn(fields[0], fields);
    const hasFigure = (/** @type {Result} */ result) => typeof result[fields[0].name] === "number";
    return results.some(hasFigure)
      ? [{ ...column, cell: (/** @type {Result} */ result) => hasFigure(result) && column.cell(result) }]
      : [];
  });
  return table(
    "Places",
    [
      {
        head: "File",
        class: "name",
        cell: (found) => el("a", { href: resultPath(found.collection, found.index) }, userText(found.collection_name)),
      },
      { head: "Line", class: "number", cell: ({ line }) => count(line) },
      results.some(({ name }) => name) && { head: "Name", class: "prose", cell: ({ name }) => userText(name) },
      { head: "Status", cell: ({ status }) => statusLabel(status) },
      ...figures,
    ],
    results,
    ({ collection, index }) => `${collection}/${index}`,
  );
}

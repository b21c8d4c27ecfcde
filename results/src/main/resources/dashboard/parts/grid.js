// Draws puzzles. A puzzle has a character for each cell, with a dot for a blank; or 729 for classic pencil marks.

import { svg } from "../shell/dom.js";

const CELL = 40;
const SIDE = 9 * CELL;
const PENCIL_MARKS = 729;

/** What the server's drawings leave free around the grid. */
const MARGIN = 4;
const CELLS = Array.from({ length: 81 }, (_, cell) => ({ cell, column: cell % 9, row: Math.floor(cell / 9) }));

/** @typedef {{ puzzle: string | null, solution?: string | null, status?: string, detail?: string | null,
 *   suspects?: number[] }} Drawable */

/**
 * A classic puzzle: givens in ink and the solution in pen. Suspects and the cells that the detail names are tinted.
 * @param {Drawable} result
 */
export function grid(result) {
  const named = namedCells(result);
  const cells = CELLS.map(({ cell, column, row }) => {
    const marks = marksOf(result.puzzle, cell);
    const isGiven = marks.length === 1;
    const solved = !isGiven && result.solution?.[cell];
    return svg(
      "g",
      { transform: `translate(${column * CELL} ${row * CELL})`, class: named.has(cell) && tintOf(result) },
      named.has(cell) && svg("rect", { width: CELL, height: CELL }),
      isGiven && digit(marks, "given", CELL / 2, CELL / 2),
      solved && digit(solved, "solved", CELL / 2, CELL / 2),
      !isGiven && [...marks].map(pencilMark),
    );
  });
  return svg(
    "svg",
    {
      class: "puzzle",
      viewBox: `-18 -18 ${SIDE + 20} ${SIDE + 20}`,
      role: "img",
      "aria-label": inWords(result.puzzle),
    },
    svg("rect", { class: "sheet", width: SIDE, height: SIDE }),
    cells,
    svg("path", { class: "fine", d: gridLines([1, 2, 4, 5, 7, 8], CELL) }),
    svg("path", { class: "heavy", d: gridLines([0, 3, 6, 9], CELL) }),
    [..."123456789"].map((number, place) => [
      digit(number, "ruler", (place + 0.5) * CELL, -10),
      digit(number, "ruler", -11, (place + 0.5) * CELL),
    ]),
  );
}

/**
 * The server's drawing of a puzzle of any size and rules, with the same cells tinted.
 * @param {string} image SVG
 * @param {Drawable} result
 */
export function variantGrid(image, result) {
  const drawn = new DOMParser().parseFromString(image, "image/svg+xml").documentElement;
  const side = sideOf(result.puzzle);
  const size = (Number(drawn.getAttribute("width")) - 2 * MARGIN) / side;
  /** @param {number} cell */
  const tint = (cell) =>
    svg("rect", {
      class: tintOf(result),
      x: MARGIN + size * (cell % side),
      y: MARGIN + size * Math.floor(cell / side),
      width: size,
      height: size,
    });
  drawn.prepend(
    svg("rect", { x: MARGIN, y: MARGIN, width: size * side, height: size * side }),
    ...[...namedCells(result)].map(tint),
  );
  drawn.classList.add("variant");
  return drawn;
}

/**
 * The pattern of the givens, small enough for a table's row.
 * @param {Drawable} result
 */
export function thumbnail(result) {
  const named = namedCells(result);
  const side = sideOf(result.puzzle);
  /** @param {(cell: number) => boolean} isDrawn */
  const squares = (isDrawn) =>
    [...Array(side * side).keys()]
      .filter(isDrawn)
      .map((cell) => `M${cell % side} ${Math.floor(cell / side)}h1v1h-1z`)
      .join("");
  return svg(
    "svg",
    { class: "thumbnail", viewBox: `0 0 ${side} ${side}`, "aria-hidden": "true" },
    svg("path", { d: squares((cell) => marksOf(result.puzzle, cell).length === 1) }),
    svg("path", { class: tintOf(result), d: squares((cell) => named.has(cell)) }),
  );
}

/**
 * The digits written in a cell: none, its given, or its pencil marks.
 * @param {string | null} puzzle
 * @param {number} cell
 */
function marksOf(puzzle, cell) {
  const width = puzzle?.length === PENCIL_MARKS ? 9 : 1;
  return (puzzle ?? "").slice(cell * width, (cell + 1) * width).replaceAll(".", "");
}

/** @param {string | null} puzzle */
function sideOf(puzzle) {
  return !puzzle || puzzle.length === PENCIL_MARKS ? 9 : Math.sqrt(puzzle.length);
}

/** @param {Drawable} result */
function namedCells({ puzzle, status, detail, suspects = [] }) {
  const names = status === "invalid" || status === "multiple" ? (detail ?? "").matchAll(/r(\d+)c(\d+)/g) : [];
  return new Set([
    ...suspects,
    ...[...names].map(([, row, column]) => sideOf(puzzle) * (Number(row) - 1) + Number(column) - 1),
  ]);
}

/** @param {Drawable} result */
function tintOf({ status }) {
  return status === "multiple" ? "differs" : "clash";
}

/** @type {(text: string, kind: string, x: number, y: number) => SVGElement} */
const digit = (text, kind, x, y) => svg("text", { class: kind, x, y, dy: "0.35em" }, text);

/** @param {string} mark */
function pencilMark(mark) {
  const place = Number(mark) - 1;
  return digit(mark, "mark", 8 + 12 * (place % 3), 8 + 12 * Math.floor(place / 3));
}

/**
 * @param {number[]} places
 * @param {number} step
 */
function gridLines(places, step) {
  return places.map((place) => `M0 ${place * step}H${SIDE}M${place * step} 0V${SIDE}`).join("");
}

/** @param {string | null} puzzle */
function inWords(puzzle) {
  if (!puzzle) return "An empty grid";
  const cells = CELLS.map(({ cell, column, row }) => {
    return (column === 0 ? `Row ${row + 1}: ` : "") + (marksOf(puzzle, cell) || "blank");
  });
  return `The puzzle. ${cells.join(", ")}`;
}

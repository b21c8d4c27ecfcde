import { svg } from "../shell/dom.js";

/** @import { Candidate, Link } from "./server.js" */

/** More arrows than this hide the grid; the proof in words has them all. */
const MOST_ARROWS = 60;

// The drawing is 27 units wide, three for each cell.
const CANDIDATE_PITCH = 0.9;
const GAP = 0.45;
const BEND = 0.12;

/**
 * Draws a chain's implications as arrows: solid to a candidate that must be true, dashed to one that must be false.
 * @param {Element} layer
 * @param {Link[]} links
 */
export function drawChain(layer, links) {
  const betweenCells = links.filter((link) => link.from.cell !== link.to.cell);
  layer.replaceChildren(...(betweenCells.length > MOST_ARROWS ? [] : betweenCells.map(arrow)));
}

/** @param {Link} link */
function arrow(link) {
  const from = centre(link.from);
  const to = centre(link.to);
  // A slight bend keeps the arrow off the other candidates of its row or column.
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const bend = Math.min(BEND, 1.2 / length);
  const control = {
    x: (from.x + to.x) / 2 + (to.y - from.y) * bend,
    y: (from.y + to.y) / 2 - (to.x - from.x) * bend,
  };
  return svg("path", {
    d: `M${towards(from, control)} Q${control.x} ${control.y} ${towards(to, control)}`,
    class: link.to_true ? "to-true" : "to-false",
    "marker-end": "url(#arrowhead)",
  });
}

/** @param {Candidate} candidate */
function centre({ cell, digit }) {
  return {
    x: 3 * (cell % 9) + 1.5 + CANDIDATE_PITCH * (((digit - 1) % 3) - 1),
    y: 3 * Math.floor(cell / 9) + 1.5 + CANDIDATE_PITCH * (Math.floor((digit - 1) / 3) - 1),
  };
}

/**
 * The point at the edge of a candidate that faces another point.
 * @param {{x: number, y: number}} point
 * @param {{x: number, y: number}} other
 */
function towards(point, other) {
  const share = GAP / Math.hypot(other.x - point.x, other.y - point.y);
  return `${point.x + (other.x - point.x) * share} ${point.y + (other.y - point.y) * share}`;
}

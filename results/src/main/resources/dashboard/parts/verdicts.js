// How statuses look, wherever they appear.

import { capitalised, count, percent } from "../app/figures.js";
import { el } from "../shell/dom.js";

/** @import { Counts, Status } from "../app/api.js" */

/** @type {Record<Status, string>} */
export const MEANINGS = {
  unique: "Exactly one solution, proved",
  multiple: "Two or more solutions",
  unsolvable: "No givens clash, yet there is no solution",
  invalid: "Givens clash",
  unreadable: "Not a puzzle that can be read",
  gave_up: "The budget was spent, or the work failed",
};

const STATUSES = /** @type {Status[]} */ (Object.keys(MEANINGS));

/** Every status but `unique`. */
export const BROKEN = STATUSES.slice(1);

/** @param {Counts} counts */
export function brokenCount(counts) {
  return BROKEN.reduce((sum, status) => sum + counts[status], 0);
}

/** @param {Status} status */
export function statusLabel(status) {
  return el("span", { class: `status ${status}`, title: MEANINGS[status] }, capitalised(status));
}

/**
 * Each status's share of the total; what has no verdict yet stays empty.
 * @param {Counts} counts
 * @param {number} total
 */
export function statusBar(counts, total) {
  const present = STATUSES.filter((status) => counts[status] > 0);
  const label = present.map((status) => `${count(counts[status])} ${capitalised(status).toLowerCase()}`).join(", ");
  return el(
    "div",
    { class: "status-bar", role: "img", "aria-label": label || "No verdicts yet", title: label },
    present.map((status) => el("span", { class: status, "data-key": status, "--share": counts[status] / total })),
  );
}

/**
 * @param {Counts} counts
 * @param {(status: Status) => string} linkTo
 */
export function statusTiles(counts, linkTo) {
  const all = counts.unique + brokenCount(counts);
  return el(
    "div",
    { class: "tiles" },
    STATUSES.map((status) =>
      el(
        "a",
        { href: counts[status] > 0 && linkTo(status) },
        statusLabel(status),
        el("span", { class: "figure" }, count(counts[status])),
        el("small", {}, percent(counts[status], all)),
      ),
    ),
  );
}

import { count, short } from "../app/figures.js";
import { el } from "../shell/dom.js";

const MOST_TICKS = 9;
const FEWEST_PLACES = 7;

/**
 * @typedef {object} Axis How bars are spaced and named.
 * @property {(min: number) => number} placeOf the place of the bar that starts at a value; neighbours differ by one
 * @property {(place: number) => string} nameOf
 * @property {number[]} tickSteps the distances between labels that make round numbers, smallest first
 */

/** @type {Axis} */
export const WHOLE_NUMBERS = { placeOf: (min) => min, nameOf: String, tickSteps: [1, 2, 5, 10] };

/** @type {Axis} */
export const TENTHS = {
  placeOf: (min) => Math.round(10 * min),
  nameOf: (place) => (place / 10).toFixed(1),
  tickSteps: [1, 2, 5, 10, 20],
};

/** @type {Axis} */
export const DOUBLINGS = {
  placeOf: (min) => (min === 0 ? 0 : Math.round(Math.log2(min)) + 1),
  nameOf: (place) => (place < 2 ? String(place) : `${short(2 ** (place - 1))}+`),
  tickSteps: [1, 2, 4],
};

/**
 * Each bar leads to its results. The bars are not tab stops, since the filters do the same by keyboard.
 * @param {string} title
 * @param {import("../app/api.js").Bar[]} bars in order, at least one
 * @param {Axis} axis
 * @param {(range: string) => string} linkTo
 */
export function histogram(title, bars, axis, linkTo) {
  const byPlace = new Map(bars.map((bar) => [axis.placeOf(bar.min), bar]));
  const first = Math.min(...byPlace.keys());
  const length = Math.max(FEWEST_PLACES, Math.max(...byPlace.keys()) - first + 1);
  const peak = Math.max(...bars.map((bar) => bar.count));
  const tickStep = axis.tickSteps.find((step) => length / step <= MOST_TICKS) ?? length;
  const places = Array.from({ length }, (_, offset) => {
    const place = first + offset;
    const tick = place % tickStep === 0 && axis.nameOf(place);
    const bar = byPlace.get(place);
    if (!bar) return el("span", { "data-tick": tick });
    const range = bar.min === bar.max ? axis.nameOf(place) : `${bar.min}-${bar.max}`;
    const label = `${range}: ${count(bar.count, "puzzle")}`;
    return el("a", {
      href: linkTo(range),
      tabindex: -1,
      title: label,
      "aria-label": label,
      "data-tick": tick,
      "--share": bar.count / peak,
    });
  });
  return el(
    "figure",
    {},
    el("figcaption", {}, title),
    el("div", { class: "histogram", "data-peak": count(peak) }, places),
  );
}

/**
 * Named amounts, as bars that lie on their side.
 * @param {string} title
 * @param {{ name: string, amount: number, href: string }[]} entries
 */
export function ranking(title, entries) {
  const peak = Math.max(...entries.map(({ amount }) => amount));
  return el(
    "figure",
    {},
    el("figcaption", {}, title),
    el(
      "div",
      { class: "ranking" },
      entries.map(({ name, amount, href }) =>
        el("a", { href, "--share": amount / peak }, el("span", {}, name), el("span", {}, count(amount))),
      ),
    ),
  );
}

import { capitalised } from "../../app/figures.js";
import { DOUBLINGS, histogram, ranking, TENTHS, WHOLE_NUMBERS } from "../../parts/histogram.js";
import { section } from "../../parts/layout.js";
import { el } from "../../shell/dom.js";
import { resultsLink } from "./filters.js";

/**
 * A collection's histograms, each of whose bars leads to its results.
 * @param {import("../../app/api.js").Collection} collection
 */
export function distributions({ statistics }) {
  const { clues, guesses, ratings, rating_scale, levels, techniques } = statistics;
  /** @type {(filter: string, amounts: [string, number][]) => { name: string, amount: number, href: string }[]} */
  const entries = (filter, amounts) =>
    amounts.map(([value, amount]) => ({ name: capitalised(value), amount, href: resultsLink({ [filter]: value }) }));
  const commonestFirst = Object.entries(techniques).sort(([, one], [, other]) => other - one);
  return [
    clues.length > 0 &&
      section(
        "Clues and guesses",
        null,
        el(
          "div",
          { class: "columns" },
          histogram("Puzzles by number of clues", clues, WHOLE_NUMBERS, (range) => resultsLink({ clues: range })),
          histogram("Puzzles by guesses of the solver", guesses, DOUBLINGS, (range) => resultsLink({ guesses: range })),
        ),
      ),
    ratings.length > 0 &&
      section(
        "Difficulty",
        el("span", { class: "quiet" }, `On the ${rating_scale} scale`),
        el(
          "div",
          { class: "difficulty" },
          histogram("Puzzles by rating (ER)", ratings, TENTHS, (range) => resultsLink({ rating: range })),
          ranking("Levels", entries("level", Object.entries(levels))),
          ranking("Hardest technique needed", entries("technique", commonestFirst)),
        ),
      ),
  ];
}

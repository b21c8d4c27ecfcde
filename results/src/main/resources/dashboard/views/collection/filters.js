// The filters of a collection's results. The address holds them, under the API's own names.

import { capitalised } from "../../app/figures.js";
import { go, query, withQuery } from "../../app/router.js";
import { BROKEN, RATING_SCALE, STATUSES } from "../../parts/verdicts.js";
import { el, fill } from "../../shell/dom.js";
import { url } from "../../shell/http.js";

/**
 * @import { Collection } from "../../app/api.js"
 * @typedef {{ name: string, label: string, example?: string, choices?: string[][] }} Filter
 */

const COPIES = [
  ["all", "Every copy"],
  ["later", "Later copies"],
  ["skip", "No later copies"],
];

/**
 * The address of this collection's results under these filters alone.
 * @param {Record<string, string>} filters
 */
export function resultsLink(filters) {
  return `${url(location.pathname, filters)}#results`;
}

export function filterForm() {
  const element = el("form", { class: "filters", "aria-label": "Filters", onchange: apply, onsubmit: apply });
  const clear = el("a", { href: `${location.pathname}#results` }, "Clear the filters");
  /** @type {Filter[]} */
  let drawn = [];

  /** @param {Event} event */
  function apply(event) {
    event.preventDefault();
    const values = [...new FormData(element)].map(([name, value]) => [name, String(value).trim()]);
    const address = withQuery(Object.fromEntries(values));
    if (address !== withQuery({})) go(address);
  }

  /** Sets the controls to what the address says. */
  function followQuery() {
    const { sort, after, ...given } = query();
    for (const { name } of drawn) {
      const control = /** @type {HTMLInputElement | HTMLSelectElement} */ (element.elements.namedItem(name));
      const value = given[name] ?? "";
      if (control instanceof HTMLSelectElement && ![...control.options].some((option) => option.value === value)) {
        control.add(new Option(value, value));
      }
      control.value = value;
    }
    clear.hidden = Object.keys(given).length === 0;
    clear.search = url("", { sort });
  }

  /** @param {Collection} collection */
  function show(collection) {
    const filters = filtersOf(collection);
    const inUse = element.contains(document.activeElement);
    if (!inUse && JSON.stringify(filters) !== JSON.stringify(drawn)) {
      drawn = filters;
      fill(element, filters.map(field), el("button", { class: "unseen", tabindex: -1 }, "Apply"), clear);
      followQuery();
    }
  }

  return { element, show, followQuery };
}

/**
 * @param {Collection} collection
 * @returns {Filter[]}
 */
function filtersOf({ analyses, statistics }) {
  /** @param {string[]} values */
  const named = (values) => values.map((value) => [value, capitalised(value)]);
  const rated = analyses.includes("rating");
  return [
    { name: "status", label: "Status", choices: [[BROKEN.join(), "Broken"], ...named(STATUSES)] },
    { name: "name", label: "Name contains" },
    { name: "clues", label: "Clues", example: "17-22" },
    { name: "guesses", label: "Guesses", example: "10-" },
    rated && { name: "rating", label: `Rating (${RATING_SCALE})`, example: "5-7.5" },
    rated && { name: "level", label: "Level", choices: named(["easy", "medium", "hard", "diabolical"]) },
    rated && { name: "technique", label: "Technique", choices: named(Object.keys(statistics.techniques).sort()) },
    statistics.columns.includes("supplied_solution") && {
      name: "solution_check",
      label: "File’s solution",
      choices: named(["right", "wrong", "valid_not_unique"]),
    },
    { name: "repeats", label: "Exact repeats", choices: COPIES },
    analyses.includes("canonical") && { name: "duplicates", label: "Duplicates in disguise", choices: COPIES },
  ].filter((filter) => filter !== false);
}

/** @param {Filter} filter */
function field({ name, label, example, choices }) {
  const control = choices
    ? el(
        "select",
        { name },
        [["", "Any"], ...choices].map(([value, text]) => el("option", { value }, text)),
      )
    : el("input", { name, placeholder: example && `e.g. ${example}`, autocomplete: "off" });
  return el("label", { class: "field" }, el("span", {}, label), control);
}

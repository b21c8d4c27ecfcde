import { go } from "../../app/router.js";
import { redraw } from "../../app/redraw.js";
import { labelled, select, textInput, valuesOf } from "../../parts/controls.js";
import { userText } from "../../parts/layout.js";
import { el, fill } from "../../shell/dom.js";
import { url } from "../../shell/http.js";
import { compares, resultsLink, selection } from "./selection.js";

/** @import { Filter } from "./filter-list.js" */

/**
 * The controls that select results, and a list of every filter in force, with or without a control.
 * @param {() => void} onInput called whenever what the controls show changes
 */
export function filterForm(onInput) {
  const [prominent, further] = [el("div", { class: "fields" }), el("div", { class: "fields" })];
  const element = el(
    "form",
    { class: "filters", "aria-label": "Filters", onchange: apply, onsubmit: apply, oninput: onInput },
    prominent,
    el("details", {}, el("summary", {}, "More filters"), further),
    el("button", { class: "unseen", tabindex: -1 }, "Apply"),
  );
  const inForce = el("div", { class: "in-force", role: "group", "aria-label": "Filters in force" });
  /** @type {Filter[]} */
  let drawn = [];

  /** What the controls show, entered or not, and whatever else the address selects. */
  const shown = () => selection(valuesOf(element));

  /** @param {Event} [event] */
  function apply(event) {
    event?.preventDefault();
    if (JSON.stringify(shown()) !== JSON.stringify(selection())) go(url(location.pathname, shown()));
  }

  /** Sets the controls to what the address says. */
  function followQuery() {
    const wanted = selection();
    for (const { name, choices } of drawn) {
      const control = /** @type {HTMLInputElement | HTMLSelectElement} */ (element.elements.namedItem(name));
      const value = wanted[name] ?? "";
      if (control instanceof HTMLSelectElement && ![...control.options].some((option) => option.value === value)) {
        control.add(new Option(inWords(value, choices), value));
      }
      control.value = value;
      control.disabled = name === "by" && !compares(wanted);
    }
    redraw(inForce, filtersInForce(drawn));
    onInput();
  }

  /** @param {Filter[]} filters */
  function show(filters) {
    const inUse = document.activeElement?.matches("input, select") && element.contains(document.activeElement);
    if (!inUse && JSON.stringify(filters) !== JSON.stringify(drawn)) {
      drawn = filters;
      fill(prominent, filters.filter((filter) => filter.prominent).map(control));
      fill(further, filters.filter((filter) => !filter.prominent).map(control));
      followQuery();
    }
  }

  return { element, inForce, show, shown, apply, followQuery };
}

/** @param {Filter} filter */
function control({ name, label, hint, example, choices, usual = "Any" }) {
  const placeholder = example && `e.g. ${example}`;
  return labelled(label, choices ? select(name, [["", usual], ...choices]) : textInput(name, { placeholder }), hint);
}

/** @param {Filter[]} filters */
function filtersInForce(filters) {
  const { sort = "", ...wanted } = selection();
  const tags = Object.entries(wanted).map(([name, value]) => {
    const { label = name, choices } = filters.find((filter) => filter.name === name) ?? {};
    return el(
      "a",
      { class: "filter", href: resultsLink(selection({ [name]: "" })), title: "Remove this filter", "data-key": name },
      `${label}: `,
      userText(inWords(value, choices)),
    );
  });
  return tags.length > 0 && [...tags, el("a", { href: resultsLink({ sort }) }, "Clear the filters")];
}

/**
 * @param {string} value one, or several with commas between
 * @param {string[][]} [choices]
 */
function inWords(value, choices = []) {
  const textOf = (/** @type {string} */ part) => choices.find(([choice]) => choice === part)?.[1];
  return (
    textOf(value) ??
    (choices.length > 0
      ? value
          .split(",")
          .map((part) => textOf(part) ?? part)
          .join(", ")
      : value)
  );
}

// The form that starts a job: what to make, from which parents, and with which analyses.

import { listCollectionsToChoose, submitJob } from "../app/api.js";
import { watch } from "../app/live.js";
import { go, setTitle } from "../app/router.js";
import { analysisChoices } from "../parts/analysis-choices.js";
import { checkbox, collectionChoice, labelled, option, select, textInput, valuesOf } from "../parts/controls.js";
import { notice, section } from "../parts/layout.js";
import { el, fill } from "../shell/dom.js";
import { isRefusal } from "../shell/http.js";

/** @import { Child } from "../shell/dom.js" */

const KINDS = [
  ["generate", "New puzzles"],
  ["neighbours", "Neighbours"],
  ["minimal", "Minimal puzzles"],
  ["expanded", "Singles filled in"],
  ["shuffles", "Disguises"],
];
const DERIVED = KINDS.slice(1).map(([kind]) => kind);
const LEVELS = ["easy", "medium", "hard", "diabolical"];
const SYMMETRIES = ["none", "rotate180", "rotate90", "mirror", "flip", "diagonal", "antidiagonal", "full"];
const ORDERS = [
  ["", "As they stand"],
  ["-te_depth", "Deepest first"],
  ["-backdoor", "Largest backdoor first"],
  ["-rating", "Highest rated first"],
  ["-guesses", "Most guesses first"],
];

/** @param {import("../app/router.js").Visit} visit */
export function showJobs({ main, signal }) {
  setTitle("Make puzzles");
  const kind = select("kind", KINDS);
  const from = select("from", [["", "A file"]]);
  const file = el("input", { type: "file", required: true });
  const outcome = el("div", { role: "alert" });
  const start = el("button", { class: "primary needs-full-access" }, "Start the job");
  const isDerived = () => DERIVED.includes(kind.value);
  /** @type {[HTMLFieldSetElement, () => boolean][]} Each group of fields, and when it applies. */
  const groups = [
    [group(recipeFields()), () => kind.value === "generate"],
    [group(neighbourFields()), () => kind.value === "neighbours"],
    [group(checkbox("all", "true", "All within each parent")), () => kind.value === "minimal"],
    [group(labelled("Copies of each", number("copies", { min: 1, value: 10 }))), () => kind.value === "shuffles"],
    [group(labelled("Parents", from)), isDerived],
    [group(labelled("File", file)), () => isDerived() && !from.value],
    [group(selectionFields()), () => isDerived() && Boolean(from.value)],
    [group(seedField()), () => ["generate", "minimal", "shuffles"].includes(kind.value)],
  ];
  const form = el(
    "form",
    { class: "job", "aria-label": "Make puzzles", onchange: showFitting, onsubmit: send },
    el(
      "div",
      { class: "fields" },
      labelled("What to make", kind),
      labelled("Name", textInput("name", { required: true })),
    ),
    groups.map(([fields]) => fields),
    section("Analyses", null, analysisChoices(signal).element),
    el("p", {}, start),
    outcome,
  );

  /** A disabled group is not sent. */
  function showFitting() {
    for (const [fields, applies] of groups) fields.hidden = fields.disabled = !applies();
  }

  /** @param {SubmitEvent} event */
  async function send(event) {
    event.preventDefault();
    start.disabled = true;
    fill(outcome);
    try {
      const { id } = await submitJob(valuesOf(form), isDerived() && !from.value ? file.files?.[0] : undefined);
      if (!signal.aborted) go(`/collections/${id}`);
    } catch (failure) {
      if (!isRefusal(failure)) throw failure;
      fill(outcome, notice("bad", failure.message));
    } finally {
      start.disabled = false;
    }
  }

  const lead = "The workers make them, and they become a collection.";
  fill(main, el("div", { class: "heading" }, el("h1", {}, "Make puzzles"), el("p", { class: "lead" }, lead)), form);
  showFitting();
  watch(signal, {
    load: listCollectionsToChoose,
    draw: ({ collections }) => {
      const offered = new Set([...from.options].map(({ value }) => value));
      const added = collections.filter(({ id, state }) => state === "done" && !offered.has(id));
      from.append(...added.map(collectionChoice).map(option));
    },
    refused: (problem) => fill(outcome, notice("bad", problem.message)),
  });
}

/** @type {(fields: Child) => HTMLFieldSetElement} */
const group = (fields) => el("fieldset", { class: "fields" }, fields);

/** @type {(name: string, attributes: import("../shell/dom.js").Attributes) => HTMLElement} */
const number = (name, attributes) => textInput(name, { type: "number", ...attributes });

/** @type {(values: string[]) => string[][]} */
const asChoices = (values) => values.map((value) => [value, value]);

const seedField = () => labelled("Seed", textInput("seed", { inputmode: "numeric", placeholder: "random" }));

const recipeFields = () => [
  labelled("How many", number("count", { min: 1, value: 1000 })),
  labelled("Difficulty", select("difficulty", [["", "any"], ...asChoices(LEVELS)])),
  labelled("Clues", textInput("clues", { placeholder: "24-30" })),
  labelled("Symmetry", select("symmetry", asChoices(SYMMETRIES))),
  labelled("Size", number("size", { min: 4, max: 16, value: 9 })),
  labelled("Further rules", textInput("rules", { placeholder: "killer,diagonal" })),
  checkbox("minimal", "true", "Every given is needed"),
];

const neighbourFields = () => [
  labelled("Givens to remove", number("remove", { min: 0, max: 2, value: 1 })),
  labelled("Givens to add", number("add", { min: 0, max: 2, value: 1 })),
];

const selectionFields = () => [
  labelled("Order", select("sort", ORDERS)),
  labelled("At most", number("limit", { min: 1, placeholder: "all" })),
];

// The filters that a collection offers.

import { analysisFields, isProminent, titleOf, verdictFields, wordOf } from "../../app/fields.js";
import { collectionChoice } from "../../parts/controls.js";
import { BROKEN } from "../../parts/verdicts.js";

/**
 * @import { Collection, Field, Summary } from "../../app/api.js"
 * @typedef {object} Filter
 * @property {string} name
 * @property {string} label
 * @property {boolean} prominent whether it stands outside "More filters"
 * @property {string} [hint]
 * @property {string} [example]
 * @property {string[][]} [choices] the value and the text of each
 * @property {string} [usual] the text of the empty choice
 */

const COPIES = [
  ["all", "Every copy"],
  ["later", "Later copies"],
  ["skip", "No later copies"],
];

/** The ways of finding copies, each with the field that it needs. */
export const SAMENESS = [
  { by: "puzzle", label: "Exact copies only" },
  { by: "canonical", label: "Copies in disguise", field: "canonical" },
  { by: "solution", label: "Same solution grid", field: "canonical_solution" },
];

/** @type {(collection: Collection) => typeof SAMENESS} */
export const samenessOf = ({ statistics }) =>
  SAMENESS.filter(({ field }) => !field || statistics.fields.some(({ name }) => name === field));

/**
 * @param {Collection} collection
 * @param {Summary[]} collections those to compare with
 * @returns {Filter[]}
 */
export function filtersOf(collection, collections) {
  const fields = [...verdictFields(collection), ...analysisFields(collection)];
  const others = collections.filter(({ id }) => id !== collection.id).map(collectionChoice);
  const ways = samenessOf(collection).map(({ by, label }) => [by, label]);
  return [
    ...fields.map(filterOf),
    { name: "sort", label: "Order", prominent: true, usual: "As in the file", choices: fields.flatMap(ordersOf) },
    { name: "repeats", label: "Exact repeats", prominent: false, choices: COPIES },
    { name: "duplicates", label: "Duplicates", prominent: false, choices: COPIES },
    { name: "in", label: "Also in", prominent: false, choices: others },
    { name: "not_in", label: "Not in", prominent: false, choices: others },
    { name: "by", label: "Compared by", prominent: false, usual: "Disguises, where known", choices: ways },
  ];
}

/**
 * @param {Field} field
 * @returns {Filter}
 */
function filterOf(field) {
  const { name, kind, description } = field;
  const filter = { name, label: titleOf(field), hint: description, prominent: isProminent(field) };
  if (kind === "number") return { ...filter, example: field.decimals > 0 ? "5-7.5" : "2-5 or 10-" };
  if (kind === "text") return { ...filter, label: `${filter.label} contains` };
  if (kind === "grid") return filter;
  const words = field.choices.length > 0 ? field.choices : Object.keys(field.counts);
  const choices = words.map((word) => [word, wordOf(field, word)]);
  return { ...filter, choices: name === "status" ? [[BROKEN.join(), "Broken"], ...choices] : choices };
}

/** @param {Field} field */
function ordersOf(field) {
  return [
    [field.name, `${titleOf(field)}, rising`],
    [`-${field.name}`, `${titleOf(field)}, falling`],
  ];
}

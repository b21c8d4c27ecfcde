// The pieces that forms are set from.

import { el } from "../shell/dom.js";

/** @import { Attributes, Child } from "../shell/dom.js" */

/** @type {(label: Child, control: HTMLElement, title?: string) => HTMLElement} */
export const labelled = (label, control, title) =>
  el("label", { class: "field", title }, el("span", {}, label), control);

/** @type {(name: string, attributes?: Attributes) => HTMLInputElement} */
export const textInput = (name, attributes) => el("input", { name, autocomplete: "off", ...attributes });

/**
 * @param {string} name
 * @param {string[][]} choices the value and the text of each
 */
export function select(name, choices) {
  return el("select", { name }, choices.map(option));
}

/**
 * The value and the text of a collection as a choice. Names may repeat, so it shows the start of the id.
 * @param {import("../app/api.js").Summary} collection
 */
export const collectionChoice = ({ id, name }) => [id, `${name} (${id.slice(0, 8)})`];

/** @type {(choice: string[]) => HTMLOptionElement} */
export const option = ([value, text]) => el("option", { value }, text);

/** @type {(name: string, value: string, ...label: Child[]) => HTMLElement} */
export const checkbox = (name, value, ...label) =>
  el("label", { class: "choice" }, el("input", { type: "checkbox", name, value }), ...label);

/**
 * What a form's controls show, by name. The values of several of one name are joined by commas.
 * @param {HTMLFormElement} form
 */
export function valuesOf(form) {
  const data = new FormData(form);
  return Object.fromEntries([...data.keys()].map((name) => [name, data.getAll(name).join().trim()]));
}

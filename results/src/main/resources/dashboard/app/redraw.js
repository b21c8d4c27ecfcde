import { el } from "../shell/dom.js";

/**
 * Makes `parent` hold these children by changing only what differs, so that focus, a selection and a click in progress
 * outlast an update. An element that stays keeps its old listeners. Siblings that can move carry a `data-key`.
 * @param {Element} parent
 * @param {...import("../shell/dom.js").Child} children
 */
export function redraw(parent, ...children) {
  matchChildren(parent, el("div", {}, ...children));
}

/**
 * @param {Element} shown
 * @param {Element} wanted
 */
function matchChildren(shown, wanted) {
  const unused = [...shown.childNodes];
  const children = [...wanted.childNodes].map((child) => {
    const at = unused.findIndex((old) => old.nodeName === child.nodeName && keyOf(old) === keyOf(child));
    return at < 0 ? child : match(unused.splice(at, 1)[0], child);
  });
  const kept = new Set(children);
  [...shown.childNodes].filter((old) => !kept.has(old)).forEach((old) => old.remove());
  children.forEach((child, place) => {
    if (shown.childNodes[place] !== child) shown.insertBefore(child, shown.childNodes[place] ?? null);
  });
}

/**
 * @param {ChildNode} shown
 * @param {ChildNode} wanted
 */
function match(shown, wanted) {
  if (shown.isEqualNode(wanted)) return shown;
  if (!(shown instanceof HTMLElement && wanted instanceof HTMLElement)) return wanted;
  for (const name of shown.getAttributeNames()) {
    if (!wanted.hasAttribute(name)) shown.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    // The content security policy lets a script set styles, but not through the attribute.
    if (name === "style") shown.style.cssText = value;
    else if (shown.getAttribute(name) !== value) shown.setAttribute(name, value);
  }
  matchChildren(shown, wanted);
  return shown;
}

/** @param {Node} node */
function keyOf(node) {
  return node instanceof HTMLElement ? node.dataset.key : undefined;
}

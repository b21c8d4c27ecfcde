import { cancelCollection, deleteCollection, isRunning } from "../../app/api.js";
import { count } from "../../app/figures.js";
import { go } from "../../app/router.js";
import { given, notice } from "../../parts/layout.js";
import { el, fill } from "../../shell/dom.js";
import { Problem, ServerGone } from "../../shell/http.js";

/** @import { Collection } from "../../app/api.js" */

/**
 * The buttons beside a collection's name.
 * @param {() => void} onChange
 */
export function collectionActions(onChange) {
  /** @type {Collection} */
  let collection;
  const duplicates = el("a", { class: "button" }, "Duplicates and overlap");
  const cancel = el("button", { onclick: askToCancel }, "Cancel");
  const element = el(
    "div",
    { class: "row" },
    duplicates,
    cancel,
    el("button", { class: "danger", onclick: askToDelete }, "Delete"),
  );

  function askToCancel() {
    const consequence = "The results so far are kept, and adding the file again carries on from there.";
    confirm(element, "Cancel", collection.name, consequence, () => cancelCollection(collection.id).then(onChange));
  }

  function askToDelete() {
    const consequence = `This removes ${count(collection.stored, "result")} for good. The file itself is not touched.`;
    confirm(element, "Delete", collection.name, consequence, () =>
      deleteCollection(collection.id).then(() => go("/collections")),
    );
  }

  return {
    element,
    /** @param {Collection} latest */
    show(latest) {
      collection = latest;
      duplicates.href = `/collections/${latest.id}/duplicates`;
      duplicates.hidden = latest.stored === 0;
      cancel.hidden = !isRunning(latest);
    },
  };
}

/**
 * @param {HTMLElement} parent
 * @param {string} verb
 * @param {string} name
 * @param {string} consequence
 * @param {() => Promise<void>} act
 */
function confirm(parent, verb, name, consequence, act) {
  const outcome = el("div", { role: "alert" });
  const proceed = async () => {
    try {
      await act();
      dialog.close();
    } catch (failure) {
      if (!(failure instanceof Problem || failure instanceof ServerGone)) throw failure;
      fill(outcome, notice("bad", failure.message));
    }
  };
  /** @type {HTMLDialogElement} */
  const dialog = el(
    "dialog",
    { class: "confirm", "aria-labelledby": "question", onclose: () => dialog.remove() },
    el("h2", { id: "question" }, `${verb} `, given(name), "?"),
    el("p", {}, consequence),
    outcome,
    el(
      "div",
      { class: "row" },
      el("button", { autofocus: true, onclick: () => dialog.close() }, "Keep it"),
      el("button", { class: "primary", onclick: proceed }, `${verb} the collection`),
    ),
  );
  parent.appendChild(dialog).showModal();
}

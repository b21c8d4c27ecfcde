import {
  analyseCollection,
  cancelCollection,
  deleteCollection,
  isBeingUpdated,
  isRunning,
  resumeCollection,
} from "../../app/api.js";
import { count } from "../../app/figures.js";
import { go } from "../../app/router.js";
import { analysisChoices } from "../../parts/analysis-choices.js";
import { ask } from "../../parts/dialog.js";
import { notice, userText } from "../../parts/layout.js";
import { el, fill } from "../../shell/dom.js";
import { isRefusal } from "../../shell/http.js";

/** @import { Analysis, Collection } from "../../app/api.js" */

/**
 * The buttons beside a collection's name.
 * @param {AbortSignal} signal
 * @param {() => void} onChange
 */
export function collectionActions(signal, onChange) {
  /** @type {Collection} */
  let collection;
  /** @type {(label: string, onclick: () => void, kind?: string) => HTMLButtonElement} */
  const button = (label, onclick, kind = "") => el("button", { class: `needs-full-access ${kind}`, onclick }, label);
  const duplicates = el("a", { class: "button" }, "Duplicates and overlap");
  const analyse = button("Analyse", askToAnalyse);
  const resume = button("Resume", resumeWork, "primary");
  const cancel = button("Cancel", askToCancel);
  const outcome = el("div", { class: "stack", role: "alert" });
  const element = el(
    "div",
    { class: "row" },
    duplicates,
    analyse,
    resume,
    cancel,
    button("Delete", askToDelete, "danger"),
    outcome,
  );

  function askToAnalyse() {
    const choices = analysisChoices(signal, collection.analyses);
    ask(element, {
      title: ["Analyse ", userText(collection.name)],
      content: [
        el("p", {}, "The stored puzzles gain these columns. Their results can be used meanwhile."),
        choices.element,
      ],
      yes: "Start",
      no: "Close",
      act: async () =>
        choices.chosen().length === 0
          ? notice("warn", "Choose at least one analysis.")
          : analyseCollection(collection.id, choices.chosen()).then(onChange),
    });
  }

  async function resumeWork() {
    fill(outcome);
    try {
      await resumeCollection(collection.id);
      onChange();
    } catch (failure) {
      if (!isRefusal(failure)) throw failure;
      fill(outcome, notice("bad", failure.message));
    }
  }

  function askToCancel() {
    const isAnalysis = !isRunning(collection) && collection.update?.analyses.length;
    ask(element, {
      title: [isAnalysis ? "Cancel the analysis of " : "Cancel ", userText(collection.name), "?"],
      content: el("p", {}, "The results so far are kept, and Resume carries on from there."),
      yes: isAnalysis ? "Cancel the analysis" : "Cancel the collection",
      no: "Let it run",
      act: () => cancelCollection(collection.id).then(onChange),
    });
  }

  function askToDelete() {
    ask(element, {
      title: ["Delete ", userText(collection.name), "?"],
      content: el(
        "p",
        {},
        `This removes ${count(collection.stored, "result")} for good. The file itself is not touched.`,
      ),
      yes: "Delete the collection",
      no: "Keep it",
      act: () => deleteCollection(collection.id).then(() => go("/collections")),
    });
  }

  return {
    element,
    /**
     * @param {Collection} latest
     * @param {Analysis[]} analyses all that the server has
     */
    show(latest, analyses) {
      collection = latest;
      const { id, state, stored, update } = latest;
      const isInWork = isRunning(latest) || isBeingUpdated(latest);
      const isStopped = state === "cancelled" || state === "failed";
      duplicates.href = `/collections/${id}/duplicates`;
      duplicates.hidden = stored === 0;
      analyse.hidden = isStopped || analyses.every(({ name }) => latest.analyses.includes(name));
      // A file that was refused would be refused again.
      resume.hidden = isInWork || !(state === "cancelled" || (isStopped && (stored > 0 || collection.job)) || update);
      cancel.hidden = !isInWork;
    },
  };
}

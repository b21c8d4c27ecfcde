import { listCollections, upload } from "../app/api.js";
import { bytes, percent } from "../app/figures.js";
import { watch } from "../app/live.js";
import { go } from "../app/router.js";
import { el, fill } from "../shell/dom.js";
import { Problem, ServerGone } from "../shell/http.js";
import { given, notice } from "./layout.js";
import { RATING_SCALE } from "./verdicts.js";

/**
 * Takes files that are chosen, dropped anywhere on the page or pasted, and pasted text. A single upload leads on to its
 * collection.
 * @param {AbortSignal} signal
 */
export function uploader(signal) {
  let limit = Infinity;
  const limitNote = el("span");
  const messages = el("div", { class: "stack", role: "status" });
  const analyses = [analysis("rating", `Rate (${RATING_SCALE})`), analysis("canonical", "Find duplicates in disguise")];
  const chooser = el("input", { type: "file", multiple: true, hidden: true, onchange: sendChosen });
  const text = el("textarea", {
    "aria-label": "Puzzles to paste",
    placeholder: "…or paste puzzles here, as lines or grids",
    spellcheck: "false",
    wrap: "off",
    required: true,
  });
  const zone = el(
    "div",
    { class: "drop-zone" },
    el("h2", {}, "Drop puzzle files here"),
    el("p", { class: "quiet" }, "Lines, grids, CSV, JSON, spreadsheets or archives", limitNote),
    el("button", { type: "button", onclick: () => chooser.click() }, "Choose files"),
    chooser,
  );
  const panel = el(
    "form",
    { class: "uploader", "aria-label": "Add a collection", onsubmit: sendText },
    zone,
    text,
    el(
      "div",
      { class: "row" },
      analyses.map(({ label }) => label),
    ),
    el("button", { class: "primary" }, "Check pasted puzzles"),
    messages,
  );

  /** @param {File[]} files */
  async function sendAll(files) {
    const wanted = analyses.filter(({ box }) => box.checked).map(({ box }) => box.value);
    fill(messages);
    for (const file of files) {
      const id = await send(file, wanted, limit, messages.appendChild(el("div")));
      if (id && files.length === 1 && !signal.aborted) go(`/collections/${id}`);
    }
  }

  function sendChosen() {
    sendAll([...(chooser.files ?? [])]);
    chooser.value = "";
  }

  /** @param {SubmitEvent} event */
  function sendText(event) {
    event.preventDefault();
    sendAll([new File([text.value], "pasted.txt")]);
  }

  takeDropsAndPastes(panel, zone, text, sendAll, signal);
  watch(signal, {
    load: () => listCollections({ limit: 1 }),
    draw: ({ upload_limit }) => {
      limit = upload_limit;
      fill(limitNote, `, up to ${bytes(limit)} each`);
    },
    refused: () => {},
  });
  return panel;
}

/**
 * @param {string} value
 * @param {string} name
 */
function analysis(value, name) {
  const box = el("input", { type: "checkbox", value });
  return { box, label: el("label", { class: "choice" }, box, name) };
}

/**
 * Returns the collection's id, or nothing if the file was not taken.
 * @param {File} file
 * @param {string[]} analyses
 * @param {number} limit
 * @param {HTMLElement} line where it says how it goes
 */
async function send(file, analyses, limit, line) {
  /** @type {(tone: "plain" | "good" | "bad", message: string) => void} */
  const say = (tone, message) => {
    fill(line, notice(tone, el("strong", {}, given(file.name)), " ", message));
  };
  if (file.size === 0) return say("bad", "is empty.");
  if (file.size > limit) {
    return say("bad", `is larger than the limit of ${bytes(limit)}. Compress it, or drop it in the inbox folder.`);
  }
  try {
    const { id } = await upload(file, analyses, (share) => say("plain", `is on its way: ${percent(share, 1)}`));
    say("good", "was added.");
    return id;
  } catch (failure) {
    if (failure instanceof Problem) return say("bad", `was refused. ${failure.message}`);
    if (failure instanceof ServerGone) return say("bad", "did not arrive: it is a folder, or the connection broke.");
    throw failure;
  }
}

/**
 * @param {HTMLElement} panel
 * @param {HTMLElement} zone
 * @param {HTMLTextAreaElement} text
 * @param {(files: File[]) => void} onFiles
 * @param {AbortSignal} signal
 */
function takeDropsAndPastes(panel, zone, text, onFiles, signal) {
  /** @type {<Type extends keyof DocumentEventMap>(type: Type, listener: (event: DocumentEventMap[Type]) => void) => void} */
  const on = (type, listener) =>
    document.addEventListener(type, (event) => panel.isConnected && listener(event), { signal });
  on("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    zone.classList.add("ready");
  });
  on("dragleave", () => zone.classList.remove("ready"));
  on("drop", (event) => {
    zone.classList.remove("ready");
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    onFiles([...event.dataTransfer.files]);
  });
  on("paste", ({ clipboardData, target }) => {
    if (!clipboardData || target instanceof HTMLInputElement || target === text) return;
    // A spreadsheet puts a picture of the cells on the clipboard beside their text.
    const files = [...clipboardData.files].filter((file) => !file.type.startsWith("image/"));
    if (files.length > 0) return onFiles(files);
    text.value = clipboardData.getData("text/plain");
    requestAnimationFrame(() => text.focus());
  });
}

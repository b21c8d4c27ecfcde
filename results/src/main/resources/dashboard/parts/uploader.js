import { listCollections, upload } from "../app/api.js";
import { bytes, percent } from "../app/figures.js";
import { watch } from "../app/live.js";
import { go } from "../app/router.js";
import { el, fill } from "../shell/dom.js";
import { Problem, ServerGone } from "../shell/http.js";
import { mayChange } from "../shell/session.js";
import { analysisChoices } from "./analysis-choices.js";
import { labelled, textInput, valuesOf } from "./controls.js";
import { notice, userText } from "./layout.js";

/**
 * Takes files that are chosen, dropped anywhere on the page or pasted, and pasted text. A single upload leads on to its
 * collection.
 * @param {AbortSignal} signal
 */
export function uploader(signal) {
  let limit = Infinity;
  let unsent = 0;
  const limitNote = el("span");
  const messages = el("div", { class: "stack", role: "status" });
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
    { class: "uploader needs-full-access", "aria-label": "Add a collection", onsubmit: sendText },
    zone,
    text,
    el(
      "div",
      { class: "options" },
      el("details", {}, el("summary", {}, "Analyses: ratings, copies and more"), analysisChoices(signal).element),
      readingOptions(),
    ),
    el("button", { class: "primary" }, "Check pasted puzzles"),
    messages,
  );

  /** @param {File[]} files */
  async function sendAll(files) {
    const instructions = valuesOf(panel);
    const isAlone = files.length === 1 && unsent === 0;
    if (unsent === 0) fill(messages);
    unsent += files.length;
    const lines = files.map((file) => say(messages.appendChild(el("div")), file, "plain", "waits its turn."));
    for (const [place, file] of files.entries()) {
      const id = await send(file, instructions, limit, lines[place]);
      unsent--;
      if (id && isAlone && unsent === 0 && !signal.aborted) go(`/collections/${id}`);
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

  if (mayChange()) takeDropsAndPastes(panel, zone, text, sendAll, signal);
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

function readingOptions() {
  return el(
    "details",
    {},
    el("summary", {}, "Columns and rules, if in doubt"),
    el(
      "div",
      { class: "fields" },
      labelled("Puzzle column", textInput("puzzle_column", { placeholder: "Found by itself" })),
      labelled("Solution column", textInput("solution_column", { placeholder: "Found by itself" })),
      labelled("Rules", textInput("rules", { placeholder: "e.g. diagonal,anti-knight" })),
    ),
  );
}

/** @type {(line: HTMLElement, file: File, tone: "plain" | "good" | "bad", message: string) => HTMLElement} */
const say = (line, file, tone, message) =>
  fill(line, notice(tone, el("strong", {}, userText(file.name)), " ", message));

/**
 * Returns the collection's id, or nothing if the file was not taken.
 * @param {File} file
 * @param {Record<string, string>} instructions
 * @param {number} limit
 * @param {HTMLElement} line where it says how it goes
 */
async function send(file, instructions, limit, line) {
  const refuse = (/** @type {string} */ message) => void say(line, file, "bad", message);
  if (file.size === 0) return refuse("is empty.");
  if (file.size > limit) {
    return refuse(`is larger than the limit of ${bytes(limit)}. Compress it, or drop it in the inbox folder.`);
  }
  try {
    const { id } = await upload(file, instructions, (share) =>
      say(line, file, "plain", `is on its way: ${percent(share, 1)}`),
    );
    say(line, file, "good", "was added.");
    return id;
  } catch (failure) {
    if (failure instanceof Problem) return refuse(`was refused. ${failure.message}`);
    if (failure instanceof ServerGone) return refuse("did not arrive: it is a folder, or the connection broke.");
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
    if (!clipboardData || target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement) return;
    // A spreadsheet puts a picture of the cells on the clipboard beside their text.
    const files = [...clipboardData.files].filter((file) => !file.type.startsWith("image/"));
    if (files.length > 0) return onFiles(files);
    text.value = clipboardData.getData("text/plain");
    requestAnimationFrame(() => text.focus());
  });
}

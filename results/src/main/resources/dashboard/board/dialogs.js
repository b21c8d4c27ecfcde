// New puzzle, Open, Write and Help.

import { byId, el, fill } from "../shell/dom.js";
import { readPuzzle, writePuzzle } from "./server.js";

/** @import { Session } from "./session.js" */

/** What the server takes. Of a longer file only the start is sent, which is enough for any plain text form. */
const LARGEST_FILE = 8 << 20;

/** The other forms are plain text. */
const FORMS_WITH_AN_ENDING = ["sdk", "ss", "csv", "jsonl", "opensudoku"];

/**
 * @param {Session} session
 * @param {() => string} currentName
 */
export function wireDialogs(session, currentName) {
  for (const button of document.querySelectorAll("[data-dialog]")) {
    button.addEventListener("click", () => dialog(button.getAttribute("data-dialog") ?? "").showModal());
  }
  for (const button of document.querySelectorAll("[data-close]")) {
    button.addEventListener("click", () => button.closest("dialog")?.close());
  }
  onSubmit("new", (fields) => {
    dialog("new").close();
    session.play({ move: "new", level: String(fields.get("level")) });
  });
  wireOpen(session);
  wireWrite(session, currentName);
}

/**
 * For use inside a task of the session.
 * @param {Session} session
 * @param {Blob | string} file
 * @param {number} index
 * @param {string} [name] for a puzzle that has none of its own
 */
export async function openPuzzle(session, file, index, name = "") {
  const found = await readPuzzle(file.slice(0, LARGEST_FILE), index);
  const numbered = index > 1 || found.more ? `${name || "Puzzle"} no. ${index}` : name;
  await session.send({ move: "open", puzzle: found.puzzle, name: found.name || numbered });
}

/** @param {Session} session */
function wireOpen(session) {
  const text = /** @type {HTMLTextAreaElement} */ (byId("open-text"));
  const chooser = /** @type {HTMLInputElement} */ (byId("open-file"));
  // Whichever was given last is the one that is meant.
  text.addEventListener("input", () => (chooser.value = ""));
  chooser.addEventListener("change", () => (text.value = ""));
  onSubmit("open", (fields) => {
    const file = chooser.files?.[0];
    runInDialog(session, "open", async () => {
      await openPuzzle(session, file ?? text.value, Number(fields.get("index")), file?.name.replace(/\.[^.]*$/, ""));
      dialog("open").close();
    });
  });
}

/**
 * @param {Session} session
 * @param {() => string} currentName
 */
function wireWrite(session, currentName) {
  const text = /** @type {HTMLTextAreaElement} */ (byId("write-text"));
  const write = async () => {
    const fields = new FormData(form("write"));
    text.value = "";
    text.value = (await writePuzzle(session.game, String(fields.get("format")), String(fields.get("content")))).text;
  };
  const preview = () => runInDialog(session, "write", write);
  document.querySelector("[data-dialog=write]")?.addEventListener("click", preview);
  form("write").addEventListener("change", preview);
  onSubmit("write", (fields) =>
    runInDialog(session, "write", async () => {
      await write();
      const format = String(fields.get("format"));
      download(`${currentName() || "puzzle"}.${FORMS_WITH_AN_ENDING.includes(format) ? format : "txt"}`, text.value);
      dialog("write").close();
    }),
  );
}

/**
 * @param {string} name
 * @param {string} text
 */
function download(name, text) {
  el("a", { href: `data:application/octet-stream,${encodeURIComponent(text)}`, download: name }).click();
}

/**
 * A failure is shown in the dialog, which stays open with what was entered.
 * @param {Session} session
 * @param {string} id
 * @param {() => Promise<void>} task
 */
function runInDialog(session, id, task) {
  const notice = byId(`${id}-failure`);
  session.enqueue(() => {
    notice.hidden = true;
    return task().catch((failure) => {
      fill(notice, failure.message).hidden = false;
    });
  });
}

/**
 * @param {string} id
 * @param {(fields: FormData) => void} handle
 */
function onSubmit(id, handle) {
  form(id).addEventListener("submit", (event) => {
    event.preventDefault();
    handle(new FormData(form(id)));
  });
}

/** @param {string} id */
function dialog(id) {
  return /** @type {HTMLDialogElement} */ (byId(id));
}

/** @param {string} id */
function form(id) {
  return /** @type {HTMLFormElement} */ (byId(`${id}-form`));
}

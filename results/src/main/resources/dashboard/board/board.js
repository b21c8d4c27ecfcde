// The board's entry point: it wires the grid, the panel and the dialogs to one session.

import { byId, el, fill } from "../shell/dom.js";
import { mountHeader } from "../shell/header.js";
import { drawChain } from "./chain.js";
import { openPuzzle, wireDialogs } from "./dialogs.js";
import { DIGITS, GridView } from "./grid.js";
import { listenToKeys, listenToPointer, listenToShortcuts } from "./input.js";
import { moveButtons, showFailure, showTurn } from "./panel.js";
import { Session } from "./session.js";

/** @import { Turn } from "./server.js" */

const grid = new GridView(byId("grid"));
const aids = { highlight: 0, deducible: false };
const strikeSwitch = el("button", { type: "button", "aria-pressed": "false", "data-key": "x" }, "Strike");

/** @type {Turn | undefined} */
let current;

const session = new Session({
  turn(turn) {
    current = turn;
    showTurn(turn);
    redraw();
  },
  failure: showFailure,
  busy: (busy) => (byId("main").ariaBusy = String(busy)),
});

/** @type {import("./input.js").Player} */
const player = {
  mark(digit, strike) {
    const striking = strike || (strikeSwitch.ariaPressed === "true" && !player.isSettingUp());
    session.play({ move: striking ? "strike" : "place", cell: grid.selected, digit });
  },
  erase() {
    const cell = grid.selected;
    // Asked when its turn comes, because a digit typed just before may still be on its way.
    session.enqueue(async () => {
      if (current?.cells[cell].digit) await session.send({ move: "take_back", cell });
    });
  },
  isSettingUp: () => !current?.ready,
};

function redraw() {
  if (!current) return;
  grid.draw(current, aids);
  drawChain(byId("chain"), current.hint?.links ?? []);
  strikeSwitch.disabled = !current.ready;
}

function wirePad() {
  strikeSwitch.addEventListener("click", () => {
    strikeSwitch.ariaPressed = String(strikeSwitch.ariaPressed !== "true");
  });
  fill(
    byId("pad"),
    DIGITS.map((digit) =>
      el("button", { type: "button", class: "number", onclick: () => player.mark(digit, false) }, digit),
    ),
    el("button", { type: "button", onclick: player.erase }, "Erase"),
    strikeSwitch,
  );
}

function wireAids() {
  /** @param {number} chosen */
  const toggle = (chosen) => {
    aids.highlight = aids.highlight === chosen ? 0 : chosen;
    buttons.forEach((button, place) => (button.ariaPressed = String(place + 1 === aids.highlight)));
    redraw();
  };
  const buttons = DIGITS.map((digit) =>
    el("button", { type: "button", "aria-pressed": "false", onclick: () => toggle(digit) }, digit),
  );
  fill(byId("highlight"), buttons);

  const deducible = /** @type {HTMLInputElement} */ (byId("deducible"));
  deducible.checked = false;
  deducible.addEventListener("change", () => {
    aids.deducible = deducible.checked;
    redraw();
  });
}

function wireMoves() {
  for (const button of moveButtons()) {
    button.addEventListener("click", () => {
      session.play({ move: button.dataset.move ?? "" });
      // Ready is about to be hidden, and would take the focus with it.
      if (button.dataset.move === "ready") grid.select(grid.selected);
    });
  }
  const name = /** @type {HTMLInputElement} */ (byId("name"));
  name.addEventListener("change", () => session.play({ move: "name", name: name.value }));
  document.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    if (text && !(event.target instanceof Element && event.target.closest("input, textarea, dialog"))) {
      session.enqueue(() => openPuzzle(session, text, 1).catch(blame("The pasted text")));
    }
  });
}

/** A link's puzzle is opened once and leaves the address, so that a reload keeps the moves made since. */
function followLink() {
  const link = new URLSearchParams(location.search);
  const puzzle = link.get("puzzle");
  if (puzzle) {
    session.enqueue(async () => {
      await openPuzzle(session, puzzle, 1, link.get("name") ?? "").catch(blame("The link’s puzzle"));
      history.replaceState(null, "", location.pathname);
    });
  }
}

/** @param {string} source */
function blame(source) {
  return (/** @type {Error} */ failure) => {
    throw new Error(`${source} could not be opened. ${failure.message}`, { cause: failure });
  };
}

mountHeader();
wirePad();
wireAids();
wireMoves();
wireDialogs(session, () => current?.name ?? "");
listenToPointer(byId("grid"), grid, player);
listenToKeys(byId("grid"), grid, player);
listenToShortcuts();
session.resume();
followLink();

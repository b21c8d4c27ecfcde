// Turns clicks, taps and keys on the grid into what the player means by them.

/** @import { GridView } from "./grid.js" */

/**
 * @typedef {object} Player
 * @property {(digit: number, strike: boolean) => void} mark writes or strikes a digit in the selected cell
 * @property {() => void} erase empties the selected cell
 * @property {() => boolean} isSettingUp
 */

/** @type {Record<string, (row: number, column: number) => [number, number]>} */
const STEPS = {
  ArrowUp: (row, column) => [(row + 8) % 9, column],
  ArrowDown: (row, column) => [(row + 1) % 9, column],
  ArrowLeft: (row, column) => [row, (column + 8) % 9],
  ArrowRight: (row, column) => [row, (column + 1) % 9],
  Home: (row) => [row, 0],
  End: (row) => [row, 8],
};

/**
 * @param {HTMLElement} root
 * @param {GridView} grid
 * @param {Player} player
 */
export function listenToPointer(root, grid, player) {
  // A candidate is smaller than a fingertip, so a first tap only selects the cell.
  let selectsOnly = false;
  root.addEventListener("pointerdown", (event) => {
    selectsOnly = event.pointerType === "touch" && cellOf(event)?.ariaSelected !== "true";
  });

  /** @param {MouseEvent} event */
  const press = (event) => {
    const cell = cellOf(event);
    if (!cell) return;
    event.preventDefault();
    grid.select(Number(cell.dataset.cell));
    if (selectsOnly) return;
    const mark = event.target instanceof HTMLElement ? event.target.closest(".live, .struck") : null;
    const strike = event.type === "contextmenu" || event.shiftKey;
    if (mark) {
      player.mark(Number(mark.textContent), strike || mark.matches(".struck"));
    } else if (cell.matches(".filled") && !strike && (player.isSettingUp() || !cell.matches(".given"))) {
      player.erase();
    }
  };
  root.addEventListener("click", press);
  root.addEventListener("contextmenu", press);
}

/**
 * While the givens are set up, each key moves on by a cell, so that a puzzle can be typed as it is printed.
 * @param {HTMLElement} root
 * @param {GridView} grid
 * @param {Player} player
 */
export function listenToKeys(root, grid, player) {
  root.addEventListener("focusin", (event) => grid.select(Number(cellOf(event)?.dataset.cell), false));
  root.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const advance = () => player.isSettingUp() && grid.select(Math.min(80, grid.selected + 1));
    if (Object.hasOwn(STEPS, event.key)) {
      const [row, column] = STEPS[event.key](Math.floor(grid.selected / 9), grid.selected % 9);
      grid.select(9 * row + column);
    } else if (/^[1-9]$/.test(event.key)) {
      player.mark(Number(event.key), false);
      advance();
    } else if (isStrike(event)) {
      player.mark(Number(event.code.slice(-1)), true);
    } else if (["0", ".", " "].includes(event.key)) {
      player.erase();
      advance();
    } else if (event.key === "Backspace" || event.key === "Delete") {
      const stepsBack = event.key === "Backspace" && player.isSettingUp() && !cellOf(event)?.matches(".filled");
      grid.select(Math.max(0, grid.selected - (stepsBack ? 1 : 0)));
      player.erase();
    } else {
      return;
    }
    event.preventDefault();
  });
}

/** A letter presses the control whose `data-key` it is, unless the player is typing or a dialog is open. */
export function listenToShortcuts() {
  const controls = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-key]"))];
  controls.forEach((control) => (control.ariaKeyShortcuts = control.dataset.key ?? null));
  document.addEventListener("keydown", (event) => {
    const typing = event.target instanceof Element && event.target.closest("input:not([type=checkbox]), dialog");
    const control = controls.find((known) => known.dataset.key === shortcutOf(event));
    if (control && !typing) {
      event.preventDefault();
      control.click();
    }
  });
}

/**
 * The usual keys for undo and redo count as their letters.
 * @param {KeyboardEvent} event
 */
function shortcutOf(event) {
  const key = event.key?.toLowerCase();
  if (!event.ctrlKey && !event.metaKey) return event.altKey ? "" : key;
  if (key === "z") return event.shiftKey ? "y" : "u";
  return key === "y" ? "y" : "";
}

/**
 * Shift and a digit's key. On layouts where that is how a digit is typed, the Strike switch does this job.
 * @param {KeyboardEvent} event
 */
function isStrike(event) {
  return event.shiftKey && /^Digit[1-9]$/.test(event.code);
}

/** @param {Event} event */
function cellOf(event) {
  const cell = event.target instanceof Element ? event.target.closest(".cell") : null;
  return cell instanceof HTMLElement ? cell : null;
}

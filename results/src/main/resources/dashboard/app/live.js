// Keeps what is shown up to date, and says so when the server is gone.

import { byId, el, fill } from "../shell/dom.js";
import { Problem, request, ServerGone } from "../shell/http.js";

const RETRY_MILLIS = 1000;
const PULSE_MILLIS = 3000;
const PATIENCE_MILLIS = 10_000;

/**
 * Loads and draws, and tries again for as long as the server is away. An answer that a later request has overtaken is
 * dropped. Returns a function that loads again at once.
 * @template Data
 * @param {AbortSignal} signal ends it
 * @param {object} task
 * @param {() => Promise<Data>} task.load
 * @param {(data: Data) => void} task.draw
 * @param {(problem: Problem) => void} task.refused
 * @param {(data: Data) => number} [task.againAfter] milliseconds until the next load, or 0 for none
 */
export function watch(signal, { load, draw, refused, againAfter = () => 0 }) {
  let timer = 0;
  let latest = 0;

  async function run() {
    clearTimeout(timer);
    const turn = ++latest;
    const isWanted = () => turn === latest && !signal.aborted;
    try {
      const data = await load();
      if (!isWanted()) return;
      showConnection(true);
      draw(data);
      schedule(againAfter(data));
    } catch (failure) {
      if (!(failure instanceof Problem || failure instanceof ServerGone)) throw failure;
      if (!isWanted()) return;
      showConnection(failure instanceof Problem);
      if (failure instanceof Problem) refused(failure);
      if (failure instanceof ServerGone || failure.status >= 500) schedule(RETRY_MILLIS);
    }
  }

  /** @param {number} millis */
  function schedule(millis) {
    if (millis > 0) timer = setTimeout(() => (document.hidden ? schedule(millis) : run()), millis);
  }

  signal.addEventListener("abort", () => clearTimeout(timer));
  run();
  return run;
}

/** Notices a server that is gone or frozen, also under a view that has nothing more to ask. */
export function watchConnection() {
  watch(new AbortController().signal, {
    load: () => request("/api/v1/collections?limit=1", { signal: AbortSignal.timeout(PATIENCE_MILLIS) }),
    draw: () => {},
    refused: () => {},
    againAfter: () => PULSE_MILLIS,
  });
}

/** @param {boolean} answers */
function showConnection(answers) {
  const banner = byId("connection");
  if (answers) {
    fill(banner);
  } else if (!banner.hasChildNodes()) {
    const since = new Date().toLocaleTimeString("en", { hourCycle: "h23" });
    fill(
      banner,
      el("strong", {}, "The server is not answering."),
      ` Nothing here has been updated since ${since}. This page carries on by itself when the server is back.`,
    );
  }
}

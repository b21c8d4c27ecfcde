// Keeps what is shown up to date, and says so when the server is gone.

import { byId, el, fill } from "../shell/dom.js";
import { isRefusal, Problem, request, ServerGone } from "../shell/http.js";

const RETRY_MILLIS = 1000;
const CONNECTION_CHECK_MILLIS = 3000;
const CONNECTION_TIMEOUT_MILLIS = 10_000;

/** The tasks that the user is waiting for. */
const loading = new Set();

/**
 * Loads and draws, and tries again for as long as the server is away. An answer that a later request has overtaken is
 * dropped. Returns a function that loads again at once. Such a load and the first are waited for, so the page says that
 * it is loading.
 * @template Data
 * @param {AbortSignal} signal ends it
 * @param {object} task
 * @param {() => Promise<Data>} task.load
 * @param {(data: Data) => void} task.draw
 * @param {(problem: Problem) => void} task.refused
 * @param {(data: Data) => number} [task.againAfter] milliseconds until the next load, or 0 for none
 */
export function watch(signal, { load, draw, refused, againAfter = () => 0 }) {
  const token = {};
  let timer = 0;
  let latest = 0;

  /** @param {boolean} isAwaited */
  async function run(isAwaited) {
    clearTimeout(timer);
    const turn = ++latest;
    if (isAwaited) showLoading(token, true);
    const isWanted = () => turn === latest && !signal.aborted;
    try {
      const data = await load();
      if (!isWanted()) return;
      showConnection(true);
      draw(data);
      schedule(againAfter(data));
    } catch (failure) {
      if (!isRefusal(failure)) throw failure;
      if (!isWanted()) return;
      showConnection(failure instanceof Problem);
      if (failure instanceof Problem) refused(failure);
      if (failure instanceof ServerGone || failure.status >= 500) schedule(RETRY_MILLIS);
    } finally {
      if (turn === latest) showLoading(token, false);
    }
  }

  /** @param {number} millis */
  function schedule(millis) {
    if (millis > 0) timer = setTimeout(() => (document.hidden ? schedule(millis) : run(false)), millis);
  }

  signal.addEventListener("abort", () => {
    clearTimeout(timer);
    showLoading(token, false);
  });
  run(true);
  return () => void run(true);
}

/**
 * @param {object} token stands for one task
 * @param {boolean} isLoading
 */
function showLoading(token, isLoading) {
  if (isLoading) loading.add(token);
  else loading.delete(token);
  byId("main").ariaBusy = String(loading.size > 0);
}

/** Notices a server that is gone or frozen, also under a view that has nothing more to ask. */
export function watchConnection() {
  watch(new AbortController().signal, {
    load: () => request("/api/v1/collections?limit=1", { signal: AbortSignal.timeout(CONNECTION_TIMEOUT_MILLIS) }),
    draw: () => {},
    refused: () => {},
    againAfter: () => CONNECTION_CHECK_MILLIS,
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

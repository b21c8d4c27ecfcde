import { getStats, listCollections } from "../app/api.js";
import { capitalised, count, duration, NONE, short } from "../app/figures.js";
import { watch } from "../app/live.js";
import { redraw } from "../app/redraw.js";
import { query, setTitle, withQuery } from "../app/router.js";
import { timeChart } from "../parts/chart.js";
import { collectionTable, waitingNotice } from "../parts/collection-table.js";
import { incidentSection } from "../parts/incidents.js";
import { empty, notice, section, showRefusal, table, userText } from "../parts/layout.js";
import { uploader } from "../parts/uploader.js";
import { brokenCount } from "../parts/verdicts.js";
import { el, fill } from "../shell/dom.js";
import { mayChange } from "../shell/session.js";

/** @import { Stats, Summary } from "../app/api.js" */

const COLLECTIONS_SHOWN = 6;
const REFRESH_MILLIS = 1000;
const JUST_NOW_MILLIS = 2000;
const USUAL_SPAN = "300";
const SPANS = { 60: "1 min", [USUAL_SPAN]: "5 min", 3600: "1 hour", 86400: "1 day" };

const STAGES = /** @type {const} */ ([
  { key: "ingest", label: "Ingest", token: "--warn" },
  { key: "solve", label: "Solve", token: "--good" },
  { key: "store", label: "Store", token: "--pen", filled: true },
]);

/** @param {import("../app/router.js").Visit} visit */
export function showOverview(visit) {
  const { main, signal } = visit;
  const span = () => query().seconds ?? USUAL_SPAN;
  const [top, lists] = [el("div"), el("div")];
  const spans = el("nav", { class: "segments", "aria-label": "Time shown" });
  const welcome = uploader(signal);
  const rates = timeChart({ label: "Puzzles a second over time", lines: [...STAGES], height: 220, signal });
  const backlog = timeChart({
    label: "Backlog over time",
    lines: [{ label: "Backlog", token: "--ink-quiet", filled: true }],
    height: 220,
    signal,
  });
  const charts = el(
    "div",
    { class: "charts" },
    section("Puzzles a second", spans, rates.element),
    section("Backlog", null, backlog.element),
  );
  setTitle("Overview");
  visit.onQuery = watch(signal, {
    load: () => Promise.all([getStats(span()), listCollections({ limit: COLLECTIONS_SHOWN })]),
    draw: ([stats, { collections }]) => {
      const opening = collections.length === 0 ? welcome : charts;
      if (!opening.isConnected) fill(main, top, opening, lists);
      redraw(top, heading(stats), collections.length > 0 && headlineFigures(stats));
      redraw(spans, spanLinks(span()));
      redraw(lists, latestCollections(collections), workerSection(stats), incidentSection(stats.recent_errors));
      const series = stats.throughput;
      rates.show([series.time, ...STAGES.map(({ key }) => series[key])]);
      backlog.show([series.time, series.backlog]);
    },
    refused: (problem) => showRefusal(main, problem),
    againAfter: () => REFRESH_MILLIS,
  });
}

/** @param {Stats} stats */
function heading(stats) {
  const { totals, trouble } = stats;
  const cancelled = totals.states.cancelled;
  const where = mayChange() ? "Add a file here, or drop it" : "Drop a file";
  const [title, lead] =
    totals.collections === 0
      ? ["Ready for puzzles", `${where} in the inbox folder, and every line of it gets a verdict.`]
      : [
          workInWords(stats),
          `${count(totals.puzzles, "verdict")} in ${count(totals.collections, "collection")}: ` +
            `${count(totals.counts.unique)} unique and ${count(brokenCount(totals.counts))} broken.` +
            (cancelled > 0
              ? ` ${count(cancelled, "collection")} ${cancelled === 1 ? "was" : "were"} cancelled before the end.`
              : ""),
        ];
  return el(
    "div",
    { class: "heading" },
    el("h1", {}, title),
    el("p", { class: "lead" }, lead),
    trouble && notice("warn", capitalised(trouble), "."),
    waitingNotice(stats),
  );
}

/** @param {Stats} stats */
function workInWords({ totals, trouble, backlog, files_waiting }) {
  const running = totals.states.reading + totals.states.solving + files_waiting;
  const verb = trouble ? "Waiting with" : "Working on";
  if (running > 0) return `${verb} ${count(running, "collection")}`;
  // A collection that gains an analysis stays done.
  return backlog > 0 ? `${verb} analyses` : "All caught up";
}

/** @param {Stats} stats */
function headlineFigures({ rates, backlog, seconds_left, latency_ms: latency, totals, files_waiting }) {
  /** @type {(label: string, value: string, note: string, token?: string) => HTMLElement} */
  const tile = (label, value, note, token) =>
    el(
      "div",
      { role: "group", "aria-label": label },
      el("span", { class: token && "key", "--colour": token && `var(${token})` }, label),
      el("span", { class: "figure" }, value),
      el("small", {}, note),
    );
  /** @type {(name: string, millis: number) => string} */
  const percentile = (name, millis) => `${name} ${duration(millis)}`.replaceAll(" ", "\u00a0");
  return el(
    "div",
    { class: "tiles" },
    STAGES.map(({ key, label, token }) => tile(label, short(rates[key]), "puzzles a second", token)),
    tile(
      "Backlog",
      (files_waiting > 0 ? "≥ " : "") + short(backlog),
      seconds_left ? `${duration(1000 * seconds_left)} left` : "puzzles to go",
    ),
    tile(
      "Chunk latency, p50",
      latency ? duration(latency.p50) : NONE,
      latency ? `${percentile("p95", latency.p95)} · ${percentile("p99", latency.p99)}` : "no chunks yet",
    ),
    tile("Errors", count(totals.errors), "of the pipeline"),
  );
}

/** @param {string} chosen */
function spanLinks(chosen) {
  return Object.entries(SPANS).map(([seconds, label]) =>
    el("a", { href: withQuery({ seconds }), "aria-current": seconds === chosen && "true" }, label),
  );
}

/** @param {Summary[]} collections */
function latestCollections(collections) {
  return (
    collections.length > 0 &&
    section(
      "Latest collections",
      el("a", { href: "/collections" }, mayChange() ? "See all, or add one" : "See all"),
      collectionTable(collections),
    )
  );
}

/** @param {Stats} stats */
function workerSection({ workers, time, totals }) {
  if (workers.length === 0) {
    const advice = ["Start one with ", el("code", {}, "nonet worker --kafka HOST:PORT"), ", on any machine."];
    return section("Workers", null, empty("No worker has reported", advice));
  }
  /** @param {import("../app/api.js").Worker} worker */
  const lastSign = ({ alive, last_seen, trouble }) => {
    const silence = Date.parse(time) - Date.parse(last_seen);
    const when = silence < JUST_NOW_MILLIS ? "just now" : `${duration(silence - (silence % 1000))} ago`;
    return [
      el("span", { class: `status ${alive ? "unique" : "invalid"}` }, alive ? capitalised(when) : `Silent, ${when}`),
      trouble && el("small", { class: "warn" }, capitalised(trouble)),
    ];
  };
  /** @type {(head: string, key: "requests" | "bad_requests" | "published") => import("../parts/layout.js").Column<Stats["workers"][number]> | false} */
  const topicColumn = (head, key) =>
    workers.some((worker) => worker[key] > 0) && { head, class: "number", cell: (worker) => count(worker[key]) };
  return section(
    "Workers",
    el(
      "span",
      { class: "quiet" },
      `${workers.filter(({ alive }) => alive).length} running`,
      totals.events > 0 && ` · ${count(totals.events, "event")} published`,
    ),
    table(
      "Workers",
      [
        { head: "Worker", class: "name", cell: ({ id }) => userText(id) },
        { head: "Last sign of life", cell: lastSign },
        { head: "Kernel", cell: ({ kernel }) => kernel },
        { head: "Group", class: "roomy", cell: ({ group }) => group },
        { head: "Threads", class: "number roomy", cell: ({ threads }) => threads },
        { head: "Chunks in hand", class: "number roomy", cell: ({ chunks_in_hand }) => chunks_in_hand },
        { head: "Per second", class: "number", cell: ({ rate }) => count(rate) },
        { head: "Solved", class: "number roomy", cell: ({ puzzles }) => count(puzzles) },
        topicColumn("Requests answered", "requests"),
        topicColumn("Bad requests", "bad_requests"),
        topicColumn("Results published", "published"),
      ],
      workers,
      ({ id }) => id,
    ),
  );
}

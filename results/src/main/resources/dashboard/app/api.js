// The API as the views use it. /api/v1/openapi.json describes every field.

import { answerOf, request, ServerGone, url } from "../shell/http.js";

/**
 * @typedef {"unique" | "multiple" | "unsolvable" | "invalid" | "unreadable" | "gave_up"} Status
 * @typedef {"reading" | "solving" | "done" | "failed" | "cancelled"} State
 * @typedef {Record<Status, number>} Counts
 * @typedef {Record<string, string | number | null | undefined>} Parameters
 * @typedef {{ min: number, max: number, count: number }} Bar
 * @typedef {{ time: string, kind: string, collection: string | null, collection_name: string | null, place: string,
 *   cause: string }} Incident
 * @typedef {{ form: string, encoding: string, columns: string[], records: number, lines_passed_over: number,
 *   notes: string[] }} ReadReport
 * @typedef {{ name: string, title: string, description: string, analysis: string | null, minor: boolean,
 *   kind: "number" | "flag" | "choice" | "label" | "labels" | "text" | "grid", decimals: number, choices: string[],
 *   bars: Bar[], counts: Record<string, number> }} Field
 * @typedef {{ name: string, description: string, slow: boolean, fields: Field[] }} Analysis
 * @typedef {{ columns: string[], own_columns: string[], fields: Field[], recent_errors: Incident[] }} Statistics
 * @typedef {{ analyses: string[], state: State, stored: number, total: number | null, reason: string | null }} Update
 * @typedef {{ complete: boolean, notes: string[] }} Coverage
 * @typedef {{ id: string, name: string, state: State, total: number | null, stored: number, counts: Counts,
 *   analyses: string[], created_at: string, dropped_at: string, finished_at: string | null, drops: number,
 *   repeat: boolean, other_names: string[], rate: number, seconds_left: number | null, errors: number,
 *   reason: string | null, waiting_for: string | null, read: ReadReport | null, options: Record<string, string>,
 *   wrong_solutions: number, notes: string[], update: Update | null, job?: { percent: number } }} Summary
 * @typedef {Summary & { statistics: Statistics }} Collection
 * @typedef {{ index: number, line: number, name: string | null, puzzle: string | null, status: Status,
 *   solution: string | null, clues: number | null, guesses: number | null, detail: string | null }} Verdict
 * @typedef {Verdict & Record<string, any>} Result Its further columns depend on the collection.
 * @typedef {Coverage & { results: Result[], next: string | null, matching?: number }} Results
 * @typedef {{ text: string, classic: boolean, kind: string, rules: string, svg: string,
 *   solved_svg: string | null }} Drawing
 * @typedef {{ drawing: Drawing | null, suspects: { cells: number[], message: string } | null,
 *   unread_text: string | null }} Drawn
 * @typedef {{ collection: string, collection_name: string, index: number, line: number, name: string | null,
 *   puzzle: string }} Copy
 * @typedef {Coverage & { by: "puzzle" | "canonical" | "solution", puzzles: number, records: number,
 *   groups: { count: number, copies: Copy[] }[], next: string | null }} Duplicates
 * @typedef {{ id: string, alive: boolean, last_seen: string, rate: number, puzzles: number, threads: number,
 *   kernel: string, group: string, chunks_in_hand: number, trouble: string | null, requests: number,
 *   bad_requests: number, published: number }} Worker
 * @typedef {Record<"time" | "ingest" | "solve" | "store" | "backlog", number[]>} Series
 * @typedef {{ time: string, rates: Record<"ingest" | "solve" | "store", number>, backlog: number,
 *   totals: { collections: number, states: Record<State, number>, puzzles: number, counts: Counts, errors: number,
 *   events: number },
 *   seconds_left: number | null, latency_ms: { p50: number, p95: number, p99: number } | null, throughput: Series,
 *   workers: Worker[], trouble: string | null, recent_errors: Incident[], files_waiting: number,
 *   names_waiting: string[] }} Stats
 */

const COLLECTIONS = "/api/v1/collections";
const MOST_TO_CHOOSE_FROM = 1000;

/** @type {(seconds: string) => Promise<Stats>} */
export const getStats = (seconds) => request(url("/api/v1/stats", { seconds }));

/** @type {(parameters: Parameters) => Promise<{ collections: Summary[], next: string | null, upload_limit: number }>} */
export const listCollections = (parameters) => request(url(COLLECTIONS, parameters));

/** The newest collections, as many as a list of choices can hold. */
export const listCollectionsToChoose = () => listCollections({ limit: MOST_TO_CHOOSE_FROM });

/** @type {(id: string) => Promise<Collection>} */
export const getCollection = (id) => request(`${COLLECTIONS}/${id}`);

/** @type {(id: string) => Promise<Summary>} */
export const cancelCollection = (id) => request(`${COLLECTIONS}/${id}/cancel`, { method: "POST" });

/** @type {(id: string) => Promise<Summary>} */
export const resumeCollection = (id) => request(`${COLLECTIONS}/${id}/resume`, { method: "POST" });

/** @type {(id: string, analyses: string[]) => Promise<Summary>} */
export const analyseCollection = (id, analyses) =>
  request(url(`${COLLECTIONS}/${id}/analyses`, { with: analyses.join() }), { method: "POST" });

/** @type {(parameters: Parameters, parents?: File) => Promise<Summary>} */
export const submitJob = (parameters, parents) =>
  request(url("/api/v1/jobs", parameters), { method: "POST", body: parents });

/** @type {(id: string) => Promise<null>} */
export const deleteCollection = (id) => request(`${COLLECTIONS}/${id}`, { method: "DELETE" });

/** @type {(id: string, parameters: Parameters) => Promise<Results>} */
export const getResults = (id, parameters) => request(url(`${COLLECTIONS}/${id}/results`, parameters));

/** @type {(id: string, parameters: Parameters) => Promise<Duplicates>} */
export const getDuplicates = (id, parameters) => request(url(`${COLLECTIONS}/${id}/duplicates`, parameters));

/** @type {(id: string, index: string) => Promise<Drawn>} */
export const getDrawing = (id, index) => request(`${COLLECTIONS}/${id}/results/${index}/drawing`);

/** @type {(text: string, parameters: Parameters) => Promise<Results & { drawing: Drawing }>} */
export const lookUp = (text, parameters) => request(url("/api/v1/puzzles", parameters), { method: "POST", body: text });

/** @type {(id: string, parameters: Parameters) => string} */
export const bookUrl = (id, parameters) => url(`${COLLECTIONS}/${id}/book`, parameters);

/** @type {(id: string, parameters: Parameters) => string} */
export const exportUrl = (id, parameters) => url(`${COLLECTIONS}/${id}/export`, parameters);

/** @type {Analysis[] | undefined} */
let analyses;

/** @type {() => Promise<Analysis[]>} */
export const listAnalyses = async () => (analyses ??= (await request("/api/v1/analyses")).analyses);

/** @param {Summary | Update} work */
export const isRunning = ({ state }) => state === "reading" || state === "solving";

/** @type {(collection: Summary) => boolean} */
export const isBeingUpdated = ({ update }) => update !== null && isRunning(update);

/**
 * Sends a file. Unlike fetch, XMLHttpRequest tells how far it has got.
 * @param {File} file
 * @param {Parameters} instructions `with`, and the reading options
 * @param {(share: number) => void} [onProgress]
 * @returns {Promise<Summary>}
 */
export async function upload(file, instructions, onProgress) {
  const sending = new XMLHttpRequest();
  await new Promise((resolve) => {
    sending.open("POST", url(COLLECTIONS, { name: file.name, ...instructions }));
    sending.setRequestHeader("Content-Type", "application/octet-stream");
    sending.upload.onprogress = (event) => onProgress?.(event.loaded / event.total);
    sending.onloadend = resolve;
    sending.send(file);
  });
  if (sending.status === 0) throw new ServerGone();
  return answerOf(sending.status, sending.responseText);
}

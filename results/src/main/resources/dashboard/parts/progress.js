// How far a collection has come, in words.
import { isRunning } from "../app/api.js";
import { capitalised, count, duration, percent } from "../app/figures.js";

/** @import { Summary } from "../app/api.js" */

/**
 * `Solving, 41.0% · 52,100 a second · 12 s left`, or how it ended.
 * @param {Summary} collection
 */
export function progressInWords(collection) {
  const { state, stored, total, dropped_at, finished_at } = collection;
  if (state === "done") {
    const took = Date.parse(finished_at ?? "") - Date.parse(dropped_at);
    return took > 0 && !collection.repeat ? `Done in ${duration(took)}` : "Done";
  }
  if (collection.job && total === null) {
    const stage = isRunning(collection) ? "Making," : `${capitalised(state)} at`;
    return `${stage} ${collection.job.percent}%${paceInWords(collection)}`;
  }
  const share = total ? `${isRunning(collection) ? "," : " at"} ${percent(stored, total)}` : "";
  return capitalised(state) + share + paceInWords(collection);
}

/**
 * `Adding rating, 41.0% · 900 a second · 12 s left`, or how that ended. Empty where there is no update.
 * @param {Summary} collection
 */
export function updateInWords(collection) {
  const { update } = collection;
  if (!update) return "";
  const work = update.analyses.length > 0 ? `Adding ${update.analyses.join(", ")}` : "Reading the file anew";
  const share = update.total ? percent(update.stored, update.total) : count(update.stored, "record");
  if (!isRunning(update)) return `${work} ${update.state === "failed" ? "failed" : "was cancelled"} at ${share}`;
  const isNext = isRunning(collection) && update.analyses.length > 0 && !isMade(collection);
  return isNext ? `${work} comes next` : `${work}, ${share}${paceInWords(collection)}`;
}

/** @type {(collection: Summary) => boolean} Whether a job has made all its puzzles. */
const isMade = ({ job, total }) => job !== undefined && total !== null;

/**
 * What a whole bar stands for. A job's total is not known until its end, so it follows from the progress.
 * @param {Summary} collection
 */
export const expectedTotal = ({ total, stored, job }) =>
  total ?? (job ? (100 * stored) / Math.max(1, job.percent) : stored);

/** @param {Summary} collection */
function paceInWords({ rate, seconds_left }) {
  return (
    (rate > 0 ? ` · ${count(rate)} a second` : "") + (seconds_left ? ` · ${duration(1000 * seconds_left)} left` : "")
  );
}

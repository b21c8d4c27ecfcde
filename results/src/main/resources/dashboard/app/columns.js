/**
 * The columns of a collection's results that came from its file. They follow Nonet's own, and only the file's
 * solution follows them. Their names do not tell: a file's column may be called `er` where nothing was rated.
 * @param {import("./api.js").Collection} collection
 */
export function ownColumns({ analyses, statistics: { columns } }) {
  const supplied = columns.includes("supplied_solution");
  const lastOfNonet = [
    analyses.includes("rating") && "lower_bound",
    analyses.includes("canonical") && "canonical",
    supplied && "solution_check",
  ].find(Boolean);
  return columns.slice(columns.indexOf(lastOfNonet || "detail") + 1, supplied ? -1 : undefined);
}

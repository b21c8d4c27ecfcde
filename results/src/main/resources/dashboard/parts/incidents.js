import { capitalised, moment } from "../app/figures.js";
import { el } from "../shell/dom.js";
import { section, table } from "./layout.js";

/**
 * Failures of the pipeline, as opposed to faults of puzzles. Nothing where there are none.
 * @param {import("../app/api.js").Incident[]} incidents
 */
export function incidentSection(incidents) {
  return (
    incidents.length > 0 &&
    section(
      "Latest errors",
      null,
      table(
        "Latest errors",
        [
          { head: "When", class: "quiet unbroken", cell: ({ time }) => moment(time) },
          { head: "Kind", cell: ({ kind }) => capitalised(kind) },
          {
            head: "Where",
            cell: ({ collection, place }) =>
              collection ? el("a", { href: `/collections/${collection}` }, place) : place,
          },
          { head: "Cause", class: "prose", cell: ({ cause }) => cause },
        ],
        incidents,
        ({ time, place }) => time + place,
      ),
    )
  );
}

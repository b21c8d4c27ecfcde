import { capitalised, moment } from "../app/figures.js";
import { el } from "../shell/dom.js";
import { section, table, userText } from "./layout.js";

/** @import { Incident } from "../app/api.js" */

/** @type {Record<string, string>} */
const OUTCOMES = {
  undecodable: "The message was passed over.",
  lost: "The work was sent again.",
  abandoned: "Its records have the status “Gave up”.",
};

/**
 * Failures of the pipeline, as opposed to faults of puzzles. Nothing where there are none.
 * @param {Incident[]} incidents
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
          {
            head: "Error",
            class: "kind",
            cell: ({ kind, time }) => [capitalised(kind), el("small", {}, moment(time))],
          },
          { head: "Cause and place", class: "cause", cell: causeCell },
        ],
        incidents,
        ({ time, place }) => time + place,
      ),
    )
  );
}

/** @param {Incident} incident */
function causeCell({ kind, collection, collection_name: name, place, cause }) {
  const link = name !== null && [el("a", { href: `/collections/${collection}` }, userText(name)), ", "];
  return [el("p", {}, userText(cause)), el("small", {}, link, place, ". ", OUTCOMES[kind])];
}

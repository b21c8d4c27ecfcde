import { bookUrl, exportUrl, getResults } from "../../app/api.js";
import { analysisFields, isProminent, titleOf } from "../../app/fields.js";
import { checkbox, labelled, select, textInput } from "../../parts/controls.js";
import { ask } from "../../parts/dialog.js";
import { notice, userText } from "../../parts/layout.js";
import { el } from "../../shell/dom.js";
import { download, isRefusal } from "../../shell/http.js";

/**
 * @import { Collection } from "../../app/api.js"
 * @import { Selection } from "./selection.js"
 */

const FORMATS = { xlsx: "Excel", csv: "CSV", jsonl: "JSON Lines", parquet: "Parquet", line: "Plain lines" };

const PAGES = [
  ["a4", "A4"],
  ["a5", "A5"],
  ["letter", "Letter"],
  ["6x9in", "6 × 9 inches"],
];

/**
 * The links that export, and the button that prints, the rows that the controls show.
 * @param {object} source
 * @param {() => Collection} source.collection
 * @param {() => Selection} source.shown
 * @param {() => boolean} source.isSound whether the server is known to take what is shown
 * @param {() => void} source.apply makes the table show the same
 */
export function exportControls({ collection, shown, isSound, apply }) {
  const links = Object.entries(FORMATS).map(([format, label]) =>
    el("a", { "data-format": format, download: true, onclick: checkFirst }, label),
  );
  const print = el("button", { class: "link", onclick: () => askToPrint(element, collection(), shown()) }, "Print");
  /** @type {HTMLElement} */
  const element = el(
    "div",
    { class: "exports" },
    el("span", { class: "quiet" }, "Export all that match"),
    links,
    print,
  );

  /**
   * A browser would save a refusal as if it were the file. The table says what is wrong.
   * @param {MouseEvent & { currentTarget: HTMLAnchorElement }} event
   */
  async function checkFirst(event) {
    const { href } = event.currentTarget;
    apply();
    if (isSound()) return;
    event.preventDefault();
    try {
      await getResults(collection().id, { ...shown(), limit: 1 });
      el("a", { href, download: true }).click();
    } catch (failure) {
      if (!isRefusal(failure)) throw failure;
    }
  }

  function followControls() {
    for (const link of links) link.href = exportUrl(collection().id, { ...shown(), format: link.dataset.format });
  }

  return { element, followControls };
}

/**
 * @param {HTMLElement} parent
 * @param {Collection} collection
 * @param {Selection} wanted
 */
function askToPrint(parent, collection, { columns, ...wanted }) {
  const chapters = analysisFields(collection)
    .filter((field) => isProminent(field) && field.kind !== "number")
    .map((field) => [field.name, titleOf(field)]);
  const kinds = collection.statistics.columns.includes("rules") ? [["rules", "Size and rules"]] : [];
  const own = collection.statistics.own_columns.map((name) => [name, name]);
  ask(parent, {
    title: "Print the rows that match",
    content: [
      el(
        "div",
        { class: "fields" },
        labelled("Title", textInput("title", { value: collection.name.replace(/\.\w{1,10}$/, "") })),
        labelled("Author", textInput("author")),
        labelled("Page", select("page", PAGES)),
        labelled("Inner margin", textInput("inner_margin", { placeholder: "Such as 22mm" })),
        labelled("Puzzles a page", textInput("per_page", { type: "number", min: 1, placeholder: "Automatic" })),
        labelled("Chapters", select("chapters", [["", "None"], ...kinds, ...chapters, ...own])),
      ),
      checkbox("no_names", "true", "Leave out the puzzles’ names"),
      checkbox("solutions", "none", "Leave out the solutions"),
      checkbox("unsound", "true", "Print puzzles that are not unique too"),
    ],
    yes: "Make the PDF",
    no: "Close",
    act: async (options) => {
      const notes = await download(bookUrl(collection.id, { ...wanted, ...options }));
      return (
        notes.length > 0 && [
          notice("good", "The book is saved."),
          ...notes.map((note) => notice("warn", userText(`${note}.`))),
        ]
      );
    },
  });
}

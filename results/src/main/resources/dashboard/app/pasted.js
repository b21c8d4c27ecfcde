/** The rules of a drawn grid, whose corners may look like blanks. */
const RULES = /[*+.:'|]?(?:[-=]{3,}[*+.:'|]?)+/g;

/**
 * The puzzle in pasted text, as the API spells it: a line with anything around it, a drawn grid, or pencil marks.
 * Where there is none, `cells` is how many were found.
 * @param {string} text
 * @returns {{ puzzle: string | null, cells: number }}
 */
export function pastedPuzzle(text) {
  const line = text.match(/(?<![\d.])(?:[\d.]{729}|[\d.]{81})(?![\d.])/)?.[0];
  const readings = [line ?? "", text.replace(RULES, ""), text].map((reading) =>
    reading.replace(/[0_*xX?-]/g, ".").replace(/[^\d.]/g, ""),
  );
  return {
    puzzle: readings.find((cells) => cells.length === 81 || cells.length === 729) ?? null,
    cells: readings[1].length,
  };
}

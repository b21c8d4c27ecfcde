import { query, withQuery } from "../app/router.js";
import { el } from "../shell/dom.js";

/**
 * A cursor only leads forward, so the way back is remembered: the address of each page, and of the one before it.
 * @type {Map<string, string>}
 */
const pageBefore = new Map();

/**
 * @param {string | null} next the cursor of the following page
 * @param {string} [anchor] where a new page is read from, as `#id`
 */
export function pager(next, anchor = "#main") {
  const { after = null } = query();
  const here = withQuery({ after });
  const following = next && withQuery({ after: next });
  if (following) pageBefore.set(following, here);
  const before = after && pageBefore.get(here);
  /** @type {(address: string | null | undefined, label: string) => HTMLElement | null} */
  const link = (address, label) =>
    address ? el("a", { class: "button", href: address + anchor, "data-key": label }, label) : null;
  return (
    Boolean(after || next) &&
    el(
      "nav",
      { class: "row pager", "aria-label": "Pages" },
      link(after && withQuery({}), "First page"),
      link(before, "Previous page"),
      link(following, "Next page"),
    )
  );
}

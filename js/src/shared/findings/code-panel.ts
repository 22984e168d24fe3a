/** Code that the user can copy. */

import { button, h, muted } from "../ui/dom";

/** `attribute` says where Python has the same text. */
export function codePanel(title: string, attribute: string, code: string): HTMLElement {
  const text = h("pre", { tabindex: "0", "aria-label": title }, code);
  const copy = async () => {
    getSelection()?.selectAllChildren(text);
    await navigator.clipboard?.writeText(code);
  };
  const heading = h("h4", {}, `${title} `, muted(attribute));
  const header = h("header", {}, heading, button({ title: "Copy the code" }, copy, "Copy"));
  return h("section", { class: "ow-fixed-code" }, header, text);
}

/** What is said while the kernel works, and when it fails. */

import { h } from "../ui/dom";

/** A stopped kernel looks like a slow one, so the style sheet adds a hint after a while. */
export function busy(words: string): HTMLElement {
  const hint = "Is a cell still running? If the kernel was restarted, run this cell again.";
  const late = h("span", { class: "ow-late" }, ` ${hint}`);
  return h("span", { class: "ow-busy" }, words, late);
}

export function failed(error: string): HTMLElement {
  return h("span", { class: "ow-failed" }, `This could not be measured. ${error}`);
}

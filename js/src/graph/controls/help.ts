/** The dialog that lists the pointer and keyboard controls. */

import { h, ICONS, iconButton } from "../../shared/ui/dom";
import { onKeys } from "../../shared/ui/keys";

const SECTIONS: Record<string, [keys: string, action: string][]> = {
  Pointer: [
    ["Click", "Select a box or an edge, or open a group"],
    ["Shift+click", "Add to the selection"],
    ["Drag", "Pan"],
    ["Wheel", "Pan, once the graph has the focus"],
    ["Ctrl+wheel", "Zoom. Close up, edges show their shapes"],
  ],
  Search: [
    ["/", "Search names, ops, modules, classes, shapes, dtypes"],
    ["op:conv", "In one field. Also class:, target: and kind:"],
    ["-op:view", "Leave out"],
    ["Enter", "Go to the next hit"],
  ],
  Move: [
    ["Up, Down", "Follow an edge"],
    ["Left, Right", "Take another branch"],
    ["Shift+arrows", "Pan"],
    ["+, -", "Zoom"],
    ["f, r", "Fit, reset the view"],
  ],
  Groups: [
    ["Enter", "Open or close"],
    ["Backspace", "Close the group around the box"],
    ["e, c", "Open all, close all"],
    ["1 to 9", "Open to that depth"],
  ],
  Selection: [
    ["u, d", "Highlight upstream, downstream"],
    ["z", "Zoom to its neighbours"],
    ["t", "Show its tensor"],
    ["Escape", "Clear"],
  ],
};
const COMPARING: typeof SECTIONS = { Changes: [["n, p", "Go to the next, the previous"]] };

export class HelpDialog {
  readonly element = h("div", {
    class: "ow-help",
    role: "dialog",
    "aria-label": "Controls",
    tabindex: "-1",
  });
  #opener?: HTMLElement | null;

  constructor(private readonly several: boolean) {
    this.element.hidden = true;
    onKeys(this.element, { Escape: () => this.toggle(), "?": () => this.toggle() });
    this.element.addEventListener(
      "click",
      ({ target }) => target === this.element && this.toggle(),
    );
  }

  toggle(): void {
    const { element } = this;
    element.hidden = !element.hidden;
    if (element.hidden) {
      this.#opener?.focus({ preventScroll: true });
      return;
    }
    this.#opener = element.parentElement?.querySelector<HTMLElement>(":focus");
    const sections = Object.entries({ ...SECTIONS, ...(this.several && COMPARING) });
    const lists = sections.map(([title, rows]) => {
      const pairs = rows.flatMap(([keys, action]) => [
        h("dt", {}, ...keys.split(", ").map((key) => h("kbd", {}, key))),
        h("dd", {}, action),
      ]);
      return h("section", {}, h("h4", {}, title), h("dl", {}, ...pairs));
    });
    const close = iconButton("Close", ICONS.close, () => this.toggle());
    element.replaceChildren(h("div", {}, close, h("div", {}, ...lists)));
    element.focus({ preventScroll: true });
  }
}

/** A button with a panel that drops down from it. */

import { stepIndex } from "../collections";
import { h, iconButton } from "./dom";
import { onKeys } from "./keys";

/** `fill` is called each time that the panel opens. */
export function popover(label: string, outline: string, fill: (close: () => void) => Node[]) {
  const panel = h("div", { class: "ow-popover", role: "group", tabindex: "-1" });
  const show = (open: boolean) => {
    panel.hidden = !open;
    opener.ariaExpanded = String(open);
    if (!open) return;
    panel.replaceChildren(...fill(close));
    // The panel opens towards the middle of the view, where there is room.
    const room = element.closest(".ow-toolbar")?.clientWidth ?? 0;
    panel.classList.toggle("ow-leftwards", element.offsetLeft > room / 2);
    panel.focus({ preventScroll: true });
  };
  const close = () => {
    opener.focus({ preventScroll: true });
    show(false);
  };
  const opener = iconButton(label, outline, () => show(!!panel.hidden));
  const element = h("div", { class: "ow-anchor" }, opener, panel);
  element.addEventListener("focusout", ({ relatedTarget }) => {
    if (!element.contains(relatedTarget as Node | null)) show(false);
  });
  const move = (by: number) => {
    const items = [...panel.querySelectorAll<HTMLElement>("button, input")];
    const index = items.findIndex((item) => item.matches(":focus"));
    items[stepIndex(index, by, items.length)]?.focus();
  };
  onKeys(panel, { Escape: close, ArrowDown: () => move(1), ArrowUp: () => move(-1) });
  show(false);
  return element;
}

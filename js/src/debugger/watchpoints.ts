/** The list of watchpoints. */

import { Status } from "../tensor/status";
import { button, h, icon, iconButton } from "../ui/dom";
import { ICONS } from "../ui/icons";
import { count } from "../util";
import { editor } from "./editor";
import type { Context, Watchpoint } from "./wire";

const EDIT = "M3 13l.7-3L11 2.7 13.3 5 6 12.3z";

export function watchpoints(context: Context): HTMLElement {
  const { store, ask, signal } = context;
  const status = new Status();
  const list = h("ul", { class: "ow-entries" });
  const body = h("div", { class: "ow-scroll" }, list);
  const close = () => {
    body.replaceChildren(list);
    add.hidden = false;
    add.focus();
  };
  const edit = (old?: Watchpoint) => {
    body.replaceChildren(editor(context, close, old));
    add.hidden = true;
    body.querySelector<HTMLElement>("select:enabled, input")?.focus();
  };
  const names = { class: "ow-action", "aria-label": "Add a watchpoint" };
  const add = button(names, () => edit(), icon(ICONS.zoomIn), "Add");

  const row = (point: Watchpoint) => {
    const { id, condition, nodes, thresholds, unchecked } = point;
    const set = Object.entries(thresholds).filter(([, value]) => value !== "true");
    const limits = set.map(([name, value]) => `${name}=${value}`);
    const scope = `${nodes || "all nodes"} (${count(point.count, "tensor")})`;
    const detail = [...limits, scope].join(" · ");
    const remove = () => status.follow(ask({ do: "unwatch", id }));
    return h(
      "li",
      {},
      h(
        "div",
        { class: "ow-line" },
        h("strong", {}, `${id}. ${condition}`),
        h("span", { class: "ow-rest", title: detail }, detail),
        iconButton(`Change watchpoint ${id}`, EDIT, () => edit(point)),
        iconButton(`Remove watchpoint ${id}`, ICONS.close, remove),
      ),
      ...unchecked.map((words) => h("p", { class: "ow-muted" }, words)),
    );
  };
  const show = () => {
    const rows = store.get("_watching").watchpoints.map(row);
    const none = h("li", { class: "ow-none" }, "None yet. A watchpoint stops a run at a tensor.");
    list.replaceChildren(...(rows.length ? rows : [none]));
  };
  store.follow(["_watching"], show, signal);
  const head = h("header", {}, h("strong", {}, "Watchpoints"), add);
  const name = { class: "ow-watchpoints", "aria-label": "Watchpoints" };
  return h("section", name, head, body, status.element);
}

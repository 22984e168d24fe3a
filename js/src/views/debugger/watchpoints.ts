/** The list of watchpoints, and the form that adds or changes one. */

import { pluralize } from "../../shared/numbers";
import { button, dropdown, h, ICONS, icon, iconButton, textBox } from "../../shared/ui/dom";
import { onKeys } from "../../shared/ui/keys";
import { StatusLine } from "../../shared/widget/kernel";
import type { DebuggerContext, Threshold, Watchpoint } from "./wire";

const EDIT = "M3 13l.7-3L11 2.7 13.3 5 6 12.3z";

export function watchpointList(context: DebuggerContext): HTMLElement {
  const { store, ask, signal } = context;
  const status = new StatusLine();
  const list = h("ul", { class: "ow-entries" });
  const body = h("div", { class: "ow-scroll" }, list);
  const close = () => {
    body.replaceChildren(list);
    add.hidden = false;
    add.focus();
  };
  const edit = (old?: Watchpoint) => {
    body.replaceChildren(watchpointEditor(context, close, old));
    add.hidden = true;
    body.querySelector<HTMLElement>("select:enabled, input")?.focus();
  };
  const names = { class: "ow-action", "aria-label": "Add a watchpoint" };
  const add = button(names, () => edit(), icon(ICONS.zoomIn), "Add");

  const row = (point: Watchpoint) => {
    const { id, condition, nodes, thresholds, unchecked } = point;
    const set = Object.entries(thresholds).filter(([, value]) => value !== "true");
    const limits = set.map(([name, value]) => `${name}=${value}`);
    const scope = `${nodes || "all nodes"} (${pluralize(point.count, "tensor")})`;
    const detail = [...limits, scope].join(" · ");
    const remove = () => status.track(ask({ do: "unwatch", id }));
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
  store.watch(["_watching"], show, signal);
  const head = h("header", {}, h("strong", {}, "Watchpoints"), add);
  const name = { class: "ow-watchpoints", "aria-label": "Watchpoints" };
  return h("section", name, head, body, status.element);
}

const NODES = "Node ids, module patterns such as layer1.*, or weight, activation or gradient";

function thresholdField({ name, help, kind, default: usual }: Threshold, typed?: string) {
  const flag = kind === "flag";
  const hint = usual ?? (kind === "share" ? "0 to 1" : "");
  const box = textBox(name, { class: "ow-wide", title: help, placeholder: hint });
  if (flag) {
    Object.assign(box, { type: "checkbox", className: "", checked: (typed ?? usual) === "true" });
  } else box.value = typed ?? "";
  const read = () => [name, flag ? box.checked : box.value];
  return { element: h("label", { title: help }, h("span", {}, name), box), read };
}

/** Makes the form that adds a watchpoint, or changes `old`. The kernel validates it. */
function watchpointEditor({ store, ask }: DebuggerContext, close: () => void, old?: Watchpoint) {
  const { conditions } = store.get("_watching");
  const status = new StatusLine();
  const help = h("p", { class: "ow-muted" });
  const limits = h("div", { class: "ow-limits" });
  let fields: ReturnType<typeof thresholdField>[] = [];
  const showFields = (name: string) => {
    const condition = old?.predicate ? undefined : conditions.find((c) => c.name === name);
    help.textContent = condition?.unavailable || condition?.help || "A Python predicate.";
    fields = condition?.thresholds.map((t) => thresholdField(t, old?.thresholds[t.name])) ?? [];
    limits.replaceChildren(...fields.map(({ element }) => element));
    status.show("");
  };
  const condition = dropdown("Condition", showFields);
  const offered = conditions.map(({ name, title }): [string, string] => [name, title]);
  const first = old?.condition ?? conditions[0]?.name ?? "";
  condition.show(old?.predicate ? [first] : offered, first);
  Object.assign(condition.element, { className: "ow-wide", disabled: !!old });
  showFields(first);

  const nodes = textBox("Nodes", { class: "ow-wide", title: NODES, placeholder: "all" });
  nodes.value = old?.nodes ?? "";
  const useSelected = () => {
    const selected = store.get("selected") ?? [];
    if (selected.length) nodes.value = selected.join(", ");
    status.show(selected.length ? "" : "Click a node in the graph first.");
  };
  let waiting = false;
  const submit = async () => {
    // The form stays until the kernel answers, so a double click would add two watchpoints.
    if (waiting) return;
    waiting = true;
    const thresholds = Object.fromEntries(fields.map(({ read }) => read()));
    const form = { id: old?.id, condition: condition.element.value, nodes: nodes.value };
    if (await status.track(ask({ do: "watch", ...form, thresholds }))) close();
    waiting = false;
  };
  const element = h(
    "div",
    { class: "ow-editor", role: "form", "aria-label": "Watchpoint" },
    h("label", {}, h("span", {}, "Condition"), condition.element),
    help,
    limits,
    h(
      "div",
      { class: "ow-fields" },
      h("label", { title: NODES }, h("span", {}, "Nodes"), nodes),
      button({ class: "ow-button" }, useSelected, "Use selected"),
    ),
    status.element,
    h(
      "div",
      { class: "ow-fields" },
      button({ class: "ow-button ow-primary" }, submit, old ? "Apply" : "Watch"),
      button({ class: "ow-button" }, close, "Cancel"),
    ),
  );
  onKeys(element, {
    Enter: () => !element.querySelector("button:focus, select:focus") && submit(),
    Escape: close,
  });
  return element;
}

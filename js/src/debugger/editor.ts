/** The form that adds a watchpoint or changes one. The kernel checks it. */

import { textBox } from "../tensor/controls";
import { Status } from "../tensor/status";
import { button, h, picker } from "../ui/dom";
import { onKeys } from "../ui/keys";
import type { Context, Threshold, Watchpoint } from "./wire";

const NODES = "Node ids, module patterns such as layer1.*, or weight, activation or gradient";

function field({ name, help, kind, default: usual }: Threshold, typed?: string) {
  const flag = kind === "flag";
  const hint = usual ?? (kind === "share" ? "0 to 1" : "");
  const box = textBox(name, { class: "ow-wide", title: help, placeholder: hint });
  if (flag) Object.assign(box, { type: "checkbox", className: "" });
  if (flag) box.checked = (typed ?? usual) === "true";
  else box.value = typed ?? "";
  const read = () => [name, flag ? box.checked : box.value];
  return { element: h("label", { title: help }, h("span", {}, name), box), read };
}

export function editor({ store, ask }: Context, close: () => void, old?: Watchpoint): HTMLElement {
  const { conditions } = store.get("_watching");
  const status = new Status();
  const help = h("p", { class: "ow-muted" });
  const limits = h("div", { class: "ow-limits" });
  let fields: ReturnType<typeof field>[] = [];
  const showFields = (name: string) => {
    const condition = old?.predicate ? undefined : conditions.find((c) => c.name === name);
    help.textContent = condition?.unavailable || condition?.help || "A Python predicate.";
    fields = condition?.thresholds.map((t) => field(t, old?.thresholds[t.name])) ?? [];
    limits.replaceChildren(...fields.map(({ element }) => element));
    status.say("");
  };
  const condition = picker("Condition", showFields);
  const offered = conditions.map(({ name, title }): [string, string] => [name, title]);
  const first = old?.condition ?? conditions[0]?.name ?? "";
  condition.show(old?.predicate ? [[first, first]] : offered, first);
  Object.assign(condition.element, { className: "ow-wide", disabled: !!old });
  showFields(first);

  const nodes = textBox("Nodes", { class: "ow-wide", title: NODES, placeholder: "all" });
  nodes.value = old?.nodes ?? "";
  const useSelected = () => {
    const selected = store.get("selected") ?? [];
    if (selected.length) nodes.value = selected.join(", ");
    status.say(selected.length ? "" : "Click a node in the graph first.");
  };
  const submit = async () => {
    const thresholds = Object.fromEntries(fields.map(({ read }) => read()));
    const form = { id: old?.id, condition: condition.element.value, nodes: nodes.value };
    if (await status.follow(ask({ do: "watch", ...form, thresholds }))) close();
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

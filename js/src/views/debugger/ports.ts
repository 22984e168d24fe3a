/** Lists the selected node's inputs and outputs. The tensor panel shows the chosen one. */

import { button, h, muted } from "../../shared/ui/dom";
import { StatusLine } from "../../shared/widget/kernel";
import { nodeName } from "./paged-list";
import type { DebuggerContext, Port } from "./wire";

export function portList({ store, ask, signal }: DebuggerContext): HTMLElement {
  const status = new StatusLine();
  const title = h("div", { class: "ow-line" });
  const step = h("input", { type: "number", class: "ow-short", min: "0", "aria-label": "Step" });
  step.addEventListener("change", () => status.track(ask({ do: "step", step: step.value })));
  const stepper = h("label", {}, "Step", step);
  const list = h("div", { class: "ow-ports", role: "group", "aria-label": "Inputs and outputs" });
  const head = h("header", { class: "ow-node-head" }, title, stepper);
  const element = h("div", { class: "ow-node-values" }, head, list, status.element);

  const card = ({ role, node, about, why, present, nonfinite }: Port, index: number) => {
    const pressed = `${index === store.get("_ports")?.chosen}`;
    const names = { "aria-pressed": pressed, title: `${node}\n${why}`.trim() };
    const card = button(
      names,
      () => status.track(ask({ do: "port", index })),
      h("span", { class: "ow-line" }, muted(role), " ", nodeName(node)),
      h(
        "span",
        { class: "ow-muted" },
        about,
        nonfinite && h("span", { class: "ow-failed" }, " not finite"),
      ),
    );
    card.classList.toggle("ow-stale", !present);
    return card;
  };
  const show = () => {
    const found = store.get("_ports");
    element.hidden = !found;
    if (!found) return;
    const module = h("span", { class: "ow-rest", title: found.module }, found.module);
    title.replaceChildren(h("strong", {}, found.node), module);
    Object.assign(step, { value: found.step ?? "", max: found.lastStep });
    stepper.hidden = found.lastStep < 1;
    const focused = list.matches(":focus-within");
    list.replaceChildren(...found.ports.map(card));
    if (focused) list.querySelector<HTMLElement>("[aria-pressed=true]")?.focus();
  };
  store.watch(["_ports"], show, signal);
  return element;
}

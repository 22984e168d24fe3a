/** Lays a diagnosis out around its graph, and keeps every part on one selection. */

import { Shell } from "../shell";
import { h } from "../ui/dom";
import { guardKeys } from "../ui/keys";
import { Along } from "./along";
import charts from "./charts.css";
import { Findings } from "./findings";
import { Inspector } from "./inspector";
import { Keeping } from "./keeping";
import switches from "./keeping.css";
import styles from "./styles.css";
import { type Context, decodeLayers } from "./wire";

export function display(context: Context): HTMLElement {
  const { report, store, signal } = context;
  const root = h(
    "div",
    { class: "ow-view ow-diagnosis" },
    h("style", {}, styles + charts + switches),
  );
  const graph = new Shell(store, false, signal, root);
  const layers = decodeLayers(report);
  const runs = !Number.isNaN(Number(report.sqnr));

  const choose = (id: string) => {
    graph.choose(0, [id]);
    // Another finding of the same node is no change to the model.
    show();
  };
  const findings = new Findings(report.findings, choose);
  const measured = layers.some((layer) => !Number.isNaN(layer.cumulative));
  const along = measured ? new Along(context, layers, choose) : undefined;
  const inspector = runs ? new Inspector(context) : undefined;
  const keeping = runs ? new Keeping(context) : undefined;
  const show = () => {
    const [id] = store.get("selected") ?? [];
    const layer = layers.find((other) => other.id === id);
    const finding = findings.select(id);
    along?.select(id);
    inspector?.select(layer, finding?.tensor === "weight");
    keeping?.select(layer);
  };

  const notes = report.notes.join(" ");
  const list = report.findings.length > 0 && h("div", {}, findings.element);
  root.append(
    h("p", { class: "ow-verdict" }, report.summary),
    h("div", { class: "ow-top" }, list, graph.element),
    ...[along, inspector, keeping].flatMap((part) => part?.element ?? []),
    notes && h("p", { class: "ow-notes" }, notes),
  );
  guardKeys(root, signal);
  store.follow(["selected"], show, signal);
  return root;
}

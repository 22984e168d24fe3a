/** The diagnosis bundle's two entries: anywidget's, and the exported page's. */

import { GraphView } from "../../graph/graph-view";
import { h } from "../../shared/ui/dom";
import { captureKeys } from "../../shared/ui/keys";
import { teardown } from "../../shared/widget/entry";
import { type Model, pageModel, Store } from "../../shared/widget/store";
import { unpack } from "../../shared/widget/unpack";
import charts from "./charts.css";
import { FindingList } from "./findings";
import { KeepFloatPanel } from "./keep-float";
import switches from "./keep-float.css";
import { LayerInspector } from "./layer-inspector";
import { SqnrChart } from "./sqnr-chart";
import styles from "./styles.css";
import {
  type DiagnosisContext,
  type DiagnosisReport,
  type DiagnosisTraits,
  decodeLayers,
} from "./wire";

async function mount(model: Model<DiagnosisTraits>, el: HTMLElement, hasKernel: boolean) {
  const life = new AbortController();
  const report = await unpack<DiagnosisReport>(model.get("_report"));
  const root = diagnosisView({ report, store: new Store(model), hasKernel, signal: life.signal });
  el.classList.add(hasKernel ? "ow-host" : "ow-page");
  el.append(root);
  return teardown(life, root);
}

function render({ model, el }: { model: Model<DiagnosisTraits>; el: HTMLElement }) {
  return mount(model, el, true);
}

export async function showPage(el: HTMLElement, traits: DiagnosisTraits): Promise<void> {
  await mount(pageModel(traits), el, false);
}

export default { render };

export function diagnosisView(context: DiagnosisContext): HTMLElement {
  const { report, store, signal } = context;
  const root = h(
    "div",
    { class: "ow-view ow-diagnosis" },
    h("style", {}, styles + charts + switches),
  );
  const graph = new GraphView(store, false, signal, root);
  const layers = decodeLayers(report);
  const runs = !Number.isNaN(Number(report.sqnr));

  const choose = (id: string) => {
    graph.choose(0, [id]);
    // Another finding of the same node is no change to the model.
    show();
  };
  const findings = new FindingList(report.findings, choose);
  const measured = layers.some((layer) => !Number.isNaN(layer.cumulative));
  const sqnrChart = measured ? new SqnrChart(context, layers, choose) : undefined;
  const inspector = runs ? new LayerInspector(context) : undefined;
  const keepFloat = runs ? new KeepFloatPanel(context) : undefined;
  const show = () => {
    const [id] = store.get("selected") ?? [];
    const layer = layers.find((other) => other.id === id);
    const finding = findings.select(id);
    sqnrChart?.select(id);
    inspector?.select(layer, finding?.tensor === "weight");
    keepFloat?.select(layer);
  };

  const notes = report.notes.join(" ");
  const list = report.findings.length > 0 && h("div", {}, findings.element);
  root.append(
    h("p", { class: "ow-verdict" }, report.summary),
    h("div", { class: "ow-top" }, list, graph.element),
    ...[sqnrChart, inspector, keepFloat].flatMap((part) => part?.element ?? []),
    notes && h("p", { class: "ow-notes" }, notes),
  );
  captureKeys(root, signal);
  store.watch(["selected"], show, signal);
  return root;
}

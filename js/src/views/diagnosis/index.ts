/** The entry points of the diagnosis's bundle. */

import { GraphRoot } from "../../graph/graph-root";
import chartStyles from "../../shared/chart/styles.css";
import { codePanel } from "../../shared/findings/code-panel";
import codeStyles from "../../shared/findings/code-panel.css";
import { FindingList } from "../../shared/findings/list";
import findingStyles from "../../shared/findings/styles.css";
import { h } from "../../shared/ui/dom";
import { captureKeys } from "../../shared/ui/keys";
import { anywidgetEntry, PAGE_SIGNAL } from "../../shared/widget/lifecycle";
import { type Model, pageStore, Store, unpack } from "../../shared/widget/store";
import charts from "./charts.css";
import { findingCard } from "./findings";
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

export default anywidgetEntry(async (model: Model<DiagnosisTraits>, host, signal) => {
  const report = await unpack<DiagnosisReport>(model.get("_report"));
  return host.appendChild(build({ report, store: new Store(model), hasKernel: true, signal }));
});

export async function showPage(host: HTMLElement, traits: DiagnosisTraits): Promise<void> {
  const report = await unpack<DiagnosisReport>(traits._report);
  host.classList.add("ow-page");
  host.append(build({ report, store: pageStore(traits), hasKernel: false, signal: PAGE_SIGNAL }));
}

/** Lays a diagnosis out around its graph, and keeps one node selected in all its parts. */
function build(context: DiagnosisContext): HTMLElement {
  const { report, store, signal } = context;
  const style = h(
    "style",
    {},
    findingStyles + codeStyles + styles + chartStyles + charts + switches,
  );
  const root = h("div", { class: "ow-view ow-with-findings ow-diagnosis" }, style);
  const graph = new GraphRoot(store, false, signal, root);
  const layers = decodeLayers(report);
  const runs = !Number.isNaN(Number(report.sqnr)) && !report.onlyCosts;

  const choose = (id: string, index = -1) => {
    // The linked charts then mark every kernel or weight that a cost consists of.
    graph.choose(0, report.findings[index]?.cost?.nodes ?? [id]);
    // Picking another finding of the same node does not change the model, so no watcher runs.
    show();
  };
  const findings = new FindingList(report.findings.map(findingCard), choose);
  const measured = layers.some((layer) => !Number.isNaN(layer.cumulative));
  const sqnrChart = measured ? new SqnrChart(context, layers, choose) : undefined;
  const inspector = runs ? new LayerInspector(context) : undefined;
  const keepFloat = runs ? new KeepFloatPanel(context) : undefined;
  const show = () => {
    const [id] = store.get("selected") ?? [];
    const layer = layers.find((other) => other.id === id);
    const finding = report.findings[findings.select(id)];
    if (finding?.cost) store.set({ _resource: finding.cost.resource });
    sqnrChart?.select(id);
    inspector?.select(layer, finding?.tensor ?? null);
    keepFloat?.select(layer);
  };

  const notes = report.notes.join(" ");
  const list = report.findings.length > 0 && h("div", {}, findings.element);
  root.append(
    h("p", { class: "ow-verdict" }, report.summary),
    h("div", { class: "ow-top ow-beside-graph" }, list, graph.element),
    ...[sqnrChart, inspector, keepFloat].flatMap((part) => part?.element ?? []),
    report.code && codePanel("The verified fixes", ".code", report.code),
    notes && h("p", { class: "ow-notes" }, notes),
  );
  captureKeys(root, signal);
  store.watch(["selected"], show, signal);
  return root;
}

/** The entry points of the troubleshooting bundle. */

import { GraphRoot } from "../../graph/graph-root";
import { codePanel } from "../../shared/findings/code-panel";
import codeStyles from "../../shared/findings/code-panel.css";
import { type FindingCard, FindingList, moduleLine } from "../../shared/findings/list";
import findingStyles from "../../shared/findings/styles.css";
import { h, muted } from "../../shared/ui/dom";
import { captureKeys } from "../../shared/ui/keys";
import { anywidgetEntry, PAGE_SIGNAL } from "../../shared/widget/lifecycle";
import { type Model, pageStore, Store, unpack } from "../../shared/widget/store";
import styles from "./styles.css";
import type { PipelineFinding, StepStatus, TroubleshootReport, TroubleshootTraits } from "./wire";

const SIGNS: Record<StepStatus, string> = {
  passed: "✓",
  failed: "✕",
  "not checked": "?",
  "not reached": "–",
  "not asked for": "–",
};

export default anywidgetEntry(async (model: Model<TroubleshootTraits>, host, signal) => {
  const report = await unpack<TroubleshootReport>(model.get("_report"));
  return host.appendChild(build(report, new Store(model), signal));
});

export async function showPage(host: HTMLElement, traits: TroubleshootTraits): Promise<void> {
  const report = await unpack<TroubleshootReport>(traits._report);
  host.classList.add("ow-page");
  host.append(build(report, pageStore(traits), PAGE_SIGNAL));
}

function build(report: TroubleshootReport, store: Store<TroubleshootTraits>, signal: AbortSignal) {
  const style = h("style", {}, findingStyles + codeStyles + styles);
  const root = h("div", { class: "ow-view ow-with-findings ow-troubleshoot" }, style);
  const graph = new GraphRoot(store, false, signal, root);
  const show = () => findings.select((store.get("selected") ?? [])[0] ?? "");
  const findings = new FindingList(report.findings.map(card), (id) => {
    graph.choose(0, id ? [id] : []);
    show();
  });
  const notes = report.notes.join(" ");
  const list = report.findings.length > 0 && h("div", {}, findings.element);
  root.append(
    h("p", { class: "ow-verdict" }, report.summary),
    stepsTable(report.steps),
    h("div", { class: "ow-top ow-beside-graph" }, list, graph.element),
    report.code ? codePanel("The pipeline with the fixes", ".code", report.code) : "",
    notes && h("p", { class: "ow-notes" }, notes),
  );
  captureKeys(root, signal);
  store.watch(["selected"], show, signal);
  return root;
}

function stepsTable(steps: TroubleshootReport["steps"]): HTMLElement {
  const row = (title: string, column: 1 | 2) => {
    const items = steps.map((step) => {
      const status = step[column] || "not reached";
      const attributes = { "data-status": status, title: `${step[0]}: ${status}` };
      const name = h("strong", {}, `${SIGNS[status]} ${step[0]}`);
      return h("li", attributes, name, h("span", {}, status));
    });
    return h("div", {}, muted(title), h("ol", { "aria-label": `Steps ${title}` }, ...items));
  };
  const fixed = steps.some((step) => step[2]) && row("with fixes", 2);
  return h("section", { class: "ow-steps" }, row("as given", 1), fixed);
}

function card(finding: PipelineFinding): FindingCard {
  const label = finding.verified ? "Verified fix: " : "Advice, not verified: ";
  const source = [muted(finding.line), h("code", {}, finding.code)];
  return {
    node: finding.node,
    heading: [
      h("strong", {}, `${finding.step}: ${finding.kind.replaceAll("_", " ")}`),
      h("span", { class: "ow-node ow-truncate", title: finding.op }, finding.op),
    ],
    body: [
      moduleLine(finding.module),
      finding.line ? h("p", { class: "ow-source-line" }, ...source) : "",
      h("p", {}, finding.detail),
      h("p", {}, h("strong", {}, label), finding.advice),
    ],
  };
}

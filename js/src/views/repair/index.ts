/** The entry points of the repair's bundle. */

import chartStyles from "../../shared/chart/styles.css";
import { SvgChart } from "../../shared/chart/svg-chart";
import { codePanel } from "../../shared/findings/code-panel";
import codeStyles from "../../shared/findings/code-panel.css";
import { applyTheme, watchHostTheme } from "../../shared/theme";
import baseStyles from "../../shared/ui/base.css";
import { button, h, muted } from "../../shared/ui/dom";
import { anywidgetEntry, childSignals, PAGE_SIGNAL } from "../../shared/widget/lifecycle";
import { type Model, Store, unpack } from "../../shared/widget/store";
import { drawPlot, stateOf } from "./plot";
import styles from "./styles.css";
import type { Candidate, RepairReport, RepairTraits } from "./wire";

/** What a click on a candidate does. A saved page has no kernel, and so has none. */
interface Picker {
  pick(index: number): void;
  building: number | null;
  error: string;
}

export default anywidgetEntry((model: Model<RepairTraits>, host, signal) => {
  const [store, root, nextSignal] = [new Store(model), frame(signal), childSignals(signal)];
  const update = async () => {
    const current = nextSignal();
    const report = await unpack<RepairReport>(store.get("_report"));
    const pick = (index: number) => store.set({ _picked: index });
    const picker = { pick, building: store.get("_picked"), error: store.get("_error") };
    if (!current.aborted) show(root, report, current, picker);
  };
  store.watch(["_report", "_picked", "_error"], update, signal);
  return host.appendChild(root);
});

export async function showPage(host: HTMLElement, traits: RepairTraits): Promise<void> {
  const root = host.appendChild(frame(PAGE_SIGNAL));
  show(root, await unpack<RepairReport>(traits._report), PAGE_SIGNAL);
}

function frame(signal: AbortSignal): HTMLElement {
  const root = h("div", { class: "ow-view ow-repair" });
  watchHostTheme((theme) => applyTheme(root, theme), signal);
  return root;
}

function show(root: HTMLElement, report: RepairReport, signal: AbortSignal, picker?: Picker) {
  const pick = (index: number) => {
    const candidate = report.candidates[index];
    if (picker?.building === null && !candidate?.chosen && !candidate?.failed) picker.pick(index);
  };
  const title = `${report.metric} against file size`;
  const chart = new SvgChart(title, (w, height) => drawPlot(report, w, height, pick), signal);
  const names = [
    "",
    "Change",
    report.metric,
    "Size",
    "Latency",
    "Float",
    "Partitions",
    "Ran in",
    "",
  ];
  const head = h("tr", {}, ...names.map((name) => h("th", {}, name)));
  const rows = report.candidates.map((each, index) => row(each, index, pick, picker));
  root.replaceChildren(
    h("style", {}, baseStyles + chartStyles + codeStyles + styles),
    h("p", { class: "ow-verdict", role: "status" }, report.summary),
    h("figure", {}, h("h4", {}, title), chart.element),
    h("section", {}, h("table", {}, h("thead", {}, head), h("tbody", {}, ...rows))),
    picker?.error ? h("p", { class: "ow-failed", role: "alert" }, picker.error) : "",
    codePanel("The chosen build", ".code", report.code),
    h("p", { class: "ow-muted" }, report.notes.join(" ")),
  );
  root.dataset.owReady = "true";
}

function row(candidate: Candidate, index: number, pick: (index: number) => void, picker?: Picker) {
  let action: HTMLElement | string = "";
  if (candidate.chosen) action = h("strong", {}, "Chosen");
  else if (picker?.building === index) action = muted("Building…");
  else if (picker && !candidate.failed) {
    const title = "Build this candidate, and make it the result";
    action = button({ title, "aria-label": `Use candidate ${index}` }, () => pick(index), "Use");
  }
  const misses = candidate.misses && h("div", { class: "ow-muted" }, `Misses: ${candidate.misses}`);
  const excluded =
    candidate.excluded && h("div", { class: "ow-muted" }, `Not chosen: ${candidate.excluded}`);
  const cells = [...candidate.cells, candidate.where, action].map((cell) => h("td", {}, cell));
  const number = h("td", {}, h("span", { class: "ow-candidate" }, `${index}`));
  const change = h("td", {}, candidate.change, misses || excluded);
  return h("tr", { "data-state": stateOf(candidate) }, number, change, ...cells);
}

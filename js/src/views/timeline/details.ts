/** The contents of the timeline's details panel and tooltip. */

import { median } from "d3-array";
import { sameItems, sumOf } from "../../shared/collections";
import { type FactRow, factSection, MAX_RANKED_ROWS, rankedRow } from "../../shared/frame/sections";
import { formatPercent, pluralize } from "../../shared/numbers";
import { h } from "../../shared/ui/dom";
import type { TimelineScene } from "./scene";
import { spanTitle } from "./spans/titles";
import { type NameTotal, totalsByLabel, totalsByName } from "./spans/totals";
import { allRows, endOf, labelOf, type SpanRef, startOf } from "./spans/tracks";
import type { SpanColumns, SpanLabels } from "./wire";

const TOOLTIP_FACTS = ["kernel", "duration", "backend", "note"];
const SUMMARY_NOTE = "Not in totals: it covers time that other spans count.";
const ownTime = (totals: NameTotal[]) => sumOf(totals.map(({ own }) => own));

export class TimelineDetails {
  #cache?: { key: unknown[]; totals: NameTotal[] };

  constructor(
    private readonly scene: TimelineScene,
    private readonly labels: SpanLabels,
    private readonly columns: SpanColumns,
  ) {}

  title(span: SpanRef): string {
    return spanTitle(this.labels, labelOf(span));
  }

  tooltipFacts(span: SpanRef): FactRow[] {
    return this.#facts(span).filter(([name]) => TOOLTIP_FACTS.includes(name));
  }

  spanSection(span: SpanRef): HTMLElement {
    const { axis, tracks } = this.scene;
    const label = labelOf(span);
    const durations: number[] = [];
    for (const row of allRows(tracks)) {
      for (let at = row.label.indexOf(label); at >= 0; at = row.label.indexOf(label, at + 1)) {
        durations.push((row.end[at] ?? 0) - (row.start[at] ?? 0));
      }
    }
    const rows = this.#facts(span);
    const calls = durations.length;
    const usual = `${axis.formatDuration(median(durations) ?? 0)} in ${pluralize(calls, "call")}`;
    if (calls > 1) rows.splice(1, 0, ["median", usual]);
    return factSection(this.title(span), rows);
  }

  /** Lists the time by name in the selected range, or else in the whole trace. */
  totalsSection(choose: (labels: number[]) => void): HTMLElement {
    const { axis, range, tracks, slots } = this.scene;
    const key = [tracks, range?.[0], range?.[1]];
    if (!this.#cache || !sameItems(this.#cache.key, key)) {
      const found = totalsByLabel(tracks, this.columns, this.labels.role, range ?? [0, Infinity]);
      this.#cache = { key, totals: totalsByName(found, this.labels) };
    }
    const { totals } = this.#cache;
    const whole = ownTime(totals);
    const row = ({ labels, own, calls }: NameTotal) => {
      const [first = 0] = labels;
      const name = spanTitle(this.labels, first);
      const item = { name, slot: slots[first] ?? 0, choose: () => choose(labels) };
      const element = rankedRow(item, axis.formatDuration(own), formatPercent(own, whole));
      if (this.labels.role[first] === "scope") element.title += ", without the spans inside it";
      element.title += `: ${pluralize(calls, "call")}`;
      return element;
    };
    const title = range ? `Range of ${axis.formatDuration(range[1] - range[0])}` : "Whole trace";
    const what = axis.info.unit === "us" ? "Own time" : "Own cycles";
    const counted = (span: number) => this.labels.role[this.columns.label[span] ?? 0] !== "summary";
    const working = tracks.filter(({ spans }) => spans.some(counted));
    const threads = new Set(working.map(({ thread }) => thread));
    const summed = threads.size > 1 ? ", summed over tracks" : "";
    const lead = totals.length
      ? `${what} by name: ${axis.formatDuration(whole)}${summed}`
      : "Nothing ran here.";
    const rest = totals.slice(MAX_RANKED_ROWS);
    const more = `${axis.formatDuration(ownTime(rest))} in ${pluralize(rest.length, "smaller one")}`;
    return h(
      "section",
      { "aria-label": "Totals" },
      h("h4", {}, title),
      h("p", { class: "ow-muted ow-lead-in" }, lead),
      ...totals.slice(0, MAX_RANKED_ROWS).map(row),
      rest.length > 0 && h("p", { class: "ow-muted" }, `${more}: see .totals`),
    );
  }

  #facts(span: SpanRef): FactRow[] {
    const { axis } = this.scene;
    const { name, module, op, backend, nodes, role } = this.labels;
    const label = labelOf(span);
    const length = endOf(span) - startOf(span);
    const [node, ...others] = nodes[label] ?? [];
    const rows: [string, string | undefined | false][] = [
      ["duration", axis.formatDuration(length)],
      ["start", axis.formatTime(startOf(span), Math.min(length, axis.length) / 100)],
      ["kernel", role[label] === "kernel" && this.title(span) !== name[label] && name[label]],
      ["op", !module[label] && op[label] !== name[label] && op[label]],
      ["backend", backend[label]],
      ["node", node && node + (others.length ? ` and ${others.length} more` : "")],
      ["track", span.track.name],
      ["note", role[label] === "summary" && SUMMARY_NOTE],
    ];
    return rows.filter((row): row is FactRow => Boolean(row[1]));
  }
}

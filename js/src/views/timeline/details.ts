/** The panel's contents and the tooltip's lines. */

import { pluralize } from "../../shared/collections";
import { type FactRow, factSection, formatPercent } from "../../shared/frame/sections";
import { swatch } from "../../shared/frame/view-frame";
import { button, h } from "../../shared/ui/dom";
import { spanTitle } from "./draw/labels";
import type { TimelineScene } from "./scene";
import { type NameTotal, totalsByLabel, totalsByName } from "./spans/totals";
import { endOf, labelOf, type SpanRef, startOf } from "./spans/tracks";
import type { SpanColumns, SpanLabels } from "./wire";

const MOST_ROWS = 100;

export function noteSection(text: string): HTMLElement {
  return h("section", {}, h("p", { class: "ow-muted" }, text));
}

export class TimelineDetails {
  #cache?: { key: unknown[]; totalsSection: NameTotal[] };

  constructor(
    private readonly scene: TimelineScene,
    private readonly labels: SpanLabels,
    private readonly columns: SpanColumns,
  ) {}

  tooltipLines(span: SpanRef): string[] {
    const wanted = ["kernel", "duration", "backend", "note"];
    const rows = this.#facts(span).filter(([name]) => wanted.includes(name));
    return [spanTitle(this.labels, labelOf(span)), ...rows.map((fact) => fact.join(": "))];
  }

  spanSection(span: SpanRef): HTMLElement {
    const [{ axis, tracks }, label] = [this.scene, labelOf(span)];
    let [calls, sum] = [0, 0];
    for (const row of tracks.flatMap(({ rows }) => rows)) {
      for (let at = row.label.indexOf(label); at >= 0; at = row.label.indexOf(label, at + 1)) {
        calls++;
        sum += (row.end[at] ?? 0) - (row.start[at] ?? 0);
      }
    }
    const rows = this.#facts(span);
    if (calls > 1)
      rows.splice(1, 0, [
        "mean",
        `${axis.formatDuration(sum / calls)} in ${pluralize(calls, "call")}`,
      ]);
    return factSection(spanTitle(this.labels, label), rows);
  }

  /** The totals of the range, or else of the whole trace. */
  totalsSection(choose: (labels: number[]) => void): HTMLElement {
    const { axis, range, tracks, slots } = this.scene;
    const key = [tracks, range?.[0], range?.[1]];
    if (!this.#cache?.key.every((part, index) => part === key[index])) {
      const found = totalsByLabel(tracks, this.columns, this.labels.role, range ?? [0, Infinity]);
      this.#cache = { key, totalsSection: totalsByName(found, this.labels) };
    }
    const { totalsSection: totals } = this.#cache;
    const whole = totals.reduce((sum, { own }) => sum + own, 0);
    const row = ({ labels, own, calls }: NameTotal) => {
      const [first = 0] = labels;
      const name = spanTitle(this.labels, first);
      const scope = this.labels.role[first] === "scope";
      const title = `${name}${scope ? ", without the spans inside it" : ""}: ${pluralize(calls, "call")}`;
      return button(
        { class: "ow-rank", title },
        () => choose(labels),
        swatch(slots[first] ?? 0),
        h(
          "span",
          name === this.labels.name[first] ? { class: "ow-front" } : {},
          h("bdi", {}, name),
        ),
        h("b", {}, axis.formatDuration(own)),
        h("b", { class: "ow-muted" }, formatPercent(own, whole)),
      );
    };
    const title = range ? `Range of ${axis.formatDuration(range[1] - range[0])}` : "Whole trace";
    const what = axis.info.unit === "us" ? "Own time" : "Own cycles";
    const counted = (span: number) => this.labels.role[this.columns.label[span] ?? 0] !== "summary";
    const working = tracks.filter(({ spans }) => spans.some(counted));
    const summed =
      new Set(working.map(({ thread }) => thread)).size > 1 ? ", summed over tracks" : "";
    const lead = totals.length
      ? `${what} by name: ${axis.formatDuration(whole)}${summed}`
      : "Nothing ran here.";
    const more = totals.length - MOST_ROWS;
    const rest = axis.formatDuration(
      totals.slice(MOST_ROWS).reduce((sum, { own }) => sum + own, 0),
    );
    return h(
      "section",
      { "aria-label": "Totals" },
      h("h4", {}, title),
      h("p", { class: "ow-muted ow-lead-in" }, lead),
      ...totals.slice(0, MOST_ROWS).map(row),
      more > 0 &&
        h("p", { class: "ow-muted" }, `${rest} in ${pluralize(more, "smaller one")}: see .totals`),
    );
  }

  #facts(span: SpanRef): FactRow[] {
    const [{ axis }, { name, module, op, backend, nodes, role }] = [this.scene, this.labels];
    const [label, length] = [labelOf(span), endOf(span) - startOf(span)];
    const [node, ...others] = nodes[label] ?? [];
    const rows: [string, string | undefined | false][] = [
      ["duration", axis.formatDuration(length)],
      ["start", axis.formatTime(startOf(span), Math.min(length, axis.high - axis.low) / 100)],
      [
        "kernel",
        role[label] === "kernel" && spanTitle(this.labels, label) !== name[label] && name[label],
      ],
      ["op", !module[label] && op[label] !== name[label] && op[label]],
      ["backend", backend[label]],
      ["node", node && node + (others.length ? ` and ${others.length} more` : "")],
      ["track", span.track.name],
      [
        "note",
        role[label] === "summary" && "Not in totals: it covers time that other spans count.",
      ],
    ];
    return rows.filter((row): row is FactRow => Boolean(row[1]));
  }
}

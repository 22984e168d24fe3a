/** The panel's contents and the tooltip's lines. */

import { swatch } from "../storage/frame";
import { type Fact, facts, percent } from "../storage/listing";
import { button, h } from "../ui/dom";
import { count } from "../util";
import { titleOf } from "./names";
import type { Scene } from "./scene";
import { byName, type Total, tally } from "./totals";
import { endOf, labelOf, type Spot, startOf } from "./tracks";
import type { Columns, Labels } from "./wire";

const MOST_ROWS = 100;

export function note(text: string): HTMLElement {
  return h("section", {}, h("p", { class: "ow-muted" }, text));
}

export class Details {
  #kept?: { key: unknown[]; totals: Total[] };

  constructor(
    private readonly scene: Scene,
    private readonly labels: Labels,
    private readonly columns: Columns,
  ) {}

  tip(spot: Spot): string[] {
    const wanted = ["kernel", "duration", "backend", "note"];
    const rows = this.#facts(spot).filter(([name]) => wanted.includes(name));
    return [titleOf(this.labels, labelOf(spot)), ...rows.map((fact) => fact.join(": "))];
  }

  span(spot: Spot): HTMLElement {
    const [{ clock, tracks }, label] = [this.scene, labelOf(spot)];
    let [calls, sum] = [0, 0];
    for (const row of tracks.flatMap(({ rows }) => rows)) {
      for (let at = row.label.indexOf(label); at >= 0; at = row.label.indexOf(label, at + 1)) {
        calls++;
        sum += (row.end[at] ?? 0) - (row.start[at] ?? 0);
      }
    }
    const rows = this.#facts(spot);
    if (calls > 1)
      rows.splice(1, 0, ["mean", `${clock.length(sum / calls)} in ${count(calls, "call")}`]);
    return facts(titleOf(this.labels, label), rows);
  }

  /** The totals of the range, or else of the whole trace. */
  totals(choose: (labels: number[]) => void): HTMLElement {
    const { clock, range, tracks, slots } = this.scene;
    const key = [tracks, range?.[0], range?.[1]];
    if (!this.#kept?.key.every((part, index) => part === key[index])) {
      const found = tally(tracks, this.columns, this.labels.role, range ?? [0, Infinity]);
      this.#kept = { key, totals: byName(found, this.labels) };
    }
    const { totals } = this.#kept;
    const whole = totals.reduce((sum, { own }) => sum + own, 0);
    const row = ({ labels, own, calls }: Total) => {
      const [first = 0] = labels;
      const name = titleOf(this.labels, first);
      const scope = this.labels.role[first] === "scope";
      const title = `${name}${scope ? ", without the spans inside it" : ""}: ${count(calls, "call")}`;
      return button(
        { class: "ow-rank", title },
        () => choose(labels),
        swatch(slots[first] ?? 0),
        h(
          "span",
          name === this.labels.name[first] ? { class: "ow-front" } : {},
          h("bdi", {}, name),
        ),
        h("b", {}, clock.length(own)),
        h("b", { class: "ow-muted" }, percent(own, whole)),
      );
    };
    const title = range ? `Range of ${clock.length(range[1] - range[0])}` : "Whole trace";
    const what = clock.axis.unit === "us" ? "Own time" : "Own cycles";
    const counted = (span: number) => this.labels.role[this.columns.label[span] ?? 0] !== "summary";
    const working = tracks.filter(({ spans }) => spans.some(counted));
    const summed =
      new Set(working.map(({ thread }) => thread)).size > 1 ? ", summed over tracks" : "";
    const lead = totals.length
      ? `${what} by name: ${clock.length(whole)}${summed}`
      : "Nothing ran here.";
    const more = totals.length - MOST_ROWS;
    const rest = clock.length(totals.slice(MOST_ROWS).reduce((sum, { own }) => sum + own, 0));
    return h(
      "section",
      { "aria-label": "Totals" },
      h("h4", {}, title),
      h("p", { class: "ow-muted ow-lead-in" }, lead),
      ...totals.slice(0, MOST_ROWS).map(row),
      more > 0 &&
        h("p", { class: "ow-muted" }, `${rest} in ${count(more, "smaller one")}: see .totals`),
    );
  }

  #facts(spot: Spot): Fact[] {
    const [{ clock }, { name, module, op, backend, nodes, role }] = [this.scene, this.labels];
    const [label, length] = [labelOf(spot), endOf(spot) - startOf(spot)];
    const [node, ...others] = nodes[label] ?? [];
    const rows: [string, string | undefined | false][] = [
      ["duration", clock.length(length)],
      ["start", clock.moment(startOf(spot), Math.min(length, clock.high - clock.low) / 100)],
      [
        "kernel",
        role[label] === "kernel" && titleOf(this.labels, label) !== name[label] && name[label],
      ],
      ["op", !module[label] && op[label] !== name[label] && op[label]],
      ["backend", backend[label]],
      ["node", node && node + (others.length ? ` and ${others.length} more` : "")],
      ["track", spot.track.name],
      [
        "note",
        role[label] === "summary" && "Not in totals: it covers time that other spans count.",
      ],
    ];
    return rows.filter((row): row is Fact => Boolean(row[1]));
  }
}

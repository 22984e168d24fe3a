/** The statistics of the tensor and of its slice. */

import { formatCount } from "../../shared/numbers";
import { button, h } from "../../shared/ui/dom";
import type { Statistic, TensorState, TensorSummary, ValueClass } from "./wire";

const STATISTICS: Statistic[] = ["min", "max", "mean", "std"];
const COUNTS: Record<ValueClass, string> = {
  nan: "NaN",
  posinf: "+∞",
  neginf: "−∞",
  zeros: "zeros",
  negative: "negative",
  positive: "positive",
};

/** `visit` is given the index of an element that the user wants to see. */
export function statisticsTable(tensor: TensorState, visit: (index: number[]) => void) {
  const { complex, against, whole, part } = tensor;
  // A complex number has no sign.
  const counts = (Object.keys(COUNTS) as ValueClass[]).filter(
    (name) => !complex || ["nan", "posinf", "zeros"].includes(name),
  );
  const row = (label: string, summary: TensorSummary) => {
    const cell = (name: Statistic | ValueClass, text: string, title: string, bad = false) => {
      const place = summary.places[name];
      const hint = { class: "ow-visit", title: `${title}\nGo to [${place?.join(", ")}]` };
      const inside = place ? button(hint, () => visit(place), text) : text;
      return h("td", { title, class: bad ? "ow-failed" : "", "data-figure": name }, inside);
    };
    const share = (n: number) => `${+((100 * n) / (summary.size || 1)).toPrecision(4)}%`;
    const { differing } = summary;
    return h(
      "tr",
      {},
      h("th", { scope: "row" }, label),
      h("td", {}, formatCount(summary.size)),
      ...STATISTICS.map((name) => {
        const [brief, exact] = summary.figures[name] ?? ["none", "No value is finite"];
        return cell(name, brief, exact);
      }),
      ...counts.map((name) => {
        const count = summary.counts[name];
        return cell(name, formatCount(count), share(count), !!summary.places[name]);
      }),
      differing !== null &&
        h("td", { title: share(differing), "data-figure": "differing" }, formatCount(differing)),
    );
  };
  const heading = (text: string, title = "") => h("th", { scope: "col", title }, text);
  const head = h(
    "tr",
    {},
    h("td"),
    heading("values"),
    ...STATISTICS.map((name) => heading(complex ? `${name} |z|` : name, "Of the finite values")),
    ...counts.map((name) => heading(complex && name === "posinf" ? "∞" : COUNTS[name])),
    against !== null && heading("differ", "By more than the tolerance"),
  );
  const body = h("tbody", {}, row(against === null ? "Tensor" : "Difference", whole));
  if (part) body.append(row("Slice", part));
  return h("table", { "aria-label": "Statistics" }, h("thead", {}, head), body);
}

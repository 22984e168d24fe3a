/** The statistics of the tensor and of its slice. */

import { button, h } from "../ui/dom";
import type { Count, Figure, Sight, Summary } from "./wire";

const FIGURES: Figure[] = ["min", "max", "mean", "std"];
const COUNTS: Record<Count, string> = {
  nan: "NaN",
  posinf: "+∞",
  neginf: "−∞",
  zeros: "zeros",
  negative: "negative",
  positive: "positive",
};

export const grouped = (count: number) => count.toLocaleString("en");

/** `visit` is given the index of an element that the user wants to see. */
export function figures(sight: Sight, visit: (index: number[]) => void): HTMLElement {
  const { complex, against, whole, part } = sight;
  // A complex number has no sign.
  const counts = (Object.keys(COUNTS) as Count[]).filter(
    (name) => !complex || ["nan", "posinf", "zeros"].includes(name),
  );
  const row = (label: string, summary: Summary) => {
    const cell = (name: Figure | Count, text: string, title: string, bad = false) => {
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
      h("td", {}, grouped(summary.size)),
      ...FIGURES.map((name) => {
        const [brief, exact] = summary.figures[name] ?? ["none", "No value is finite"];
        return cell(name, brief, exact);
      }),
      ...counts.map((name) => {
        const count = summary.counts[name];
        return cell(name, grouped(count), share(count), !!summary.places[name]);
      }),
      differing !== null &&
        h("td", { title: share(differing), "data-figure": "differing" }, grouped(differing)),
    );
  };
  const heading = (text: string, title = "") => h("th", { scope: "col", title }, text);
  const head = h(
    "tr",
    {},
    h("td"),
    heading("values"),
    ...FIGURES.map((name) => heading(complex ? `${name} |z|` : name, "Of the finite values")),
    ...counts.map((name) => heading(complex && name === "posinf" ? "∞" : COUNTS[name])),
    against !== null && heading("differ", "By more than the tolerance"),
  );
  const body = h("tbody", {}, row(against === null ? "Tensor" : "Difference", whole));
  if (part) body.append(row("Slice", part));
  return h("table", { "aria-label": "Statistics" }, h("thead", {}, head), body);
}

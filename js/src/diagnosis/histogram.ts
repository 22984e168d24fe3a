/** The float and the candidate's values of one tensor, counted. */

import { h } from "../ui/dom";
import { clamp, count } from "../util";
import { Axis, grid, key, Plot, path, skyline, text } from "./chart";
import type { Histogram, Tensor } from "./wire";
import { brief } from "./words";

/** What eight bits hold. A greater count spans several scales, and says nothing. */
const FEW_LEVELS = 256;
const COUNT = new Intl.NumberFormat("en", { notation: "compact" });

/** The whole range, and beside it the bulk if that is squeezed into a few bins. */
export function histograms({ whole, bulk, clip, levels, lost }: Tensor, signal: AbortSignal) {
  const ends = clip?.map(Number) ?? [];
  const range = clip ? `Clip range ${brief(clip[0])} to ${brief(clip[1])}` : "No fixed clip range";
  const note = lost ? `${lost.toLocaleString("en")} became NaN or infinite` : range;
  const keys = [key("ow-exact", "float"), key("ow-rounded", clip ? "quantized" : "candidate")];
  if (clip) keys.push(key("ow-clip", "clip"));
  const figures = [figure("Values", keys, note, whole, ends, signal)];
  if (bulk) {
    const share = Math.floor((100 * sum(bulk.exact)) / sum(whole.exact));
    const few = levels <= FEW_LEVELS ? `, now on ${count(levels, "level")}` : "";
    const held = `${share}% of the values${few}`;
    figures.push(figure("The bulk, close up", [], held, bulk, ends, signal));
  }
  return figures;
}

function sum(counts: number[]): number {
  return counts.reduce((a, b) => a + b, 0);
}

function figure(
  title: string,
  keys: HTMLElement[],
  note: string,
  { span: [low, high], exact, rounded }: Histogram,
  clip: number[],
  signal: AbortSignal,
): HTMLElement {
  let x = new Axis(low, high, 0, 1);
  const draw = (width: number, height: number) => {
    x = new Axis(low, high, 44, width - 14);
    // Counts are logarithmic and start under 1, so that a lone outlier still has a bar.
    const y = new Axis(-0.5, Math.log10(Math.max(10, ...exact, ...rounded)), height - 18, 6);
    // The clip range is often the span itself, but for rounding.
    const inside = clip.filter((end) => Math.abs(end - clamp(end, low, high)) < (high - low) / 1e3);
    return [
      ...grid(x, y, y.ticks(18, 1), (power) => COUNT.format(10 ** power)),
      path("ow-exact", skyline(x, y, exact.map(Math.log10))),
      path("ow-rounded", skyline(x, y, rounded.map(Math.log10))),
      path("ow-clip", inside.map((end) => `M${x.place(end)} ${y.start}V0`).join("")),
      ...x.ticks(42).map((tick) => text(x.place(tick), height - 8, brief(tick))),
    ];
  };
  const plot = new Plot(`${title}: a histogram from ${brief(low)} to ${brief(high)}`, draw, signal);
  const readout = h("p", { class: "ow-readout" }, note);
  plot.onHover((place) => {
    const width = (high - low) / exact.length;
    const bin = clamp(Math.floor((x.value(place ?? 0) - low) / width), 0, exact.length - 1);
    const [was, now] = [exact, rounded].map((counts) => counts[bin]?.toLocaleString("en"));
    const near = brief(low + (bin + 0.5) * width);
    readout.textContent = place === undefined ? note : `Near ${near}: ${was} in float, ${now} now`;
  });
  const caption = h("figcaption", {}, h("strong", {}, title), ...keys);
  return h("figure", {}, caption, plot.element, readout);
}

/** The float and the candidate's values of one tensor, counted. */

import {
  Axis,
  barOutline,
  gridLines,
  legendKey,
  SvgChart,
  svgPath,
  svgText,
} from "../../shared/chart/svg-chart";
import { at, clamp, pluralize } from "../../shared/collections";
import { h } from "../../shared/ui/dom";
import { formatTick } from "./format";
import type { Channels, InspectedTensor, WireHistogram } from "./wire";

/** What eight bits hold. A greater count spans several scales, and says nothing. */
const FEW_LEVELS = 256;
const COUNT = new Intl.NumberFormat("en", { notation: "compact" });

/** The whole range, and beside it the bulk if that is squeezed into a few bins. */
export function histograms(
  { whole, bulk, clip, levels, lost }: InspectedTensor,
  signal: AbortSignal,
) {
  const ends = clip?.map(Number) ?? [];
  const range = clip
    ? `Clip range ${formatTick(clip[0])} to ${formatTick(clip[1])}`
    : "No fixed clip range";
  const note = lost ? `${lost.toLocaleString("en")} became NaN or infinite` : range;
  const keys = [
    legendKey("ow-exact", "float"),
    legendKey("ow-rounded", clip ? "quantized" : "candidate"),
  ];
  if (clip) keys.push(legendKey("ow-clip", "clip"));
  const figures = [figure("Values", keys, note, whole, ends, signal)];
  if (bulk) {
    const share = Math.floor((100 * sum(bulk.exact)) / sum(whole.exact));
    const few = levels <= FEW_LEVELS ? `, now on ${pluralize(levels, "level")}` : "";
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
  { span: [low, high], exact, rounded }: WireHistogram,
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
      ...gridLines(x, y, y.ticks(18, 1), (power) => COUNT.format(10 ** power)),
      svgPath("ow-exact", barOutline(x, y, exact.map(Math.log10))),
      svgPath("ow-rounded", barOutline(x, y, rounded.map(Math.log10))),
      svgPath("ow-clip", inside.map((end) => `M${x.toPixel(end)} ${y.start}V0`).join("")),
      ...x.ticks(42).map((tick) => svgText(x.toPixel(tick), height - 8, formatTick(tick))),
    ];
  };
  const plot = new SvgChart(
    `${title}: a histogram from ${formatTick(low)} to ${formatTick(high)}`,
    draw,
    signal,
  );
  const readout = h("p", { class: "ow-readout" }, note);
  plot.onHover((place) => {
    const width = (high - low) / exact.length;
    const bin = clamp(Math.floor((x.toValue(place ?? 0) - low) / width), 0, exact.length - 1);
    const [was, now] = [exact, rounded].map((counts) => counts[bin]?.toLocaleString("en"));
    const near = formatTick(low + (bin + 0.5) * width);
    readout.textContent = place === undefined ? note : `Near ${near}: ${was} in float, ${now} now`;
  });
  const caption = h("figcaption", {}, h("strong", {}, title), ...keys);
  return h("figure", {}, caption, plot.element, readout);
}

const DECADES = 6;

export function channelChart(channels: Channels, signal: AbortSignal): HTMLElement {
  const { axis, count, step, worst, largest } = channels;
  const powers = (field: "errors" | "sizes") => channels[field].map((v) => Math.log10(Number(v)));
  const [errors, sizes] = [powers("errors"), powers("sizes")];
  const finite = [...errors, ...sizes].filter(Number.isFinite);
  const high = finite.length ? Math.max(...finite) + 0.1 : 0;
  const low = Math.max(high - DECADES, Math.floor(Math.min(high - 1, ...finite) - 0.2));
  const exact = Number(worst[1]) === 0;

  let x = new Axis(0, 1, 0, 1);
  const draw = (width: number, height: number) => {
    x = new Axis(-0.5, errors.length * step - 0.5, 44, width - 14);
    const y = new Axis(low, high, height - 18, 10);
    const tip = `M${x.toPixel(worst[0])} ${y.toPixel(Math.log10(Number(worst[1]))) - 2}l-4 -7h8z`;
    return [
      ...gridLines(x, y, y.ticks(18, 1), (power) => formatTick(10 ** power)),
      svgPath("ow-exact", barOutline(x, y, sizes)),
      svgPath("ow-rounded", barOutline(x, y, errors)),
      svgPath("ow-worst", exact ? "" : tip),
      ...x.ticks(42, 1).map((tick) => svgText(x.toPixel(tick), height - 8, `${tick}`)),
    ];
  };
  const first = exact ? "No error" : `Worst: channel ${worst[0]}, error ${formatTick(worst[1])}`;
  const other = exact || largest[0] !== worst[0];
  const note = other
    ? `${first}. Largest: ${largest[0]}`
    : `${first}, peak ${formatTick(largest[1])}`;
  const plot = new SvgChart(`Error in each of ${count} channels along axis ${axis}`, draw, signal);
  const readout = h("p", { class: "ow-readout", title: note }, note);
  plot.onHover((place) => {
    const bar = clamp(Math.floor((x.toValue(place ?? 0) + 0.5) / step), 0, errors.length - 1);
    const [from, to] = [bar * step, Math.min(count, (bar + 1) * step) - 1];
    const name = from === to ? `Channel ${from}:` : `Channels ${from} to ${to}: up to`;
    const [error, size] = [channels.errors, channels.sizes].map((list) =>
      formatTick(at(list, bar)),
    );
    readout.textContent = place === undefined ? note : `${name} error ${error}, size ${size}`;
  });
  const caption = h(
    "figcaption",
    {},
    h("strong", {}, `Channels, axis ${axis}`),
    legendKey("ow-exact", "size", "The root mean square of the float values"),
    legendKey("ow-rounded", "error", "The root mean square of the error"),
  );
  return h("figure", {}, caption, plot.element, readout);
}

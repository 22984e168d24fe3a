/** The charts of one tensor: histograms of its float and candidate values, and channel errors. */

import {
  barOutline,
  ChartAxis,
  gridLines,
  legendKey,
  logCountAxis,
  logCountGrid,
  SvgChart,
  svgPath,
  svgText,
} from "../../shared/chart/svg-chart";
import { at, sumOf } from "../../shared/collections";
import { clamp } from "../../shared/geometry";
import { formatCount, pluralize } from "../../shared/numbers";
import { h } from "../../shared/ui/dom";
import { formatTick } from "./format";
import type { Channels, InspectedTensor, WireHistogram } from "./wire";

/** More levels than 8 bits hold come from several scales, so their number is not shown. */
const FEW_LEVELS = 256;

/** Returns a histogram of the whole range, and a close-up if most values are in a few bins. */
export function histograms(tensor: InspectedTensor, signal: AbortSignal): HTMLElement[] {
  const { whole, bulk, clip, levels, lost } = tensor;
  const ends = clip?.map(Number) ?? [];
  const range = clip
    ? `Clip range ${formatTick(clip[0])} to ${formatTick(clip[1])}`
    : "No fixed clip range";
  const note = lost ? `${formatCount(lost)} became NaN or infinite` : range;
  const keys = [
    legendKey("ow-exact", "float"),
    legendKey("ow-rounded", clip ? "quantized" : "candidate"),
  ];
  if (clip) keys.push(legendKey("ow-clip", "clip"));
  const figures = [histogram("Values", keys, note, whole, ends, signal)];
  if (bulk) {
    const share = Math.floor((100 * sumOf(bulk.exact)) / sumOf(whole.exact));
    const few = levels <= FEW_LEVELS ? `, now on ${pluralize(levels, "level")}` : "";
    figures.push(
      histogram("The bulk, close up", [], `${share}% of the values${few}`, bulk, ends, signal),
    );
  }
  return figures;
}

function histogram(
  title: string,
  keys: HTMLElement[],
  note: string,
  { span: [low, high], exact, rounded }: WireHistogram,
  clip: number[],
  signal: AbortSignal,
): HTMLElement {
  let x = new ChartAxis(low, high);
  const draw = (width: number, height: number) => {
    x = new ChartAxis(low, high, 44, width - 14);
    const y = logCountAxis([...exact, ...rounded], height);
    // The clip range often equals the histogram's range, so a small rounding error is allowed.
    const inside = clip.filter((end) => Math.abs(end - clamp(end, low, high)) < (high - low) / 1e3);
    return [
      ...logCountGrid(x, y),
      svgPath("ow-exact", barOutline(x, y, exact.map(Math.log10))),
      svgPath("ow-rounded", barOutline(x, y, rounded.map(Math.log10))),
      svgPath("ow-clip", inside.map((end) => `M${x.toPixel(end)} ${y.start}V0`).join("")),
      ...x.ticks(42).map((tick) => svgText(x.toPixel(tick), height - 8, formatTick(tick))),
    ];
  };
  const label = `${title}: a histogram from ${formatTick(low)} to ${formatTick(high)}`;
  const describeBin = (pixel: number) => {
    const width = (high - low) / exact.length;
    const bin = clamp(Math.floor((x.toValue(pixel) - low) / width), 0, exact.length - 1);
    const [before, after] = [exact, rounded].map((counts) => formatCount(at(counts, bin)));
    return `Near ${formatTick(low + (bin + 0.5) * width)}: ${before} in float, ${after} now`;
  };
  return chartFigure(title, keys, new SvgChart(label, draw, signal), note, describeBin);
}

/** Puts a caption above a chart. Below it goes `note`, or `describe` of the pointer's x. */
function chartFigure(
  title: string,
  keys: HTMLElement[],
  chart: SvgChart,
  note: string,
  describe: (x: number) => string,
): HTMLElement {
  const readout = h("p", { class: "ow-readout ow-truncate", title: note }, note);
  chart.onHover((x) => (readout.textContent = x === undefined ? note : describe(x)));
  const caption = h("figcaption", {}, h("strong", {}, title), ...keys);
  return h("figure", {}, caption, chart.element, readout);
}

const DECADES = 6;

/** Charts each channel's error beside the size of its values, on a logarithmic axis. */
export function channelChart(channels: Channels, signal: AbortSignal): HTMLElement {
  const { axis, count, step, worst, largest } = channels;
  const powers = (field: "errors" | "sizes") => channels[field].map((v) => Math.log10(Number(v)));
  const [errors, sizes] = [powers("errors"), powers("sizes")];
  const finite = [...errors, ...sizes].filter(Number.isFinite);
  const high = finite.length ? Math.max(...finite) + 0.1 : 0;
  const low = Math.max(high - DECADES, Math.floor(Math.min(high - 1, ...finite) - 0.2));
  const exact = Number(worst[1]) === 0;

  let x = new ChartAxis(0, 1);
  const draw = (width: number, height: number) => {
    x = new ChartAxis(-0.5, errors.length * step - 0.5, 44, width - 14);
    const y = new ChartAxis(low, high, height - 18, 10);
    const tip = `M${x.toPixel(worst[0])} ${y.toPixel(Math.log10(Number(worst[1]))) - 2}l-4 -7h8z`;
    return [
      ...gridLines(x, y, y.ticks(18, 1), (power) => formatTick(10 ** power)),
      svgPath("ow-exact", barOutline(x, y, sizes)),
      svgPath("ow-rounded", barOutline(x, y, errors)),
      svgPath("ow-worst", exact ? "" : tip),
      ...x.ticks(42, 1).map((tick) => svgText(x.toPixel(tick), height - 8, `${tick}`)),
    ];
  };
  let note = exact ? "No error" : `Worst: channel ${worst[0]}, error ${formatTick(worst[1])}`;
  if (exact || largest[0] !== worst[0]) note += `. Largest: ${largest[0]}`;
  else note += `, peak ${formatTick(largest[1])}`;
  const describeBar = (pixel: number) => {
    const bar = clamp(Math.floor((x.toValue(pixel) + 0.5) / step), 0, errors.length - 1);
    const [from, to] = [bar * step, Math.min(count, (bar + 1) * step) - 1];
    const name = from === to ? `Channel ${from}:` : `Channels ${from} to ${to}: up to`;
    const error = formatTick(at(channels.errors, bar));
    return `${name} error ${error}, size ${formatTick(at(channels.sizes, bar))}`;
  };
  const keys = [
    legendKey("ow-exact", "size", "The root mean square of the float values"),
    legendKey("ow-rounded", "error", "The root mean square of the error"),
  ];
  const chart = new SvgChart(`Error in each of ${count} channels along axis ${axis}`, draw, signal);
  return chartFigure(`Channels, axis ${axis}`, keys, chart, note, describeBar);
}

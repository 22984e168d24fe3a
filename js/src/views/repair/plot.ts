/** Plots each candidate's accuracy against its size, with the target and the size limit. */

import { ChartAxis, gridLines, svgPath, svgText } from "../../shared/chart/svg-chart";
import { formatBytes, roundSignificant } from "../../shared/numbers";
import { svg } from "../../shared/ui/dom";
import type { Candidate, RepairReport } from "./wire";

export function stateOf({ chosen, misses }: Candidate): string {
  if (chosen) return "chosen";
  return misses ? "misses" : "meets";
}

export function drawPlot(
  report: RepairReport,
  width: number,
  height: number,
  pick: (index: number) => void,
): SVGElement[] {
  const { candidates, target, sizeLimit, unit } = report;
  const x = axisOver([...candidates.map(({ size }) => size), sizeLimit], 64, width - 16);
  const y = axisOver([...candidates.map(({ accuracy }) => accuracy), target], height - 22, 8);
  const marks = gridLines(x, y, y.ticks(28), (tick) => `${roundSignificant(tick, 4)}${unit}`);
  for (const tick of x.ticks(90)) {
    marks.push(svgText(x.toPixel(tick), height - 10, formatBytes(tick, 4)));
  }
  if (target !== null) {
    marks.push(svgPath("ow-target", `M${x.start} ${y.toPixel(target)}H${x.end}`));
    marks.push(svgText(x.start + 4, y.toPixel(target) - 8, "target", "start"));
  }
  if (sizeLimit !== null) {
    marks.push(svgPath("ow-limit", `M${x.toPixel(sizeLimit)} ${y.start}V${y.end}`));
    marks.push(svgText(x.toPixel(sizeLimit) + 4, y.end + 4, "size limit", "start"));
  }
  // The chosen one is drawn last, so that no other covers it.
  const order = [...candidates.entries()].sort(([, a], [, b]) => +a.chosen - +b.chosen);
  for (const [index, candidate] of order) {
    if (candidate.size === null || candidate.accuracy === null) continue;
    const [cx, cy] = [x.toPixel(candidate.size), y.toPixel(candidate.accuracy)];
    const point = svg(
      "g",
      { class: "ow-candidate", "data-state": stateOf(candidate) },
      svg("title", {}, candidate.change),
      svg("circle", { cx, cy, r: 9 }),
      svgText(cx, cy, `${index}`),
    );
    point.addEventListener("click", () => pick(index));
    marks.push(point);
  }
  return marks;
}

function axisOver(values: (number | null)[], start: number, end: number): ChartAxis {
  const known = values.filter((value) => value !== null);
  const [low, high] = known.length ? [Math.min(...known), Math.max(...known)] : [0, 1];
  const margin = 0.1 * (high - low || Math.abs(high) || 1);
  return new ChartAxis(low - margin, high + margin, start, end);
}

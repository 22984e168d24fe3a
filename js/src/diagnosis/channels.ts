/** Each channel's error, beside the size of its values. */

import { h } from "../ui/dom";
import { at, clamp } from "../util";
import { Axis, grid, key, Plot, path, skyline, text } from "./chart";
import type { Channels } from "./wire";
import { brief } from "./words";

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
    const tip = `M${x.place(worst[0])} ${y.place(Math.log10(Number(worst[1]))) - 2}l-4 -7h8z`;
    return [
      ...grid(x, y, y.ticks(18, 1), (power) => brief(10 ** power)),
      path("ow-exact", skyline(x, y, sizes)),
      path("ow-rounded", skyline(x, y, errors)),
      path("ow-worst", exact ? "" : tip),
      ...x.ticks(42, 1).map((tick) => text(x.place(tick), height - 8, `${tick}`)),
    ];
  };
  const first = exact ? "No error" : `Worst: channel ${worst[0]}, error ${brief(worst[1])}`;
  const other = exact || largest[0] !== worst[0];
  const note = other ? `${first}. Largest: ${largest[0]}` : `${first}, peak ${brief(largest[1])}`;
  const plot = new Plot(`Error in each of ${count} channels along axis ${axis}`, draw, signal);
  const readout = h("p", { class: "ow-readout", title: note }, note);
  plot.onHover((place) => {
    const bar = clamp(Math.floor((x.value(place ?? 0) + 0.5) / step), 0, errors.length - 1);
    const [from, to] = [bar * step, Math.min(count, (bar + 1) * step) - 1];
    const name = from === to ? `Channel ${from}:` : `Channels ${from} to ${to}: up to`;
    const [error, size] = [channels.errors, channels.sizes].map((list) => brief(at(list, bar)));
    readout.textContent = place === undefined ? note : `${name} error ${error}, size ${size}`;
  });
  const caption = h(
    "figcaption",
    {},
    h("strong", {}, `Channels, axis ${axis}`),
    key("ow-exact", "size", "The root mean square of the float values"),
    key("ow-rounded", "error", "The root mean square of the error"),
  );
  return h("figure", {}, caption, plot.element, readout);
}

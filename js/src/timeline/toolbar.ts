/** The timeline's menus and buttons. */

import { ZOOM_STEP } from "../gestures";
import { h, iconButton, picker } from "../ui/dom";
import { ICONS } from "../ui/icons";
import { popover } from "../ui/popover";
import { count, unique } from "../util";
import type { Moves } from "./steering";
import type { Timeline } from "./timeline";
import { type Columns, LEVELS, type Unit } from "./wire";

type Option = [value: string, text: string];

const ROWS = [1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 64, 128];
const CONTROLS: Option[] = [
  ["Zoom", "Ctrl+wheel, + and -, w and s"],
  ["Pan", "Drag, a and d, Shift+arrows"],
  ["Select a span", "Click, arrows"],
  ["Zoom to it", "Double click, z"],
  ["Select a range", "Drag on the axis, Shift+drag, m"],
  ["Search; next, previous", "/; n, p"],
  ["Whole trace, first view", "f, r"],
  ["Close a track, or all", "Click its name, c"],
  ["Clear", "Escape"],
];

/** Returns what brings the menus up to date. */
export function fillToolbar(timeline: Timeline, columns: Columns, moves: Moves): () => void {
  const { data, store, scene, frame } = timeline;
  const deepest = columns.row.reduce((most, row) => Math.max(most, row), 0) + 1;
  const depth = picker("Depth", (value) => store.set({ depth: Number(value) || value }));
  const colour = picker("Colour by", (colour_by) => store.set({ colour_by }));
  const axis = picker("Axis", (unit) => store.set({ unit: unit as Unit, range: null }));
  const run = picker("Run", (place) => {
    const chosen = scene.clock.axis.runs[Number(place)];
    if (chosen) moves.frame([chosen.start, chosen.end]);
    else moves.fit();
  });
  axis.element.hidden = data.axes.length < 2;
  colour.element.hidden = !data.labels.backend.some(Boolean) && store.get("colour_by") === "op";
  const help = () =>
    CONTROLS.map(([what, how]) => h("div", { class: "ow-item" }, what, h("kbd", {}, how)));
  frame.tools.before(
    h(
      "div",
      { class: "ow-cluster ow-menus" },
      ...[axis, run, depth, colour].map((menu) => menu.element),
    ),
  );
  frame.tools.prepend(
    iconButton("Zoom out", ICONS.zoomOut, () => moves.zoom(1 / ZOOM_STEP)),
    iconButton("Zoom in", ICONS.zoomIn, () => moves.zoom(ZOOM_STEP)),
    iconButton("Show the whole trace", ICONS.fit, () => moves.fit()),
    iconButton("Close or open all tracks", ICONS.groups, () => moves.toggleAll()),
    h("span", { class: "ow-divider" }),
    popover("Controls", ICONS.help, help),
  );

  let shown = "";
  return () => {
    const [{ clock }, wanted] = [scene, store.get("depth")];
    const { runs, unit } = clock.axis;
    const length = clock.high - clock.low;
    const place = runs.findIndex(
      ({ start, end }) => Math.min(end, clock.high) - Math.max(start, clock.low) > 0.9 * length,
    );
    const now = place >= 0 ? `${place}` : length >= clock.whole ? "all" : "some";
    const key = JSON.stringify([wanted, unit, now, store.get("colour_by")]);
    // Filling a menu would close it under the user's hand.
    if (key === shown) return;
    shown = key;
    const rows = unique([
      ...ROWS.filter((n) => n < deepest),
      ...(typeof wanted === "number" ? [wanted] : []),
    ]);
    const levels = LEVELS.map((level): Option => [level, `Down to ${level}s`]);
    depth.show([...levels, ...rows.map((n): Option => [`${n}`, count(n, "row")])], `${wanted}`);
    colour.show(
      [
        ["op", "Colour by op"],
        ["backend", "Colour by backend"],
      ],
      store.get("colour_by") ?? "op",
    );
    axis.show(
      [
        ["us", "Time"],
        ["cycles", "Cycles"],
      ],
      unit,
    );
    const each = runs.map(
      ({ name, start, end }, index): Option => [
        `${index}`,
        `${name}, ${clock.length(end - start)}`,
      ],
    );
    const between: Option[] = now === "some" ? [["some", "Go to a run"]] : [];
    run.show([...between, ["all", "All runs"], ...each], now);
    run.element.hidden = runs.length === 0;
  };
}

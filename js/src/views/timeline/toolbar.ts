/** The timeline's menus and buttons. */

import { ZOOM_STEP } from "../../shared/canvas/gestures";
import { pluralize, unique } from "../../shared/collections";
import { dropdown, h, icon, iconButton } from "../../shared/ui/dom";
import { ICONS } from "../../shared/ui/icons";
import { onKeys } from "../../shared/ui/keys";
import { popover } from "../../shared/ui/popover";
import type { TimelineActions } from "./input-bindings";
import { SpanMatches } from "./spans/matches";
import { labelOf } from "./spans/tracks";
import type { Timeline } from "./timeline";
import { LEVELS, type SpanColumns, type Unit } from "./wire";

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
export function fillToolbar(
  timeline: Timeline,
  columns: SpanColumns,
  moves: TimelineActions,
): () => void {
  const { data, store, scene, frame } = timeline;
  const deepest = columns.row.reduce((most, row) => Math.max(most, row), 0) + 1;
  const depth = dropdown("Depth", (value) => store.set({ depth: Number(value) || value }));
  const colour = dropdown("Colour by", (colour_by) => store.set({ colour_by }));
  const unitMenu = dropdown("Axis", (unit) => store.set({ unit: unit as Unit, range: null }));
  const run = dropdown("Run", (place) => {
    const chosen = scene.axis.info.runs[Number(place)];
    if (chosen) moves.frame([chosen.start, chosen.end]);
    else moves.fit();
  });
  unitMenu.element.hidden = data.axes.length < 2;
  colour.element.hidden = !data.labels.backend.some(Boolean) && store.get("colour_by") === "op";
  const help = () =>
    CONTROLS.map(([what, how]) => h("div", { class: "ow-item" }, what, h("kbd", {}, how)));
  frame.tools.before(
    h(
      "div",
      { class: "ow-cluster ow-menus" },
      ...[unitMenu, run, depth, colour].map((menu) => menu.element),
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
    const [{ axis }, wanted] = [scene, store.get("depth")];
    const { runs, unit } = axis.info;
    const length = axis.high - axis.low;
    const place = runs.findIndex(
      ({ start, end }) => Math.min(end, axis.high) - Math.max(start, axis.low) > 0.9 * length,
    );
    const now = place >= 0 ? `${place}` : length >= axis.whole ? "all" : "some";
    const key = JSON.stringify([wanted, unit, now, store.get("colour_by")]);
    // Filling a menu would close it under the user's hand.
    if (key === shown) return;
    shown = key;
    const rows = unique([
      ...ROWS.filter((n) => n < deepest),
      ...(typeof wanted === "number" ? [wanted] : []),
    ]);
    const levels = LEVELS.map((level): Option => [level, `Down to ${level}s`]);
    depth.show([...levels, ...rows.map((n): Option => [`${n}`, pluralize(n, "row")])], `${wanted}`);
    colour.show(
      [
        ["op", "Colour by op"],
        ["backend", "Colour by backend"],
      ],
      store.get("colour_by") ?? "op",
    );
    unitMenu.show(
      [
        ["us", "Time"],
        ["cycles", "Cycles"],
      ],
      unit,
    );
    const each = runs.map(
      ({ name, start, end }, index): Option => [
        `${index}`,
        `${name}, ${axis.formatDuration(end - start)}`,
      ],
    );
    const between: Option[] = now === "some" ? [["some", "Go to a run"]] : [];
    run.show([...between, ["all", "All runs"], ...each], now);
    run.element.hidden = runs.length === 0;
  };
}

export function spanSearch(timeline: Timeline) {
  const { scene, data, surface } = timeline;
  const names = { "aria-label": "Search", placeholder: "Search spans", spellcheck: "false" };
  const input = h("input", names);
  const tally = h("span", { class: "ow-count ow-muted", role: "status" });
  const isHit = () => scene.current !== undefined && scene.found?.has(labelOf(scene.current));

  const update = () => {
    const { found, tracks, current } = scene;
    stepper.hidden = !found;
    if (!found) return;
    const all = found.count(tracks);
    const place = current && isHit() && (found.rank(tracks, current) + 1).toLocaleString("en");
    tally.textContent = place ? `${place} of ${all.toLocaleString("en")}` : pluralize(all, "span");
  };
  const find = () => {
    scene.found = SpanMatches.of(data.labels, input.value);
    surface.repaint();
    update();
  };
  const step = (by: number) => () => {
    const { found, tracks, current, axis } = scene;
    const all = found?.count(tracks);
    if (!found || !all) return;
    const rank = found.rank(tracks, current ?? axis.low) + (by > 0 && !isHit() ? 0 : by);
    timeline.revealAndSelect(found.at(tracks, (rank + all) % all), true);
  };
  const [next, previous] = [step(1), step(-1)];
  const stepper = h(
    "div",
    { class: "ow-cluster", hidden: "" },
    iconButton("Previous match", ICONS.previous, previous),
    iconButton("Next match", ICONS.next, next),
    tally,
  );
  const leave = () => {
    input.value = "";
    find();
    surface.canvas.focus({ preventScroll: true });
  };
  input.addEventListener("input", find);
  onKeys(input, {
    Enter: next,
    "Shift+Enter": previous,
    ArrowDown: next,
    ArrowUp: previous,
    Escape: leave,
  });
  const box = h("label", { class: "ow-search" }, icon(ICONS.search), input);
  const keys = { "/": () => input.focus({ preventScroll: true }), n: next, p: previous };
  return { elements: [box, stepper], keys, update };
}

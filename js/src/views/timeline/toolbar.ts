/** The timeline's menus and buttons. */

import { zoomButtons } from "../../shared/canvas/gestures";
import { formatCount, pluralize } from "../../shared/numbers";
import { dropdown, h, ICONS, icon, iconButton, type MenuOption } from "../../shared/ui/dom";
import { onKeys } from "../../shared/ui/keys";
import { popover } from "../../shared/ui/popover";
import { SpanMatches } from "./spans/matches";
import { labelOf } from "./spans/tracks";
import type { Timeline } from "./timeline";
import { LEVELS, type Unit } from "./wire";

const ROWS = [1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 64, 128];
const COLOUR_OPTIONS = Object.entries({ op: "Colour by op", backend: "Colour by backend" });
const UNIT_OPTIONS = Object.entries({ us: "Time", cycles: "Cycles" });
const CONTROLS: [action: string, keys: string][] = [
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

/** Adds the menus and buttons, and returns a function that updates the menus. */
export function fillToolbar(timeline: Timeline): () => void {
  const { data, columns, store, scene, frame } = timeline;
  const deepest = columns.row.reduce((most, row) => Math.max(most, row), 0) + 1;
  const depth = dropdown("Depth", (value) => store.set({ depth: Number(value) || value }));
  const colour = dropdown("Colour by", (colour_by) => store.set({ colour_by }));
  const unitMenu = dropdown("Axis", (unit) => store.set({ unit: unit as Unit, range: null }));
  const run = dropdown("Run", (place) => {
    const chosen = scene.axis.info.runs[Number(place)];
    if (chosen) timeline.zoomTo([chosen.start, chosen.end]);
    else timeline.fit();
  });
  unitMenu.element.hidden = data.axes.length < 2;
  colour.element.hidden = !data.labels.backend.some(Boolean) && store.get("colour_by") === "op";
  const help = () =>
    CONTROLS.map(([what, how]) => h("div", { class: "ow-item" }, what, h("kbd", {}, how)));
  const menus = [unitMenu, run, depth, colour].map((menu) => menu.element);
  frame.tools.before(h("div", { class: "ow-cluster ow-menus" }, ...menus));
  const zoom = (factor: number) => timeline.zoom(factor);
  frame.tools.prepend(
    ...zoomButtons(zoom, "Show the whole trace", () => timeline.fit()),
    iconButton("Close or open all tracks", ICONS.groups, () => timeline.toggleTracks(scene.tracks)),
    h("span", { class: "ow-divider" }),
    popover("Controls", ICONS.help, help),
  );

  let shown = "";
  return () => {
    const { axis } = scene;
    const wanted = store.get("depth");
    const { runs, unit } = axis.info;
    const index = runs.findIndex(
      ({ start, end }) => Math.min(end, axis.high) - Math.max(start, axis.low) > 0.9 * axis.length,
    );
    let runShown = axis.length >= axis.whole ? "all" : "some";
    if (index >= 0) runShown = `${index}`;
    const key = JSON.stringify([wanted, unit, runShown, store.get("colour_by")]);
    // Refilling an open menu would close it, so the menus change only when they must.
    if (key === shown) return;
    shown = key;
    const rows = ROWS.filter((n) => n < deepest);
    if (typeof wanted === "number" && !rows.includes(wanted)) rows.push(wanted);
    const depths = LEVELS.map((level): MenuOption => [level, `Down to ${level}s`]);
    for (const n of rows) depths.push([`${n}`, pluralize(n, "row")]);
    depth.show(depths, `${wanted}`);
    colour.show(COLOUR_OPTIONS, store.get("colour_by") ?? "op");
    unitMenu.show(UNIT_OPTIONS, unit);
    const runOptions: MenuOption[] = [["all", "All runs"]];
    if (runShown === "some") runOptions.unshift(["some", "Go to a run"]);
    for (const [index, { name, start, end }] of runs.entries()) {
      runOptions.push([`${index}`, `${name}, ${axis.formatDuration(end - start)}`]);
    }
    run.show(runOptions, runShown);
    run.element.hidden = runs.length === 0;
  };
}

/** Makes the search box. Spans that do not match fade, and Enter steps through the others. */
export function spanSearch(timeline: Timeline) {
  const { scene, data, surface } = timeline;
  const names = { "aria-label": "Search", placeholder: "Search spans", spellcheck: "false" };
  const input = h("input", names);
  const tally = h("span", { class: "ow-count ow-muted", role: "status" });
  const isHit = () => scene.current !== undefined && scene.searched?.has(labelOf(scene.current));

  const update = () => {
    const { searched, tracks, current } = scene;
    stepper.hidden = !searched;
    if (!searched) return;
    const all = searched.count(tracks);
    const place = current && isHit() && (searched.rank(tracks, current) + 1).toLocaleString("en");
    tally.textContent = place ? `${place} of ${formatCount(all)}` : pluralize(all, "span");
  };
  const find = () => {
    scene.searched = SpanMatches.of(data.labels, input.value);
    surface.repaint();
    update();
  };
  const step = (by: number) => () => {
    const { searched, tracks, current, axis } = scene;
    const all = searched?.count(tracks);
    if (!searched || !all) return;
    const rank = searched.rank(tracks, current ?? axis.low) + (by > 0 && !isHit() ? 0 : by);
    const span = searched.at(tracks, (rank + all) % all);
    if (span) scene.magnify(span);
    timeline.revealAndSelect(span);
  };
  const [next, previous] = [step(1), step(-1)];
  const back = iconButton("Previous match", ICONS.previous, previous);
  const forward = iconButton("Next match", ICONS.next, next);
  const stepper = h("div", { class: "ow-cluster", hidden: "" }, back, forward, tally);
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

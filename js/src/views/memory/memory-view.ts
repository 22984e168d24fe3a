/** The memory plan of a program: which arena is shown, the selection and the panel. */

import { type Gestures, onGestures, ZOOM_STEP } from "../../shared/canvas/gestures";
import { CanvasSurface } from "../../shared/canvas/surface";
import { at } from "../../shared/collections";
import {
  type FactRow,
  factSection,
  formatBytes,
  formatExactBytes,
  rankedSection,
} from "../../shared/frame/sections";
import type { ViewFrame } from "../../shared/frame/view-frame";
import { dropdown, h, iconButton } from "../../shared/ui/dom";
import { ICONS } from "../../shared/ui/icons";
import { onKeys } from "../../shared/ui/keys";
import { ArenaPlot } from "./arena-plot";
import type { WireArena, WireMemory, WireSheet, WireTensor } from "./wire";

const HINT =
  "Click the strip to see what is live at another instruction. Ctrl and the wheel zoom, " +
  "a drag pans, and the arrow keys step through the tensors.";

function factsOf({ bytes, offset, first, last, facts }: WireTensor): FactRow[] {
  const lifetime = first === last ? `instruction ${first}` : `instructions ${first} to ${last}`;
  const place = offset.toLocaleString("en");
  return [...facts, ["size", formatExactBytes(bytes)], ["offset", place], ["lifetime", lifetime]];
}

export function showMemory(data: WireMemory, frame: ViewFrame): void {
  const { store, signal } = frame;
  let sheet: WireSheet | undefined;
  let plot: ArenaPlot | undefined;
  let chosen: WireTensor[] = [];
  let step = 0;
  /** The selection that `chosen` stands for. One node may make several tensors. */
  let answered = "";

  const paint = () => plot?.paint(frame.theme, chosen, step);
  const surface = new CanvasSurface(() => frame.showTooltip(), paint, signal);
  const { canvas } = surface;
  const message = h("p", { class: "ow-message" });
  const summary = h("span");
  const methods = dropdown("Method", (method) => store.set({ method, selected: [] }));
  const arenas = dropdown("Arena", (id) => {
    frame.keep({ arena: Number(id) });
    open(sheet?.arenas.find((arena) => arena.id === Number(id)));
    choose();
  });

  function open(arena?: WireArena): void {
    plot = arena && new ArenaPlot(arena, surface);
    step = arena?.peak ?? 0;
    const all = sheet?.arenas ?? [];
    arenas.show(
      all.map(({ id, size: bytes }) => [`${id}`, `Arena ${id}, ${formatBytes(bytes)}`]),
      `${arena?.id}`,
    );
    arenas.element.hidden = all.length < 2;
    surface.element.hidden = !arena;
    message.hidden = Boolean(arena);
    summary.textContent = arena?.summary ?? "";
    canvas.ariaLabel = `Memory plan. ${summary.textContent}. ${HINT}`;
  }

  function show(): void {
    surface.repaint();
    if (!plot) {
      frame.showDetails(canvas);
      return;
    }
    const { tensors, live, peak } = plot.arena;
    const rank = (title: string, listed: WireTensor[], whole: number) => {
      const entries = listed.map((tensor) => ({ ...tensor, choose: () => choose(tensor) }));
      return rankedSection(title, entries, whole);
    };
    const where = step === peak ? "the peak" : `instruction ${step}`;
    const moment = factSection(`${formatBytes(at(live, step))} live at ${where}`, [
      ["instruction", `${step}: ${sheet?.steps[step]}`],
    ]);
    const present = tensors.filter(({ first, last }) => first <= step && step <= last);
    const [only] = chosen;
    const idle = store.get("selected")?.length ? "The selection has no tensor in the plan." : HINT;
    frame.showDetails(
      canvas,
      chosen.length > 1 && rank("Selected", chosen, plot.arena.size),
      only !== undefined && chosen.length === 1 && factSection(only.name, factsOf(only)),
      moment,
      rank("Live tensors", present, at(live, step)),
      !only && h("section", {}, h("p", { class: "ow-muted" }, idle)),
    );
  }

  function mark(tensors: WireTensor[]): void {
    chosen = tensors;
    const [tensor] = tensors;
    if (tensor) {
      plot?.time.reveal(tensor.first, tensor.last + 1);
      plot?.offset.reveal(tensor.offset, tensor.offset + tensor.bytes);
    }
    show();
  }

  function choose(tensor?: WireTensor): void {
    const selected = tensor?.node ? [tensor.node] : [];
    answered = JSON.stringify([store.get("method"), selected]);
    store.set({ selected });
    mark(tensor ? [tensor] : []);
  }

  function follow(): void {
    const [method, ids] = [store.get("method"), store.get("selected") ?? []];
    if (answered === JSON.stringify([method, ids])) return;
    answered = JSON.stringify([method, ids]);
    if (sheet?.method !== method) {
      sheet = data.sheets.find((other) => other.method === method) ?? at(data.sheets, 0);
      methods.element.value = method;
      message.textContent = sheet.empty;
      frame.showLegend(sheet.legend, sheet.notes);
      open(sheet.arenas.find(({ id }) => id === frame.kept.arena) ?? sheet.arenas[0]);
    }
    const wanted = new Set<string | null>(ids);
    const marks = (t: WireTensor) => wanted.has(t.node) || t.related.some((id) => wanted.has(id));
    const holder = [plot?.arena, ...sheet.arenas].find((arena) => arena?.tensors.some(marks));
    if (holder && holder !== plot?.arena) open(holder);
    mark(holder?.tensors.filter(marks) ?? []);
  }

  const keys = bindPanAndZoom(frame, surface, () => plot, {
    click(x, y) {
      const picked = plot?.stepAt(x, y);
      step = picked ?? step;
      if (picked === undefined) choose(plot?.tensorAt(x, y));
      else show();
    },
    hover(x, y) {
      const [tensor, moment] = [plot?.tensorAt(x, y), plot?.stepAt(x, y)];
      canvas.style.cursor = tensor || moment !== undefined ? "pointer" : "";
      if (plot && moment !== undefined) {
        const live = `${formatBytes(at(plot.arena.live, moment))} live`;
        return frame.showTooltip([live, `instruction ${moment}: ${sheet?.steps[moment]}`], x, y);
      }
      frame.showTooltip(
        tensor && [tensor.name, ...factsOf(tensor).map((fact) => fact.join(": "))],
        x,
        y,
      );
    },
  });
  const walk = (by: number) => () => {
    const [tensors, [current]] = [plot?.arena.tensors ?? [], chosen];
    const next = tensors[current ? tensors.indexOf(current) + by : 0];
    if (next) choose(next);
  };
  onKeys(canvas, {
    ...keys,
    ...{ ArrowRight: walk(1), ArrowDown: walk(1), ArrowLeft: walk(-1), ArrowUp: walk(-1) },
    Escape: () => chosen.length > 0 && choose(),
  });

  const names = data.sheets.map(({ method }) => method).sort();
  methods.show(
    names.map((name) => [name, name]),
    store.get("method"),
  );
  methods.element.hidden = names.length < 2;
  frame.heading.append(h("strong", {}, data.name), methods.element, arenas.element, summary);
  frame.stage.append(surface.element, message);
  frame.onTheme = () => surface.repaint();
  // A canvas has no elements, so tests ask where things are drawn.
  const probe = () =>
    plot?.arena.tensors.map((t) => ({ node: t.node, ...plot?.rectOf(t), on: chosen.includes(t) }));
  Object.assign(frame.element, { probe });
  store.watch(["method", "selected"], follow, signal);
}

const PAN_STEP = 60;

/** Returns the keys' actions. */
export function bindPanAndZoom(
  frame: ViewFrame,
  surface: CanvasSurface,
  current: () => ArenaPlot | undefined,
  pointer: Pick<Gestures, "click" | "hover">,
) {
  const change = <Result>(act: (plot: ArenaPlot) => Result) => {
    const plot = current();
    frame.showTooltip();
    surface.repaint();
    return plot && act(plot);
  };
  const pan = (dx: number, dy: number) =>
    change(({ time, offset }) => [time.pan(dx), offset.pan(dy)].includes(true)) ?? false;
  const zoom = (factor: number, x?: number, y?: number) =>
    change(({ time, offset }) => {
      // Over an axis, only that axis zooms.
      const [onOffsets, onTime] = [x !== undefined && x < time.start, (y ?? 0) > offset.start];
      const onStrip = y !== undefined && y < offset.end;
      if (!onOffsets) time.zoom(factor, x);
      if (!onTime && !onStrip) offset.zoom(factor, y);
    });
  const fit = () => change(({ time, offset }) => [time.fit(), offset.fit()]);
  const [zoomIn, zoomOut] = [() => zoom(ZOOM_STEP), () => zoom(1 / ZOOM_STEP)];
  const moves = { drag: pan, scroll: (dx: number, dy: number) => pan(-dx, -dy), zoom };
  const gestures = { ...pointer, ...moves, leave: () => frame.showTooltip() };
  onGestures(surface.canvas, gestures, frame.ownsWheel, frame.signal);
  frame.tools.prepend(
    iconButton("Zoom out", ICONS.zoomOut, zoomOut),
    iconButton("Zoom in", ICONS.zoomIn, zoomIn),
    iconButton("Show the whole arena", ICONS.fit, fit),
    h("span", { class: "ow-divider" }),
  );
  return {
    ...{ "+": zoomIn, "=": zoomIn, "-": zoomOut, f: fit, Home: fit },
    "Shift+ArrowLeft": () => pan(PAN_STEP, 0),
    "Shift+ArrowRight": () => pan(-PAN_STEP, 0),
    "Shift+ArrowUp": () => pan(0, PAN_STEP),
    "Shift+ArrowDown": () => pan(0, -PAN_STEP),
  };
}

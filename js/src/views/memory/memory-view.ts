/** The memory view: it picks the method and the arena, and handles selection and input. */

import { onGestures, panAndZoomKeys, zoomButtons } from "../../shared/canvas/gestures";
import { CanvasSurface } from "../../shared/canvas/surface";
import { at } from "../../shared/collections";
import { type FactRow, factSection, noteSection, sizeSection } from "../../shared/frame/sections";
import type { ViewFrame } from "../../shared/frame/view-frame";
import { formatBytes, formatCount, formatExactBytes } from "../../shared/numbers";
import { dropdown, h, type MenuOption } from "../../shared/ui/dom";
import { listKeys, onKeys } from "../../shared/ui/keys";
import type { StorageTraits } from "../size-and-memory";
import { ArenaPlot } from "./arena-plot";
import type { WireArena, WireMemory, WireSheet, WireTensor } from "./wire";

const HINT =
  "Click the strip to see what is live at another instruction. Ctrl and the wheel zoom, " +
  "a drag pans, and the arrow keys step through the tensors.";

function factsOf({ bytes, offset, first, last, facts }: WireTensor): FactRow[] {
  const lifetime = first === last ? `instruction ${first}` : `instructions ${first} to ${last}`;
  const size = formatExactBytes(bytes);
  return [...facts, ["size", size], ["offset", formatCount(offset)], ["lifetime", lifetime]];
}

export function showMemory(data: WireMemory, frame: ViewFrame<StorageTraits>): void {
  const { store, signal } = frame;
  let sheet: WireSheet | undefined;
  let plot: ArenaPlot | undefined;
  let chosen: WireTensor[] = [];
  let step = 0;

  const paint = () => plot?.paint(frame.theme, chosen, step);
  const surface = new CanvasSurface(() => frame.hideTooltip(), paint, signal);
  const { canvas } = surface;
  const message = h("p", { class: "ow-message" });
  const summary = h("span");
  const methods = dropdown("Method", (method) => store.set({ method, selected: [] }));
  const arenas = dropdown("Arena", (id) => {
    store.saveState({ arena: Number(id) });
    open(sheet?.arenas.find((arena) => arena.id === Number(id)));
    choose();
  });

  function open(arena?: WireArena): void {
    plot = arena && new ArenaPlot(arena, surface);
    step = arena?.peak ?? 0;
    const all = sheet?.arenas ?? [];
    const options = all.map(
      ({ id, size }): MenuOption => [`${id}`, `Arena ${id}, ${formatBytes(size)}`],
    );
    arenas.show(options, `${arena?.id}`);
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
      return sizeSection(title, entries, whole);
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
      !only && noteSection(idle),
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
    frame.select(store.get("method"), tensor?.node ? [tensor.node] : []);
    mark(tensor ? [tensor] : []);
  }

  function showSelection(method: string, ids: string[]): void {
    if (sheet?.method !== method) {
      sheet = data.sheets.find((other) => other.method === method) ?? at(data.sheets, 0);
      methods.element.value = method;
      message.textContent = sheet.empty;
      frame.showLegend(sheet.legend, sheet.notes);
      open(sheet.arenas.find(({ id }) => id === store.get("_state").arena) ?? sheet.arenas[0]);
    }
    const wanted = new Set<string | null>(ids);
    const marks = (t: WireTensor) => wanted.has(t.node) || t.related.some((id) => wanted.has(id));
    const holder = [plot?.arena, ...sheet.arenas].find((arena) => arena?.tensors.some(marks));
    if (holder && holder !== plot?.arena) open(holder);
    mark(holder?.tensors.filter(marks) ?? []);
  }

  function click(x: number, y: number): void {
    const clickedStep = plot?.stepAt(x, y);
    step = clickedStep ?? step;
    if (clickedStep === undefined) choose(plot?.tensorAt(x, y));
    else show();
  }

  function hover(x: number, y: number): void {
    const tensor = plot?.tensorAt(x, y);
    const index = plot?.stepAt(x, y);
    canvas.style.cursor = tensor || index !== undefined ? "pointer" : "";
    if (plot && index !== undefined) {
      const title = `${formatBytes(at(plot.arena.live, index))} live`;
      frame.showTooltip(x, y, title, [[`instruction ${index}`, `${sheet?.steps[index]}`]]);
    } else if (tensor) frame.showTooltip(x, y, tensor.name, factsOf(tensor));
    else frame.hideTooltip();
  }

  function selectNext(by: number): void {
    const tensors = plot?.arena.tensors ?? [];
    const next = tensors[chosen[0] ? tensors.indexOf(chosen[0]) + by : 0];
    if (next) choose(next);
  }

  const leave = () => frame.hideTooltip();
  /** Returns the plot, for a move after which it must be painted again. */
  const movePlot = () => {
    frame.hideTooltip();
    surface.repaint();
    return plot;
  };
  const drag = (dx: number, dy: number) => movePlot()?.pan(dx, dy) ?? false;
  const scroll = (dx: number, dy: number) => drag(-dx, -dy);
  const zoom = (factor: number, x?: number, y?: number) => movePlot()?.zoom(factor, x, y);
  const fit = () => movePlot()?.fit();
  onGestures(canvas, { click, hover, leave, drag, scroll, zoom }, frame.ownsWheel, signal);
  onKeys(canvas, {
    ...panAndZoomKeys(drag, zoom),
    ...listKeys(selectNext),
    f: fit,
    Home: fit,
    Escape: () => chosen.length > 0 && choose(),
  });
  const divider = h("span", { class: "ow-divider" });
  frame.tools.prepend(...zoomButtons(zoom, "Show the whole arena", fit), divider);

  const names = data.sheets.map(({ method }) => method).sort();
  methods.show(names, store.get("method"));
  methods.element.hidden = names.length < 2;
  frame.heading.append(h("strong", {}, data.name), methods.element, arenas.element, summary);
  frame.stage.append(surface.element, message);
  frame.onTheme = () => surface.repaint();
  // A canvas has no elements, so tests call `probe()` to learn where tensors are drawn.
  const probe = () =>
    plot?.arena.tensors.map((t) => ({ node: t.node, ...plot?.rectOf(t), on: chosen.includes(t) }));
  Object.assign(frame.element, { probe });
  frame.watchSelection(showSelection);
}

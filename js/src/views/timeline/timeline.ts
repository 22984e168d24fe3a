/** Keeps the scene, the details panel and the model's traits consistent. */

import { CanvasSurface } from "../../shared/canvas/surface";
import { at, unique } from "../../shared/collections";
import { noteSection } from "../../shared/frame/sections";
import type { ViewFrame } from "../../shared/frame/view-frame";
import { h } from "../../shared/ui/dom";
import { debounce } from "../../shared/widget/lifecycle";
import type { Store } from "../../shared/widget/store";
import { TimelineDetails } from "./details";
import { TimelinePainter } from "./draw/painter";
import { TimelineScene } from "./scene";
import { SpanMatches } from "./spans/matches";
import { labelOf, type SpanRef, type Track, tracksOf } from "./spans/tracks";
import { TimeAxis } from "./time-axis";
import type { Interval, SpanColumns, TimelineTraits, WireTrace } from "./wire";

const HINT =
  "Drag on the axis, or with Shift, to select a range. Ctrl and the wheel zoom, a drag pans, " +
  "and the arrow keys step through the spans.";
const TWO_AXES = "Tracks that are counted in cycles have an axis of their own, in the Axis menu.";

export class Timeline {
  readonly scene: TimelineScene;
  readonly surface: CanvasSurface;
  readonly details: TimelineDetails;
  /** Called when the tracks, the camera or the current span may have changed. */
  onChange = () => {};
  readonly #message = h("p", { class: "ow-message", hidden: "" });
  readonly #saveSoon: () => void;
  readonly store: Store<TimelineTraits>;

  constructor(
    readonly data: WireTrace,
    readonly columns: SpanColumns,
    readonly frame: ViewFrame<TimelineTraits>,
  ) {
    const { store, signal } = frame;
    this.store = store;
    this.#saveSoon = debounce(() => this.#save(), 200, signal);
    const { closed, window: [unit, ...window] = [] } = store.get("_state");
    const scene = new TimelineScene(this.#makeAxis());
    this.scene = scene;
    scene.closed = new Set(closed);
    if (unit === scene.axis.info.unit) scene.axis.zoomTo(window as Interval, 0);
    let sized = false;
    const resized = () => {
      scene.layOut();
      // The initial selection can be revealed only once the canvas has a size.
      if (!sized && scene.current && !unit) scene.magnify(scene.current);
      sized = true;
    };
    this.surface = new CanvasSurface(resized, () => painter.paint(frame.theme), signal, scene);
    const { canvas, element } = this.surface;
    const painter = new TimelinePainter(this.surface, scene, data.labels);
    this.details = new TimelineDetails(scene, data.labels, columns);
    canvas.ariaLabel = `Timeline. ${HINT}`;
    frame.stage.append(element, this.#message);
    frame.onTheme = () => this.surface.repaint();

    store.watch(["unit", "depth"], () => this.#loadTracks(), signal);
    store.watch(["colour_by"], () => this.#readColours(), signal);
    store.watch(["range"], () => this.#readRange(), signal);
    frame.watchSelection((method, ids) => this.#showSelection(method, ids));
  }

  /** Moves the content by some pixels. Returns false if it could not move. */
  pan(dx: number, dy: number): boolean {
    const movedX = dx !== 0 && this.scene.axis.pan(dx);
    const movedY = this.scene.scrollBy(-dy);
    this.moved();
    return movedX || movedY;
  }

  zoom(factor: number, x?: number): void {
    this.scene.axis.zoom(factor, x);
    this.moved();
  }

  zoomTo(interval: Interval, margin?: number): void {
    this.scene.axis.zoomTo(interval, margin);
    this.moved();
  }

  fit(): void {
    this.zoomTo([0, this.scene.axis.whole]);
  }

  /** Closes the tracks if any of them is open, and otherwise opens them. */
  toggleTracks(tracks: Track[]): void {
    const { closed } = this.scene;
    const anyOpen = tracks.some(({ id }) => !closed.has(id));
    for (const { id } of tracks) {
      if (anyOpen) closed.add(id);
      else closed.delete(id);
    }
    this.scene.layOut();
    this.moved();
  }

  /** Repaints and saves the view. Call it after moving the axis, or opening or closing tracks. */
  moved(): void {
    this.frame.hideTooltip();
    this.surface.repaint();
    this.#saveSoon();
  }

  #save(): void {
    const { axis, closed } = this.scene;
    this.store.saveState({ window: [axis.info.unit, axis.low, axis.high], closed: [...closed] });
    this.onChange();
  }

  /** Selects a span and its nodes, or nothing. */
  select(span?: SpanRef): void {
    this.scene.current = span;
    this.#selectLabels(span ? [labelOf(span)] : []);
  }

  /** Selects a span, and moves the view to it if it is not visible. */
  revealAndSelect(span: SpanRef | undefined): void {
    if (!span) return;
    this.scene.reveal(span);
    this.select(span);
    this.moved();
  }

  setRange(range?: Interval): void {
    const [start = 0, end = 0] = (range ?? []).map((time) => Math.round(time) / this.data.ticks);
    this.store.set({ range: start < end ? [start, end] : null });
    this.#readRange();
  }

  #makeAxis(): TimeAxis {
    const { axes, ticks } = this.data;
    const info = axes.find(({ unit }) => unit === this.store.get("unit")) ?? at(axes, 0);
    const axis = new TimeAxis(info, ticks);
    axis.zoomTo(info.first);
    return axis;
  }

  #loadTracks(): void {
    const { scene, store } = this;
    if (scene.axis.info.unit !== store.get("unit")) scene.axis = this.#makeAxis();
    scene.tracks = tracksOf(this.data, this.columns, scene.axis.info.unit, store.get("depth"));
    scene.current = undefined;
    scene.layOut();
    this.#message.textContent =
      "The trace has no spans at this level. Pick a finer one under Depth.";
    this.#message.hidden = scene.tracks.length > 0;
    this.surface.element.hidden = scene.tracks.length === 0;
    this.#show();
  }

  #readColours(): void {
    const { colours, notes, axes } = this.data;
    const { slots = [], legend = [] } = colours[this.store.get("colour_by") ?? "op"] ?? {};
    this.scene.slots = slots;
    this.frame.showLegend(legend, axes.length > 1 ? [TWO_AXES, ...notes] : notes);
    this.#show();
  }

  #readRange(): void {
    const range = this.store.get("range");
    const { ticks } = this.data;
    this.scene.range = range
      ? [Math.round(range[0] * ticks), Math.round(range[1] * ticks)]
      : undefined;
    this.#show();
  }

  #selectLabels(chosen: number[]): void {
    const { labels, methods } = this.data;
    const first = chosen.find((label) => labels.nodes[label]?.length);
    const method =
      methods.find((name) => name === labels.method[first ?? -1]) ?? this.store.get("method");
    const ours = chosen.filter((label) => labels.method[label] === method);
    const selected = unique(ours.flatMap((label) => labels.nodes[label] ?? []));
    const wanted = new Set(chosen);
    this.scene.selected = chosen.length
      ? new SpanMatches(labels, (label) => wanted.has(label))
      : undefined;
    this.frame.select(method, selected);
    this.#show();
  }

  #showSelection(method: string, ids: string[]): void {
    const { scene } = this;
    const { labels } = this.data;
    const wanted = new Set(ids);
    const runsNode = (label: number) =>
      labels.method[label] === method && !!labels.nodes[label]?.some((id) => wanted.has(id));
    const isItsKernel = (label: number) => labels.role[label] === "kernel" && runsNode(label);
    scene.selected = ids.length ? new SpanMatches(labels, runsNode) : undefined;
    // A delegate's call also covers the node, but the kernel inside the call is more specific.
    const kernels = scene.selected && new SpanMatches(labels, isItsKernel);
    const longest =
      kernels?.longestLabel(scene.tracks) ?? scene.selected?.longestLabel(scene.tracks);
    const shown = longest === undefined ? undefined : new SpanMatches(labels, (n) => n === longest);
    scene.current = shown && this.#firstVisible(shown);
    if (scene.current && scene.width) {
      scene.magnify(scene.current);
      this.moved();
    }
    this.#show();
  }

  /** Returns the first match from the left edge of the view on, or else the last match. */
  #firstVisible(matches: SpanMatches): SpanRef | undefined {
    const { tracks, axis } = this.scene;
    const count = matches.count(tracks);
    if (!count) return undefined;
    return matches.at(tracks, Math.min(matches.rank(tracks, axis.low), count - 1));
  }

  #show(): void {
    const { current, selected: marked, tracks } = this.scene;
    const absent = marked?.count(tracks) === 0;
    const chooseName = (labels: number[]) => {
      this.scene.current = undefined;
      this.#selectLabels(labels);
    };
    this.frame.showDetails(
      this.surface.canvas,
      current !== undefined && this.details.spanSection(current),
      absent && noteSection("No span here is linked to the selected nodes."),
      tracks.length > 0 && this.details.totalsSection(chooseName),
      !current && noteSection(HINT),
    );
    this.surface.repaint();
    this.onChange();
  }
}

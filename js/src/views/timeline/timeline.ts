/** Keeps the scene, the panel and the model's traits in step. */

import { CanvasSurface } from "../../shared/canvas/surface";
import { at } from "../../shared/collections";
import type { ViewFrame } from "../../shared/frame/view-frame";
import { h } from "../../shared/ui/dom";
import type { Store } from "../../shared/widget/store";
import { noteSection, TimelineDetails } from "./details";
import { TimelinePainter } from "./draw/painter";
import { TimelineScene } from "./scene";
import { SpanMatches } from "./spans/matches";
import { labelOf, type SpanRef, tracksOf } from "./spans/tracks";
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
  /** The selection that the scene's marks stand for. */
  #answered = "";
  #saving = 0;

  constructor(
    readonly data: WireTrace,
    private readonly columns: SpanColumns,
    readonly frame: ViewFrame,
    readonly store: Store<TimelineTraits>,
  ) {
    const { signal } = frame;
    const { closed, window: [unit, ...window] = [] } = store.get("_state");
    const scene = new TimelineScene(this.#makeAxis());
    this.scene = scene;
    scene.closed = new Set(closed);
    if (unit === scene.axis.info.unit) scene.axis.frame(window as Interval, 0);
    let sized = false;
    const resized = () => {
      Object.assign(scene, { width: camera.width, height: camera.height });
      scene.layOut();
      // Until now there was no telling what is in sight.
      if (!sized && scene.current && !unit) scene.reveal(scene.current, true);
      sized = true;
    };
    this.surface = new CanvasSurface(resized, () => painter.paint(frame.theme), signal);
    const { camera, canvas, element } = this.surface;
    const painter = new TimelinePainter(this.surface, scene, data.labels);
    this.details = new TimelineDetails(scene, data.labels, columns);
    canvas.ariaLabel = `Timeline. ${HINT}`;
    frame.stage.append(element, this.#message);
    frame.onTheme = () => this.surface.repaint();
    signal.addEventListener("abort", () => clearTimeout(this.#saving));
    store.watch(["unit", "depth"], () => this.#loadTracks(), signal);
    store.watch(["colour_by"], () => this.#readColours(), signal);
    store.watch(["range"], () => this.#readRange(), signal);
    store.watch(["method", "selected"], () => this.#readSelection(), signal);
  }

  /** Call after moving the camera, or opening or closing tracks. */
  moved(): void {
    this.frame.showTooltip();
    this.surface.repaint();
    clearTimeout(this.#saving);
    this.#saving = window.setTimeout(() => {
      const { axis, closed } = this.scene;
      const window: TimelineTraits["_state"]["window"] = [axis.info.unit, axis.low, axis.high];
      this.store.set({ _state: { ...this.store.get("_state"), window, closed: [...closed] } });
      this.onChange();
    }, 200);
  }

  /** Selects a span and its nodes, or nothing. */
  select(span?: SpanRef): void {
    this.scene.current = span;
    this.#selectLabels(span ? [labelOf(span)] : []);
  }

  /** Selects a span that may be out of sight. */
  revealAndSelect(span: SpanRef | undefined, legible = false): void {
    if (!span) return;
    this.scene.reveal(span, legible);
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
    axis.frame(info.first);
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
    const [range, { ticks }] = [this.store.get("range"), this.data];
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
    const selected = [...new Set(ours.flatMap((label) => labels.nodes[label] ?? []))];
    const wanted = new Set(chosen);
    this.scene.marked = chosen.length
      ? new SpanMatches(labels, (label) => wanted.has(label))
      : undefined;
    this.#answered = JSON.stringify([method, selected]);
    this.store.set({ method, selected });
    this.#show();
  }

  #readSelection(): void {
    const [{ scene, store }, { labels }] = [this, this.data];
    const [method, ids] = [store.get("method"), store.get("selected") ?? []];
    if (this.#answered === JSON.stringify([method, ids])) return;
    this.#answered = JSON.stringify([method, ids]);
    const wanted = new Set(ids);
    const does = (label: number) =>
      labels.method[label] === method && Boolean(labels.nodes[label]?.some((id) => wanted.has(id)));
    scene.marked = ids.length ? new SpanMatches(labels, does) : undefined;
    // A delegate's call covers the node too, but the kernel inside it says more.
    const kernels = new SpanMatches(
      labels,
      (label) => labels.role[label] === "kernel" && does(label),
    );
    scene.current = ids.length
      ? (this.#firstVisible(kernels) ?? this.#firstVisible(scene.marked))
      : undefined;
    if (scene.current && scene.width) {
      scene.reveal(scene.current, true);
      this.moved();
    }
    this.#show();
  }

  /** The first match from the left edge on, or else the last before it. */
  #firstVisible(matches?: SpanMatches): SpanRef | undefined {
    const { tracks, axis } = this.scene;
    const count = matches?.count(tracks);
    if (!count) return undefined;
    return matches?.at(tracks, Math.min(matches.rank(tracks, axis.low), count - 1));
  }

  #show(): void {
    const { current, marked, tracks } = this.scene;
    const absent = marked?.count(tracks) === 0;
    const chooseName = (labels: number[]) => {
      this.scene.current = undefined;
      this.#selectLabels(labels);
    };
    this.frame.showDetails(
      this.surface.canvas,
      current !== undefined && this.details.spanSection(current),
      absent && noteSection("No span here is known to do the selected nodes' work."),
      tracks.length > 0 && this.details.totalsSection(chooseName),
      !current && noteSection(HINT),
    );
    this.surface.repaint();
    this.onChange();
  }
}

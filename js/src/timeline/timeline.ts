/** Keeps the scene, the panel and the model's traits in step. */

import type { Frame } from "../storage/frame";
import type { Store } from "../store";
import { h } from "../ui/dom";
import { at } from "../util";
import { Viewport } from "../viewport";
import { Clock } from "./clock";
import { Details, note } from "./details";
import { Matches } from "./matches";
import { Painter } from "./painter";
import { Scene } from "./scene";
import { labelOf, type Spot, tracksOf } from "./tracks";
import type { Columns, Interval, TimelineTraits, WireTrace } from "./wire";

const HINT =
  "Drag on the axis, or with Shift, to select a range. Ctrl and the wheel zoom, a drag pans, " +
  "and the arrow keys step through the spans.";
const TWO_AXES = "Tracks that are counted in cycles have an axis of their own, in the Axis menu.";

export class Timeline {
  readonly scene: Scene;
  readonly viewport: Viewport;
  readonly details: Details;
  /** Called when the tracks, the camera or the current span may have changed. */
  onChange = () => {};
  readonly #message = h("p", { class: "ow-message", hidden: "" });
  /** The selection that the scene's marks stand for. */
  #answered = "";
  #saving = 0;

  constructor(
    readonly data: WireTrace,
    private readonly columns: Columns,
    readonly frame: Frame,
    readonly store: Store<TimelineTraits>,
  ) {
    const { signal } = frame;
    const { closed, window: [unit, ...window] = [] } = store.get("_state");
    const scene = new Scene(this.#clock());
    this.scene = scene;
    scene.closed = new Set(closed);
    if (unit === scene.clock.axis.unit) scene.clock.frame(window as Interval, 0);
    let sized = false;
    const resized = () => {
      Object.assign(scene, { width: camera.width, height: camera.height });
      scene.layOut();
      // Until now there was no telling what is in sight.
      if (!sized && scene.current && !unit) scene.reveal(scene.current, true);
      sized = true;
    };
    this.viewport = new Viewport(resized, () => painter.paint(frame.theme), signal);
    const { camera, canvas, element } = this.viewport;
    const painter = new Painter(this.viewport, scene, data.labels);
    this.details = new Details(scene, data.labels, columns);
    canvas.ariaLabel = `Timeline. ${HINT}`;
    frame.stage.append(element, this.#message);
    frame.onTheme = () => this.viewport.repaint();
    signal.addEventListener("abort", () => clearTimeout(this.#saving));
    store.follow(["unit", "depth"], () => this.#open(), signal);
    store.follow(["colour_by"], () => this.#colour(), signal);
    store.follow(["range"], () => this.#takeRange(), signal);
    store.follow(["method", "selected"], () => this.#takeSelection(), signal);
  }

  /** Call after moving the camera, or opening or closing tracks. */
  moved(): void {
    this.frame.tip();
    this.viewport.repaint();
    clearTimeout(this.#saving);
    this.#saving = window.setTimeout(() => {
      const { clock, closed } = this.scene;
      const window: TimelineTraits["_state"]["window"] = [clock.axis.unit, clock.low, clock.high];
      this.store.set({ _state: { ...this.store.get("_state"), window, closed: [...closed] } });
      this.onChange();
    }, 200);
  }

  /** Selects a span and its nodes, or nothing. */
  choose(spot?: Spot): void {
    this.scene.current = spot;
    this.#mark(spot ? [labelOf(spot)] : []);
  }

  /** Selects a span that may be out of sight. */
  visit(spot: Spot | undefined, legible = false): void {
    if (!spot) return;
    this.scene.reveal(spot, legible);
    this.choose(spot);
    this.moved();
  }

  setRange(range?: Interval): void {
    const [start = 0, end = 0] = (range ?? []).map((time) => Math.round(time) / this.data.ticks);
    this.store.set({ range: start < end ? [start, end] : null });
    this.#takeRange();
  }

  #clock(): Clock {
    const { axes, ticks } = this.data;
    const axis = axes.find(({ unit }) => unit === this.store.get("unit")) ?? at(axes, 0);
    const clock = new Clock(axis, ticks);
    clock.frame(axis.first);
    return clock;
  }

  #open(): void {
    const { scene, store } = this;
    if (scene.clock.axis.unit !== store.get("unit")) scene.clock = this.#clock();
    scene.tracks = tracksOf(this.data, this.columns, scene.clock.axis.unit, store.get("depth"));
    scene.current = undefined;
    scene.layOut();
    this.#message.textContent =
      "The trace has no spans at this level. Pick a finer one under Depth.";
    this.#message.hidden = scene.tracks.length > 0;
    this.viewport.element.hidden = scene.tracks.length === 0;
    this.#show();
  }

  #colour(): void {
    const { colours, notes, axes } = this.data;
    const { slots = [], legend = [] } = colours[this.store.get("colour_by") ?? "op"] ?? {};
    this.scene.slots = slots;
    this.frame.explain(legend, axes.length > 1 ? [TWO_AXES, ...notes] : notes);
    this.#show();
  }

  #takeRange(): void {
    const [range, { ticks }] = [this.store.get("range"), this.data];
    this.scene.range = range
      ? [Math.round(range[0] * ticks), Math.round(range[1] * ticks)]
      : undefined;
    this.#show();
  }

  #mark(chosen: number[]): void {
    const { labels, methods } = this.data;
    const first = chosen.find((label) => labels.nodes[label]?.length);
    const method =
      methods.find((name) => name === labels.method[first ?? -1]) ?? this.store.get("method");
    const ours = chosen.filter((label) => labels.method[label] === method);
    const selected = [...new Set(ours.flatMap((label) => labels.nodes[label] ?? []))];
    const wanted = new Set(chosen);
    this.scene.marked = chosen.length
      ? new Matches(labels, (label) => wanted.has(label))
      : undefined;
    this.#answered = JSON.stringify([method, selected]);
    this.store.set({ method, selected });
    this.#show();
  }

  #takeSelection(): void {
    const [{ scene, store }, { labels }] = [this, this.data];
    const [method, ids] = [store.get("method"), store.get("selected") ?? []];
    if (this.#answered === JSON.stringify([method, ids])) return;
    this.#answered = JSON.stringify([method, ids]);
    const wanted = new Set(ids);
    const does = (label: number) =>
      labels.method[label] === method && Boolean(labels.nodes[label]?.some((id) => wanted.has(id)));
    scene.marked = ids.length ? new Matches(labels, does) : undefined;
    // A delegate's call covers the node too, but the kernel inside it says more.
    const kernels = new Matches(labels, (label) => labels.role[label] === "kernel" && does(label));
    scene.current = ids.length
      ? (this.#firstInSight(kernels) ?? this.#firstInSight(scene.marked))
      : undefined;
    if (scene.current && scene.width) {
      scene.reveal(scene.current, true);
      this.moved();
    }
    this.#show();
  }

  /** The first match from the left edge on, or else the last before it. */
  #firstInSight(matches?: Matches): Spot | undefined {
    const { tracks, clock } = this.scene;
    const count = matches?.count(tracks);
    if (!count) return undefined;
    return matches?.at(tracks, Math.min(matches.rank(tracks, clock.low), count - 1));
  }

  #show(): void {
    const { current, marked, tracks } = this.scene;
    const absent = marked?.count(tracks) === 0;
    const chooseName = (labels: number[]) => {
      this.scene.current = undefined;
      this.#mark(labels);
    };
    this.frame.describe(
      this.viewport.canvas,
      current !== undefined && this.details.span(current),
      absent && note("No span here is known to do the selected nodes' work."),
      tracks.length > 0 && this.details.totals(chooseName),
      !current && note(HINT),
    );
    this.viewport.repaint();
    this.onChange();
  }
}

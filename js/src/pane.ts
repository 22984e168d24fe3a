/** One graph on one canvas: what it shows, and what lies under a point. */

import { DETAIL_SCALE } from "./draw/brush";
import { edgeAt } from "./draw/edges";
import { CHEVRON, INSET, Labels } from "./draw/labels";
import { paint, rootOf } from "./draw/paint";
import { THEMES, type Theme } from "./draw/theme";
import { titleShift } from "./draw/titles";
import { Focus } from "./focus";
import { type Box, type Graph, type Node, withAncestors } from "./graph";
import type { Look } from "./layers";
import { HEADER, type Placed } from "./layout/frame";
import { Scene } from "./layout/scene";
import { Minimap } from "./minimap";
import { Steering } from "./steering";
import type { Tensor } from "./tracing";
import { h } from "./ui/dom";
import { tensorTooltip, tooltip } from "./ui/tooltip";
import { Viewport } from "./viewport";

export interface PaneOptions {
  signal: AbortSignal;
  onResize(first: boolean): void;
  onPaint(): void;
}

export interface Hit {
  placed?: Placed;
  onChevron?: boolean;
  tensor?: Tensor;
}

export class Pane {
  readonly element: HTMLElement;
  readonly viewport: Viewport;
  readonly steering: Steering;
  scene: Scene;
  look: Look = { written: [], listed: [] };
  focus = new Focus();
  hits: Node[] = [];
  /** The shapes that were last written on edges. */
  shapes: string[] = [];
  theme: Theme = THEMES.light;
  #hovered?: Box;
  #found = new Set<Box>();
  labels: Labels;
  readonly #minimap: Minimap;

  constructor(
    readonly graph: Graph,
    private readonly options: PaneOptions,
  ) {
    const { signal } = options;
    this.viewport = new Viewport(
      (previous) => {
        if (previous.width) this.steering.resized(previous);
        options.onResize(!previous.width);
      },
      () => this.#paint(),
      signal,
    );
    this.steering = new Steering(this);
    this.labels = this.#makeLabels();
    this.scene = new Scene(graph.root, this.labels);
    this.#minimap = new Minimap((across, down) => this.steering.jump(across, down), signal);
    this.viewport.canvas.ariaLabel = `Graph of ${graph.name}. Press ? for its keys.`;
    this.viewport.element.append(this.#minimap.element);
    this.element = h("section", { class: "ow-pane" }, this.viewport.element);
  }

  setStyle(theme: Theme, minimap: boolean): void {
    this.theme = theme;
    this.viewport.camera.mapped = minimap;
    this.viewport.repaint();
  }

  /** Layers take room on boxes, so the scene is laid out anew around what is in sight. */
  setLook(look: Look): void {
    const sized = ({ colour, written }: Look) => [colour, ...written];
    const [before, after] = [sized(this.look), sized(look)];
    this.look = look;
    this.viewport.repaint();
    if (before.length === after.length && before.every((part, i) => part === after[i])) return;
    this.steering.keeping(() => {
      const { open } = this.scene;
      this.labels = this.#makeLabels();
      this.scene = new Scene(this.graph.root, this.labels);
      for (const group of open) this.scene.setOpen(group, true);
    });
  }

  setFocus(focus: Focus): void {
    this.focus = focus;
    this.viewport.repaint();
  }

  setHits(hits: Node[]): void {
    this.hits = hits;
    this.#found = withAncestors(hits.flatMap((node) => node.box ?? []));
    this.viewport.repaint();
  }

  /** An open group is hit only by its header, and there an edge comes first. */
  hit(x: number, y: number): Hit {
    const { camera } = this.viewport;
    const point = camera.toScene({ x, y, width: 0, height: 0 });
    const under = this.scene.within(point);
    const placed = under.at(-1);
    const shift = placed?.frame
      ? titleShift(placed, this.labels.title(placed.box), camera.area.x)
      : 0;
    const along = placed?.box.plan ? point.x - placed.x - shift : -1;
    const onChevron = along >= 0 && along < INSET + CHEVRON;
    if (placed && !placed.frame) return { placed, onChevron };
    const onHeader = placed && point.y <= placed.y + HEADER;
    const groups = camera.scale < DETAIL_SCALE / 2 ? [] : [rootOf(this.scene), ...under];
    const tensor = edgeAt(groups, point.x, point.y, (onHeader ? 2 : 5) / camera.scale);
    if (tensor) return { tensor };
    return onHeader ? { placed, onChevron } : {};
  }

  hover({ placed, tensor }: Hit): void {
    const { canvas } = this.viewport;
    const box = placed?.box;
    canvas.style.cursor = box || tensor ? "pointer" : "";
    if (box && box === this.#hovered) return;
    canvas.title = box ? tooltip(box, this.look) : tensor ? tensorTooltip(tensor) : "";
    if (box !== this.#hovered) this.viewport.repaint();
    this.#hovered = box;
  }

  #makeLabels(): Labels {
    return new Labels((text, font) => this.viewport.measure(text, font), this.look);
  }

  #paint(): void {
    const { camera, context } = this.viewport;
    const { scene, focus } = this;
    const { tensor } = focus.target;
    const { selected, holding, marks } = focus.marksIn(scene);
    const brush = {
      ...{ context, theme: this.theme, labels: this.labels, layer: this.look.colour },
      ...{ scale: camera.scale, left: camera.area.x, hovered: this.#hovered, found: this.#found },
      ...{ selected, holding, tensor, trace: focus.trace, delegates: this.graph.delegates },
    };
    this.shapes = paint(brush, scene, camera, focus.feeding);
    this.#minimap.paint(brush, scene.frame, camera, marks);
    this.options.onPaint();
  }
}

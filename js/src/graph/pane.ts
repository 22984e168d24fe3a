/** One graph on one canvas: what it shows, and what lies under a point. */

import { CanvasSurface } from "../shared/canvas/surface";
import { THEMES, type Theme } from "../shared/theme";
import { h } from "../shared/ui/dom";
import { boxTooltip, tensorTooltip } from "./details/tooltip";
import { titleShift } from "./draw/boxes";
import { edgeAt } from "./draw/edges";
import { BoxLabels, CHEVRON, INSET } from "./draw/labels";
import { Minimap } from "./draw/minimap";
import { paintScene, rootOf } from "./draw/paint-scene";
import { DETAIL_SCALE } from "./draw/primitives";
import { HEADER_HEIGHT, type PlacedBox } from "./layout/group-layout";
import { Scene } from "./layout/scene";
import { type Box, type Graph, type GraphNode, withAncestors } from "./model";
import { PaneNavigator } from "./navigation/pane-navigator";
import type { ShownOverlays } from "./overlays/overlay";
import { PaneSelection } from "./selection/pane-selection";
import type { TensorRef } from "./selection/tracing";

export interface PaneOptions {
  signal: AbortSignal;
  onResize(first: boolean): void;
  onPaint(): void;
}

export interface HitResult {
  placed?: PlacedBox;
  onChevron?: boolean;
  tensor?: TensorRef;
}

export class Pane {
  readonly element: HTMLElement;
  readonly surface: CanvasSurface;
  readonly navigator: PaneNavigator;
  scene: Scene;
  overlays: ShownOverlays = { written: [], listed: [] };
  selection = new PaneSelection();
  searchHits: GraphNode[] = [];
  /** The shapes that were last written on edges. */
  shapes: string[] = [];
  theme: Theme = THEMES.light;
  #hovered?: Box;
  #found = new Set<Box>();
  labels: BoxLabels;
  readonly #minimap: Minimap;

  constructor(
    readonly graph: Graph,
    private readonly options: PaneOptions,
  ) {
    const { signal } = options;
    this.surface = new CanvasSurface(
      (previous) => {
        if (previous.width) this.navigator.resized(previous);
        options.onResize(!previous.width);
      },
      () => this.#paint(),
      signal,
    );
    this.navigator = new PaneNavigator(this);
    this.labels = this.#makeLabels();
    this.scene = new Scene(graph.root, this.labels);
    this.#minimap = new Minimap((across, down) => this.navigator.jump(across, down), signal);
    this.surface.canvas.ariaLabel = `Graph of ${graph.name}. Press ? for its keys.`;
    this.surface.element.append(this.#minimap.element);
    this.element = h("section", { class: "ow-pane" }, this.surface.element);
  }

  setStyle(theme: Theme, minimap: boolean): void {
    this.theme = theme;
    this.surface.camera.hasMinimap = minimap;
    this.surface.repaint();
  }

  /** Layers take room on boxes, so the scene is laid out anew around what is in sight. */
  setOverlays(overlays: ShownOverlays): void {
    const sized = ({ colour, written }: ShownOverlays) => [colour, ...written];
    const [before, after] = [sized(this.overlays), sized(overlays)];
    this.overlays = overlays;
    this.surface.repaint();
    if (before.length === after.length && before.every((part, i) => part === after[i])) return;
    this.navigator.changeLayout(() => {
      const { open } = this.scene;
      this.labels = this.#makeLabels();
      this.scene = new Scene(this.graph.root, this.labels);
      for (const group of open) this.scene.setOpen(group, true);
    });
  }

  setSelection(focus: PaneSelection): void {
    this.selection = focus;
    this.surface.repaint();
  }

  setSearchHits(hits: GraphNode[]): void {
    this.searchHits = hits;
    this.#found = withAncestors(hits.flatMap((node) => node.box ?? []));
    this.surface.repaint();
  }

  /** An open group is hit only by its header, and there an edge comes first. */
  hitTest(x: number, y: number): HitResult {
    const { camera } = this.surface;
    const point = camera.toScene({ x, y, width: 0, height: 0 });
    const under = this.scene.within(point);
    const placed = under.at(-1);
    const shift = placed?.layout
      ? titleShift(placed, this.labels.title(placed.box), camera.area.x)
      : 0;
    const along = placed?.box.plan ? point.x - placed.x - shift : -1;
    const onChevron = along >= 0 && along < INSET + CHEVRON;
    if (placed && !placed.layout) return { placed, onChevron };
    const onHeader = placed && point.y <= placed.y + HEADER_HEIGHT;
    const groups = camera.scale < DETAIL_SCALE / 2 ? [] : [rootOf(this.scene), ...under];
    const tensor = edgeAt(groups, point.x, point.y, (onHeader ? 2 : 5) / camera.scale);
    if (tensor) return { tensor };
    return onHeader ? { placed, onChevron } : {};
  }

  hover({ placed, tensor }: HitResult): void {
    const { canvas } = this.surface;
    const box = placed?.box;
    canvas.style.cursor = box || tensor ? "pointer" : "";
    if (box && box === this.#hovered) return;
    canvas.title = box ? boxTooltip(box, this.overlays) : tensor ? tensorTooltip(tensor) : "";
    if (box !== this.#hovered) this.surface.repaint();
    this.#hovered = box;
  }

  #makeLabels(): BoxLabels {
    return new BoxLabels((text, font) => this.surface.measure(text, font), this.overlays);
  }

  #paint(): void {
    const { camera, context } = this.surface;
    const { scene, selection: focus } = this;
    const { tensor } = focus.target;
    const { selected, holding, minimapMarks: marks } = focus.highlightsIn(scene);
    const painter = {
      ...{ context, theme: this.theme, labels: this.labels, overlay: this.overlays.colour },
      ...{ scale: camera.scale, left: camera.area.x, hovered: this.#hovered, found: this.#found },
      ...{ selected, holding, tensor, trace: focus.trace, delegates: this.graph.delegates },
    };
    this.shapes = paintScene(painter, scene, camera, focus.feeding);
    this.#minimap.paint(painter, scene.layout, camera, marks);
    this.options.onPaint();
  }
}

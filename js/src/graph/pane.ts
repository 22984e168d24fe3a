/** One graph on one canvas: what it shows, and what lies under a point. */

import { CanvasSurface } from "../shared/canvas/surface";
import { sameItems } from "../shared/collections";
import type { Size } from "../shared/geometry";
import { THEMES, type Theme } from "../shared/theme";
import { h } from "../shared/ui/dom";
import { boxTooltip, tensorTooltip } from "./details/facts";
import { titleShift } from "./draw/boxes";
import { edgeAt } from "./draw/edges";
import { BoxLabels, CHEVRON, INSET } from "./draw/labels";
import { Minimap } from "./draw/minimap";
import { paintScene } from "./draw/paint-scene";
import { DETAIL_SCALE, Painter } from "./draw/painter";
import { HEADER_HEIGHT, type PlacedBox } from "./layout/group-layout";
import { Scene } from "./layout/scene";
import { type Box, type Graph, type GraphNode, withAncestors } from "./model";
import { Camera } from "./navigation/camera";
import { PaneNavigator } from "./navigation/pane-navigator";
import type { ShownOverlays } from "./overlays/overlay";
import { PaneSelection } from "./selection/pane-selection";
import type { TensorRef } from "./selection/tracing";

export interface PaneOptions {
  signal: AbortSignal;
  onFirstSize(): void;
  onResize(): void;
  onPaint(): void;
}

export interface HitResult {
  placed?: PlacedBox;
  onChevron?: boolean;
  tensor?: TensorRef;
}

export class GraphPane {
  readonly element: HTMLElement;
  readonly camera = new Camera();
  readonly surface: CanvasSurface;
  readonly navigator: PaneNavigator;
  scene: Scene;
  overlays: ShownOverlays = { captioned: [], listed: [] };
  selection = new PaneSelection();
  searchHits: GraphNode[] = [];
  /** The shapes that were last written on edges. */
  shapes: string[] = [];
  theme: Theme = THEMES.light;
  hovered?: Box;
  /** The boxes that show or hide a search hit. */
  searchMatches = new Set<Box>();
  labels: BoxLabels;
  readonly #minimap: Minimap;

  constructor(
    readonly graph: Graph,
    private readonly options: PaneOptions,
  ) {
    const { signal } = options;
    const onResize = (previous: Size) => {
      if (!previous.width) return options.onFirstSize();
      this.navigator.resized(this.camera.toScene({ x: 0, y: 0, ...previous }));
      options.onResize();
    };
    this.surface = new CanvasSurface(onResize, () => this.#paint(), signal, this.camera);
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
    this.camera.hasMinimap = minimap;
    this.surface.repaint();
  }

  /** Shows other overlays. They change the sizes of boxes, so the scene may be laid out again. */
  setOverlays(overlays: ShownOverlays): void {
    const sized = ({ colour, captioned: written }: ShownOverlays) => [colour, ...written];
    const sameSizes = sameItems(sized(this.overlays), sized(overlays));
    this.overlays = overlays;
    this.surface.repaint();
    if (sameSizes) return;
    this.navigator.changeLayout(() => {
      const { open } = this.scene;
      this.labels = this.#makeLabels();
      this.scene = new Scene(this.graph.root, this.labels);
      for (const group of open) this.scene.setOpen(group, true);
    });
  }

  setSelection(selection: PaneSelection): void {
    this.selection = selection;
    this.surface.repaint();
  }

  setSearchHits(hits: GraphNode[]): void {
    this.searchHits = hits;
    this.searchMatches = withAncestors(hits.flatMap((node) => node.box ?? []));
    this.surface.repaint();
  }

  /** Finds what is at a canvas point. An open group is hit only by its header, after any edge. */
  hitTest(x: number, y: number): HitResult {
    const { camera, scene } = this;
    const point = camera.toScene({ x, y, width: 0, height: 0 });
    const under = scene.within(point);
    const placed = under.at(-1);
    const shift = placed?.layout
      ? titleShift(placed, this.labels.title(placed.box), camera.area.x)
      : 0;
    const along = placed?.box.plan ? point.x - placed.x - shift : -1;
    const onChevron = along >= 0 && along < INSET + CHEVRON;
    if (placed && !placed.layout) return { placed, onChevron };
    const onHeader = placed && point.y <= placed.y + HEADER_HEIGHT;
    const groups = camera.scale < DETAIL_SCALE / 2 ? [] : [scene.placedRoot, ...under];
    const tensor = edgeAt(groups, point.x, point.y, (onHeader ? 2 : 5) / camera.scale);
    if (tensor) return { tensor };
    return onHeader ? { placed, onChevron } : {};
  }

  hover({ placed, tensor }: HitResult): void {
    const { canvas } = this.surface;
    const box = placed?.box;
    canvas.style.cursor = box || tensor ? "pointer" : "";
    if (box && box === this.hovered) return;
    if (box) canvas.title = boxTooltip(box, this.overlays);
    else canvas.title = tensor ? tensorTooltip(tensor) : "";
    if (box !== this.hovered) this.surface.repaint();
    this.hovered = box;
  }

  #makeLabels(): BoxLabels {
    return new BoxLabels((text, font) => this.surface.measure(text, font), this.overlays);
  }

  #paint(): void {
    const painter = new Painter(this);
    this.shapes = paintScene(painter);
    this.#minimap.paint(painter);
    this.options.onPaint();
  }
}

/** The bundle's two entries: anywidget's, and the exported page's. */

import { at } from "./util";
import { Viewer } from "./viewer";
import type { Selection, WireDocument } from "./wire";

/** A GraphView has `selected`, and a CompareView has `_selection`. */
interface Traits {
  _document: WireDocument;
  height: number;
  selected?: string[];
  _selection?: Selection;
}

interface Model {
  get<Name extends keyof Traits>(name: Name): Traits[Name];
  set<Name extends keyof Traits>(name: Name, value: Traits[Name]): void;
  on(event: `change:${keyof Traits}`, callback: () => void): void;
  off(event: `change:${keyof Traits}`, callback: () => void): void;
  save_changes(): void;
}

function render({ model, el }: { model: Model; el: HTMLElement }): () => void {
  const life = new AbortController();
  const viewer = new Viewer(model.get("_document"), {
    ownsWheel: false,
    signal: life.signal,
    onSelect(selection) {
      if (model.get("_selection")) model.set("_selection", selection);
      else model.set("selected", at(selection.ids, 0));
      model.save_changes();
    },
  });
  const follow = (trait: keyof Traits, update: () => void) => {
    model.on(`change:${trait}`, update);
    life.signal.addEventListener("abort", () => model.off(`change:${trait}`, update));
    update();
  };
  follow("height", () => viewer.element.style.setProperty("height", `${model.get("height")}px`));
  follow(model.get("_selection") ? "_selection" : "selected", () =>
    viewer.select(model.get("_selection") ?? { pane: 0, ids: [model.get("selected") ?? []] }),
  );
  el.classList.add("ow-host");
  el.append(viewer.element);
  return () => {
    life.abort();
    viewer.element.remove();
  };
}

export function showPage(el: HTMLElement, state: { document: WireDocument; selection: Selection }) {
  const { signal } = new AbortController();
  const viewer = new Viewer(state.document, { ownsWheel: true, signal });
  viewer.select(state.selection);
  el.replaceChildren(viewer.element);
}

export default { render };

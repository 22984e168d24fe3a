/** The timeline's entries: anywidget's, and the exported page's. */

import type { Model } from "../model";
import { Frame } from "../storage/frame";
import { pageModel, Store } from "../store";
import { teardown } from "../teardown";
import { h } from "../ui/dom";
import { unpack } from "../unpack";
import { type Counterparts, linkToGraph } from "./page-link";
import { probe } from "./probe";
import { searchBox } from "./search";
import { movesOf, steerByKeys, steerByPointer } from "./steering";
import styles from "./styles.css";
import { Timeline } from "./timeline";
import { fillToolbar } from "./toolbar";
import { type Columns, decodeColumns, type TimelineTraits, type WireTrace } from "./wire";

type Packed = Pick<TimelineTraits, "_document" | "_columns">;

const EMPTY = "This trace has no spans. Check that the profiler was on while the model ran.";

function show(data: WireTrace, columns: Columns, frame: Frame, store: Store<TimelineTraits>): void {
  const timeline = new Timeline(data, columns, frame, store);
  const [moves, search] = [movesOf(timeline), searchBox(timeline)];
  frame.heading.after(...search.elements);
  const updateMenus = fillToolbar(timeline, columns, moves);
  steerByPointer(timeline, moves);
  steerByKeys(timeline, moves, search.keys);
  timeline.onChange = () => {
    updateMenus();
    search.update();
  };
  updateMenus();
  frame.element.classList.remove("ow-bare");
  Object.assign(frame.element, { probe: () => probe(timeline) });
}

/** The frame is there at once, and says what is going on until the spans are. */
async function mount(frame: Frame, store: Store<TimelineTraits>, packed: Packed): Promise<void> {
  const message = h("p", { class: "ow-message" }, "Reading the trace…");
  frame.element.classList.add("ow-timeline", "ow-bare");
  frame.element.firstElementChild?.after(h("style", {}, styles));
  frame.explain([], []);
  frame.stage.append(message);
  try {
    const [data, columns] = await Promise.all([
      unpack<WireTrace>(packed._document),
      decodeColumns(packed._columns),
    ]);
    if (frame.signal.aborted) return;
    frame.heading.append(h("strong", { title: data.name }, data.name));
    frame.explain([], data.notes);
    if (data.axes.length) {
      show(data, columns, frame, store);
      message.remove();
    } else message.textContent = EMPTY;
  } catch (error) {
    frame.stage.replaceChildren(message);
    message.role = "alert";
    message.textContent = `The timeline could not be drawn (${error}). Make the view again.`;
  }
  frame.element.dataset.owReady = "true";
}

function render({ model, el }: { model: Model<TimelineTraits>; el: HTMLElement }): () => void {
  const [life, store] = [new AbortController(), new Store(model)];
  const frame = new Frame(store, false, life.signal);
  el.classList.add("ow-host");
  el.append(frame.element);
  void mount(frame, store, { _document: store.get("_document"), _columns: store.get("_columns") });
  return teardown(life, frame.element);
}

/** A host that embeds the view passes a signal to end it, and whether the wheel is the view's. */
export async function showPage(
  el: HTMLElement,
  { counterparts, ...traits }: TimelineTraits & { counterparts?: Counterparts[] },
  { signal = new AbortController().signal, ownsWheel = true } = {},
): Promise<void> {
  // The model hashes all that it holds, and the ends of deflated data have its checksum.
  const ends = { _document: traits._document.slice(-32), _columns: traits._columns.slice(-32) };
  const store = new Store(pageModel<TimelineTraits>({ ...traits, ...ends }));
  const frame = new Frame(store, ownsWheel, signal);
  el.replaceChildren(frame.element);
  await mount(frame, store, traits);
  if (counterparts) linkToGraph(store, counterparts, signal);
}

export default { render };

/** The timeline's entries: anywidget's, and the exported page's. */

import { ViewFrame } from "../../shared/frame/view-frame";
import { h } from "../../shared/ui/dom";
import { teardown } from "../../shared/widget/entry";
import { type Model, pageModel, Store } from "../../shared/widget/store";
import { unpack } from "../../shared/widget/unpack";
import { describeTimeline } from "./draw/describe-drawing";
import { linkTimelineToGraph, type MethodMatch } from "./graph-link";
import { bindKeys, bindPointer, timelineActions } from "./input-bindings";
import styles from "./styles.css";
import { Timeline } from "./timeline";
import { fillToolbar, spanSearch } from "./toolbar";
import { decodeColumns, type SpanColumns, type TimelineTraits, type WireTrace } from "./wire";

type Packed = Pick<TimelineTraits, "_document" | "_columns">;

const EMPTY = "This trace has no spans. Check that the profiler was on while the model ran.";

function show(
  data: WireTrace,
  columns: SpanColumns,
  frame: ViewFrame,
  store: Store<TimelineTraits>,
): void {
  const timeline = new Timeline(data, columns, frame, store);
  const [moves, search] = [timelineActions(timeline), spanSearch(timeline)];
  frame.heading.after(...search.elements);
  const updateMenus = fillToolbar(timeline, columns, moves);
  bindPointer(timeline, moves);
  bindKeys(timeline, moves, search.keys);
  timeline.onChange = () => {
    updateMenus();
    search.update();
  };
  updateMenus();
  frame.element.classList.remove("ow-bare");
  Object.assign(frame.element, { probe: () => describeTimeline(timeline) });
}

/** The frame is there at once, and says what is going on until the spans are. */
async function mount(
  frame: ViewFrame,
  store: Store<TimelineTraits>,
  packed: Packed,
): Promise<void> {
  const message = h("p", { class: "ow-message" }, "Reading the trace…");
  frame.element.classList.add("ow-timeline", "ow-bare");
  frame.element.firstElementChild?.after(h("style", {}, styles));
  frame.showLegend([], []);
  frame.stage.append(message);
  try {
    const [data, columns] = await Promise.all([
      unpack<WireTrace>(packed._document),
      decodeColumns(packed._columns),
    ]);
    if (frame.signal.aborted) return;
    frame.heading.append(h("strong", { title: data.name }, data.name));
    frame.showLegend([], data.notes);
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
  const frame = new ViewFrame(store, false, life.signal);
  el.classList.add("ow-host");
  el.append(frame.element);
  void mount(frame, store, { _document: store.get("_document"), _columns: store.get("_columns") });
  return teardown(life, frame.element);
}

/** A host that embeds the view passes a signal to end it, and whether the wheel is the view's. */
export async function showPage(
  el: HTMLElement,
  { counterparts, ...traits }: TimelineTraits & { counterparts?: MethodMatch[] },
  { signal = new AbortController().signal, ownsWheel = true } = {},
): Promise<void> {
  // The model hashes all that it holds, and the ends of deflated data have its checksum.
  const ends = { _document: traits._document.slice(-32), _columns: traits._columns.slice(-32) };
  const store = new Store(pageModel<TimelineTraits>({ ...traits, ...ends }));
  const frame = new ViewFrame(store, ownsWheel, signal);
  el.replaceChildren(frame.element);
  await mount(frame, store, traits);
  if (counterparts) linkTimelineToGraph(store, counterparts, signal);
}

export default { render };

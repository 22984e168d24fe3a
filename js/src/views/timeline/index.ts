/** The entry points of the timeline's bundle. */

import { ViewFrame } from "../../shared/frame/view-frame";
import { h } from "../../shared/ui/dom";
import { anywidgetEntry, PAGE_SIGNAL } from "../../shared/widget/lifecycle";
import { type Model, pageStore, Store, unpack } from "../../shared/widget/store";
import { describeTimeline } from "./draw/describe-drawing";
import { linkTimelineToGraph, type MethodMatch } from "./graph-link";
import { bindKeys, bindPointer } from "./input-bindings";
import styles from "./styles.css";
import { Timeline } from "./timeline";
import { fillToolbar, spanSearch } from "./toolbar";
import { decodeColumns, type SpanColumns, type TimelineTraits, type WireTrace } from "./wire";

type PageTraits = TimelineTraits & { counterparts?: MethodMatch[] };
type Packed = Pick<TimelineTraits, "_document" | "_columns">;

const EMPTY = "This trace has no spans. Check that the profiler was on while the model ran.";

function show(data: WireTrace, columns: SpanColumns, frame: ViewFrame<TimelineTraits>): void {
  const timeline = new Timeline(data, columns, frame);
  const search = spanSearch(timeline);
  frame.heading.after(...search.elements);
  const updateMenus = fillToolbar(timeline);
  bindPointer(timeline);
  bindKeys(timeline, search.keys);
  timeline.onChange = () => {
    updateMenus();
    search.update();
  };
  updateMenus();
  frame.element.classList.remove("ow-bare");
  Object.assign(frame.element, { probe: () => describeTimeline(timeline) });
}

/** Reads the trace into the frame, which shows a message until then. */
async function load(frame: ViewFrame<TimelineTraits>, packed: Packed): Promise<void> {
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
    frame.heading.append(h("strong", { class: "ow-truncate", title: data.name }, data.name));
    frame.showLegend([], data.notes);
    if (data.axes.length) {
      show(data, columns, frame);
      message.remove();
    } else message.textContent = EMPTY;
  } catch (error) {
    frame.stage.replaceChildren(message);
    message.role = "alert";
    message.textContent = `The timeline could not be drawn (${error}). Make the view again.`;
  }
  frame.element.dataset.owReady = "true";
}

export default anywidgetEntry((model: Model<TimelineTraits>, host, signal) => {
  const frame = new ViewFrame(new Store(model), false, signal);
  host.append(frame.element);
  void load(frame, { _document: model.get("_document"), _columns: model.get("_columns") });
  return frame.element;
});

export async function showPage(host: HTMLElement, { counterparts, ...traits }: PageTraits) {
  // `pageStore` hashes the traits. Deflated data ends in its checksum, so the ends are enough.
  const ends = { _document: traits._document.slice(-32), _columns: traits._columns.slice(-32) };
  const frame = new ViewFrame(pageStore<TimelineTraits>({ ...traits, ...ends }), true, PAGE_SIGNAL);
  host.replaceChildren(frame.element);
  await load(frame, traits);
  if (counterparts) linkTimelineToGraph(frame, counterparts);
}

/** The entry points of the run's bundle. A run is the list of records in an Observatory. */

import { anywidgetEntry, PAGE_SIGNAL } from "../../shared/widget/lifecycle";
import { type Model, pageStore, Store } from "../../shared/widget/store";
import { RunRoot } from "./run-root";
import type { RunTraits } from "./wire";

export default anywidgetEntry((model: Model<RunTraits>, host, signal) =>
  host.appendChild(new RunRoot(new Store(model), true, signal).element),
);

export function showPage(host: HTMLElement, traits: RunTraits): void {
  host.replaceChildren(new RunRoot(pageStore(traits), false, PAGE_SIGNAL).element);
}

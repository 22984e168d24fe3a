/** The diagnosis bundle's two entries: anywidget's, and the exported page's. */

import type { Model } from "../model";
import { pageModel, Store } from "../store";
import { teardown } from "../teardown";
import { unpack } from "../unpack";
import { display } from "./display";
import type { DiagnosisTraits, Report } from "./wire";

async function mount(model: Model<DiagnosisTraits>, el: HTMLElement, hasKernel: boolean) {
  const life = new AbortController();
  const report = await unpack<Report>(model.get("_report"));
  const root = display({ report, store: new Store(model), hasKernel, signal: life.signal });
  el.classList.add(hasKernel ? "ow-host" : "ow-page");
  el.append(root);
  return teardown(life, root);
}

function render({ model, el }: { model: Model<DiagnosisTraits>; el: HTMLElement }) {
  return mount(model, el, true);
}

export async function showPage(el: HTMLElement, traits: DiagnosisTraits): Promise<void> {
  await mount(pageModel(traits), el, false);
}

export default { render };

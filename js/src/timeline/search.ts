/** The search box. Spans that do not match fade, and Enter goes through the rest in time. */

import { h, icon, iconButton } from "../ui/dom";
import { ICONS } from "../ui/icons";
import { onKeys } from "../ui/keys";
import { count } from "../util";
import { Matches } from "./matches";
import type { Timeline } from "./timeline";
import { labelOf } from "./tracks";

export function searchBox(timeline: Timeline) {
  const { scene, data, viewport } = timeline;
  const names = { "aria-label": "Search", placeholder: "Search spans", spellcheck: "false" };
  const input = h("input", names);
  const tally = h("span", { class: "ow-count ow-muted", role: "status" });
  const isHit = () => scene.current !== undefined && scene.found?.has(labelOf(scene.current));

  const update = () => {
    const { found, tracks, current } = scene;
    stepper.hidden = !found;
    if (!found) return;
    const all = found.count(tracks);
    const place = current && isHit() && (found.rank(tracks, current) + 1).toLocaleString("en");
    tally.textContent = place ? `${place} of ${all.toLocaleString("en")}` : count(all, "span");
  };
  const find = () => {
    scene.found = Matches.of(data.labels, input.value);
    viewport.repaint();
    update();
  };
  const step = (by: number) => () => {
    const { found, tracks, current, clock } = scene;
    const all = found?.count(tracks);
    if (!found || !all) return;
    const rank = found.rank(tracks, current ?? clock.low) + (by > 0 && !isHit() ? 0 : by);
    timeline.visit(found.at(tracks, (rank + all) % all), true);
  };
  const [next, previous] = [step(1), step(-1)];
  const stepper = h(
    "div",
    { class: "ow-cluster", hidden: "" },
    iconButton("Previous match", ICONS.previous, previous),
    iconButton("Next match", ICONS.next, next),
    tally,
  );
  const leave = () => {
    input.value = "";
    find();
    viewport.canvas.focus({ preventScroll: true });
  };
  input.addEventListener("input", find);
  onKeys(input, {
    Enter: next,
    "Shift+Enter": previous,
    ArrowDown: next,
    ArrowUp: previous,
    Escape: leave,
  });
  const box = h("label", { class: "ow-search" }, icon(ICONS.search), input);
  const keys = { "/": () => input.focus({ preventScroll: true }), n: next, p: previous };
  return { elements: [box, stepper], keys, update };
}

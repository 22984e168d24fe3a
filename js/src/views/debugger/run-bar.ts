/** The run controls, the graph and rank pickers, and the progress of a run. */

import { joinPresent } from "../../shared/collections";
import { pluralize } from "../../shared/numbers";
import { button, dropdown, h, ICONS, icon, type MenuOption } from "../../shared/ui/dom";
import { StatusLine } from "../../shared/widget/kernel";
import type { DebuggerContext } from "./wire";

const PLAY = "M5 3l8 5-8 5z";
const PAUSE = "M5.5 3.5v9M10.5 3.5v9";
const GOALS = [
  ["node", "Next node", "Run one node", "M8 2.5v7M5 6.5l3 3 3-3M8 13v.1"],
  ["step", "Next step", "Run to the end of this sample", "M4 3.5 10 8l-6 4.5zM12.5 3.5v9"],
  ["to", "To selected", "Run to the selected node", "M2 8h7M6 5l3 3-3 3M12 6.5h2v3h-2z"],
  ["end", "To end", "Run every sample and collect all hits", "M2.5 4 7 8l-4.5 4M8.5 4 13 8l-4.5 4"],
] as const;
const IN_A_CELL =
  "A cell is running this debugger, so Pause may not work. Interrupt the kernel to pause it.";

const STOP = "M4 4h8v8H4z";

export function runBar({ store, ask, signal }: DebuggerContext): HTMLElement {
  const status = new StatusLine();
  // Each "advance" runs the kernel for a fraction of a second, so Pause can arrive between two.
  let advancing = false;
  const advance = async () => {
    if (advancing) return;
    advancing = true;
    for (let more = true; more && !signal.aborted; ) {
      const { said, error } = await ask({ do: "advance" });
      if (error) status.show(error, true);
      more = said === "more";
    }
    advancing = false;
  };
  const send = (name: string, rest = {}) => status.track(ask({ do: name, ...rest }));
  const start = async (goal: string) => {
    if (await send("start", { goal, node: store.get("selected")?.[0] })) await advance();
  };
  const control = (label: string, title: string, outline: string, action: () => void) =>
    button({ class: "ow-action", title }, action, icon(outline), label);

  const running = () => store.get("_run").status === "running";
  // Run and Pause are one button, so that it keeps the keyboard focus.
  const main = button({ class: "ow-button ow-primary" }, () =>
    running() ? send("pause") : start("hit"),
  );
  const goals = GOALS.map(([goal, label, title, outline]) => ({
    goal,
    element: control(label, title, outline, () => start(goal)),
  }));
  const restart = control("Restart", "Go back to the first sample", ICONS.reset, () =>
    send("restart"),
  );
  const stop = control("Terminate", "End the run and keep its hits", STOP, () => send("terminate"));
  const graphs = dropdown("Graph", (graph) => send("select", { graph }));
  const ranks = dropdown("Rank", (rank) => send("select", { rank: Number(rank) }));
  const where = h("p", { class: "ow-where ow-truncate", role: "status", "aria-label": "Position" });
  const progress = h("div", { class: "ow-progress", role: "progressbar", "aria-label": "Run" });
  const failure = h("p", { class: "ow-said ow-failed", role: "alert" });

  const hint = h("p", { class: "ow-said" }, IN_A_CELL);

  let before = "";
  const show = () => {
    const run = store.get("_run");
    const over = run.status === "finished" || run.status === "terminated";
    const now = JSON.stringify([running(), run.graphs, run.graph, run.ranks, run.rank]);
    // Progress arrives several times a second. Rebuilding a control then would interrupt a click.
    if (now !== before) {
      before = now;
      main.replaceChildren(icon(running() ? PAUSE : PLAY), running() ? "Pause" : "Run");
      main.title = running() ? "Stop after the node that is running" : "Run to the next hit";
      graphs.show(run.graphs, run.graph);
      const rankOptions = run.ranks.map((rank): MenuOption => [`${rank}`, `Rank ${rank}`]);
      ranks.show(rankOptions, `${run.rank}`);
    }
    main.disabled = over;
    for (const { goal, element } of goals) {
      element.disabled = over || running() || (goal === "to" && !store.get("selected")?.length);
    }
    restart.disabled = run.status === "ready";
    stop.disabled = over || run.status === "ready";
    Object.assign(graphs.element, { hidden: run.graphs.length < 2, disabled: running() });
    Object.assign(ranks.element, { hidden: run.ranks.length < 2, disabled: running() });
    const [state, position] = run.words;
    const rest = joinPresent([position, running() && pluralize(run.hits, "hit")], " · ");
    where.replaceChildren(h("strong", {}, state), " ", rest);
    where.title = rest;
    where.dataset.status = run.status;
    where.ariaBusy = `${running()}`;
    progress.ariaValueNow = `${Math.round(100 * run.progress)}`;
    progress.style.backgroundSize = `${100 * run.progress}% 100%`;
    failure.textContent = run.error;
    hint.hidden = !running() || run.driven;
  };
  store.watch(["_run", "selected"], show, signal);
  if (store.get("_run").driven) void advance(); // The page was reloaded in the middle of a run.

  const buttons = h("div", { class: "ow-cluster" }, ...goals.map(({ element }) => element));
  buttons.append(h("span", { class: "ow-divider" }), restart, stop);
  const menus = [graphs.element, ranks.element];
  const bar = h("div", { class: "ow-toolbar" }, main, buttons, ...menus, where);
  return h("div", { class: "ow-running" }, bar, progress, failure, hint, status.element);
}

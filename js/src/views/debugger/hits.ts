/** Lists watchpoint hits and, for a dump of several ranks, the tensors whose ranks differ. */

import { formatCount, pluralize } from "../../shared/numbers";
import { button, dropdown, h, type MenuOption } from "../../shared/ui/dom";
import { StatusLine } from "../../shared/widget/kernel";
import { nodeRow, PagedList } from "./paged-list";
import type { DebuggerContext, GroupRow, HitRow } from "./wire";

type Send = (name: string, rest?: object) => Promise<boolean>;

function hitList({ store, signal }: DebuggerContext, send: Send) {
  const listing = new PagedList((page) => send("list", { page }));
  const by = dropdown("Group hits", (by) => send("list", { by }));
  const back = button({ class: "ow-link ow-back" }, () => send("list", { opened: null }));
  const outdated = h(
    "div",
    { class: "ow-outdated" },
    "The watchpoints have changed.",
    button(
      { class: "ow-button", title: "Apply them to this step, without advancing" },
      () => send("recheck"),
      "Recheck",
    ),
  );
  const group = ({ group, count: size, outdated }: GroupRow) => {
    const name = h("span", { class: "ow-rest" }, h("strong", {}, group));
    const tag = outdated && h("span", { class: "ow-tag" }, "outdated");
    const line = h("span", { class: "ow-line" }, name, tag, pluralize(size, "hit"));

    const open = () => send("list", { opened: group });
    return h("li", {}, button({}, open, line));
  };
  const hit = (row: HitRow) => {
    const { index, node, origin, note, category, outdated } = row;
    const current = index === store.get("_hits").chosen;
    const tags = [category !== "activation" && category, origin === node && "origin"];
    if (outdated) tags.push("outdated");
    const item = nodeRow(row, current, () => send("hit", { index }), ...tags);
    item.classList.toggle("ow-stale", outdated);
    item.title = note;
    if (current && note) item.append(h("p", { class: "ow-muted" }, note));
    if (origin && origin !== node) {
      const visit = () => send("hit", { index, origin: true });
      item.append(h("p", {}, button({ class: "ow-link" }, visit, `Made by ${origin}`)));
    }
    return item;
  };
  const showRows = () => {
    const hits = store.get("_hits");
    const rows = hits.rows.map((row) => ("group" in row ? group(row) : hit(row)));
    listing.show(hits, rows, "No hits so far.");
    back.hidden = hits.opened === null;
    back.textContent = `All groups / ${hits.opened}`;
    if (by.element.value === hits.by) return;
    const title = (name: string) => (name === "none" ? "In run order" : `By ${name}`);
    const options = hits.groupings.map((name): MenuOption => [name, title(name)]);
    by.show(options, hits.by);
  };
  store.watch(["_hits"], showRows, signal);
  store.watch(["_watching"], () => (outdated.hidden = !store.get("_watching").outdated), signal);
  by.element.className = "ow-wide";
  const element = h("div", { class: "ow-fill" }, outdated, back, listing.element);
  return { by: by.element, element };
}

function rankList({ store, signal }: DebuggerContext, send: Send): HTMLElement {
  const listing = new PagedList((page) => send("ranks", { page }));
  const verdict = h("p", { class: "ow-said" });
  const show = () => {
    const ranks = store.get("_ranks");
    const rows = ranks?.rows.map((row) =>
      nodeRow(row, row.index === ranks.chosen, () => send("difference", { index: row.index })),
    );
    verdict.textContent = ranks?.notes.join(" ") ?? "";
    const empty = ranks ? "No tensor differs." : "Not compared yet.";
    listing.show(ranks ?? { rows: [], page: 0, pages: 1 }, rows ?? [], empty);
  };
  store.watch(["_ranks"], show, signal);
  return h("div", { class: "ow-fill" }, verdict, listing.element);
}

export function hitsPanel(context: DebuggerContext): HTMLElement {
  const { store, ask, signal } = context;
  const status = new StatusLine();
  const send: Send = (name, rest) => status.track(ask({ do: name, ...rest }));
  const list = hitList(context, send);
  const ranks = rankList(context, send);
  const showTab = (tab: "hits" | "ranks") => {
    list.element.hidden = list.by.hidden = tab !== "hits";
    ranks.hidden = tab !== "ranks";
    own.ariaPressed = `${tab === "hits"}`;
    other.ariaPressed = `${tab === "ranks"}`;
    if (tab === "ranks") void send("ranks", { page: store.get("_ranks")?.page ?? 0 });
  };
  const own = button({}, () => showTab("hits"));
  const other = button({}, () => showTab("ranks"), "Compare ranks");
  showTab("hits");
  let graph = store.get("_run").graph;
  const show = () => {
    const run = store.get("_run");
    const label = `Hits (${formatCount(run.hits)})`;
    if (own.textContent !== label) own.textContent = label;
    other.hidden = run.ranks.length < 2;
    if (graph !== run.graph) showTab("hits");
    graph = run.graph;
  };
  store.watch(["_run"], show, signal);
  const head = h("header", {}, h("div", { class: "ow-choices" }, own, other), list.by);
  const name = { class: "ow-hits", "aria-label": "Hits" };
  return h("section", name, head, status.element, list.element, ranks);
}

/** The memory plan of a program: which arena is shown, the selection and the panel. */

import type { Frame } from "../storage/frame";
import { exactSize, type Fact, facts, ranking, size } from "../storage/listing";
import { h, picker } from "../ui/dom";
import { onKeys } from "../ui/keys";
import { at } from "../util";
import { Viewport } from "../viewport";
import { Plot } from "./plot";
import { steer } from "./steering";
import type { WireArena, WireMemory, WireSheet, WireTensor } from "./wire";

const HINT =
  "Click the strip to see what is live at another instruction. Ctrl and the wheel zoom, " +
  "a drag pans, and the arrow keys step through the tensors.";

function factsOf({ bytes, offset, first, last, facts }: WireTensor): Fact[] {
  const lifetime = first === last ? `instruction ${first}` : `instructions ${first} to ${last}`;
  const place = offset.toLocaleString("en");
  return [...facts, ["size", exactSize(bytes)], ["offset", place], ["lifetime", lifetime]];
}

export function showMemory(data: WireMemory, frame: Frame): void {
  const { store, signal } = frame;
  let sheet: WireSheet | undefined;
  let plot: Plot | undefined;
  let chosen: WireTensor[] = [];
  let step = 0;
  /** The selection that `chosen` stands for. One node may make several tensors. */
  let answered = "";

  const paint = () => plot?.paint(frame.theme, chosen, step);
  const viewport = new Viewport(() => frame.tip(), paint, signal);
  const { canvas } = viewport;
  const message = h("p", { class: "ow-message" });
  const summary = h("span");
  const methods = picker("Method", (method) => store.set({ method, selected: [] }));
  const arenas = picker("Arena", (id) => {
    frame.keep({ arena: Number(id) });
    open(sheet?.arenas.find((arena) => arena.id === Number(id)));
    choose();
  });

  function open(arena?: WireArena): void {
    plot = arena && new Plot(arena, viewport);
    step = arena?.peak ?? 0;
    const all = sheet?.arenas ?? [];
    arenas.show(
      all.map(({ id, size: bytes }) => [`${id}`, `Arena ${id}, ${size(bytes)}`]),
      `${arena?.id}`,
    );
    arenas.element.hidden = all.length < 2;
    viewport.element.hidden = !arena;
    message.hidden = Boolean(arena);
    summary.textContent = arena?.summary ?? "";
    canvas.ariaLabel = `Memory plan. ${summary.textContent}. ${HINT}`;
  }

  function show(): void {
    viewport.repaint();
    if (!plot) {
      frame.describe(canvas);
      return;
    }
    const { tensors, live, peak } = plot.arena;
    const rank = (title: string, listed: WireTensor[], whole: number) => {
      const entries = listed.map((tensor) => ({ ...tensor, choose: () => choose(tensor) }));
      return ranking(title, entries, whole);
    };
    const where = step === peak ? "the peak" : `instruction ${step}`;
    const moment = facts(`${size(at(live, step))} live at ${where}`, [
      ["instruction", `${step}: ${sheet?.steps[step]}`],
    ]);
    const present = tensors.filter(({ first, last }) => first <= step && step <= last);
    const [only] = chosen;
    const idle = store.get("selected")?.length ? "The selection has no tensor in the plan." : HINT;
    frame.describe(
      canvas,
      chosen.length > 1 && rank("Selected", chosen, plot.arena.size),
      only !== undefined && chosen.length === 1 && facts(only.name, factsOf(only)),
      moment,
      rank("Live tensors", present, at(live, step)),
      !only && h("section", {}, h("p", { class: "ow-muted" }, idle)),
    );
  }

  function mark(tensors: WireTensor[]): void {
    chosen = tensors;
    const [tensor] = tensors;
    if (tensor) {
      plot?.time.reveal(tensor.first, tensor.last + 1);
      plot?.offset.reveal(tensor.offset, tensor.offset + tensor.bytes);
    }
    show();
  }

  function choose(tensor?: WireTensor): void {
    const selected = tensor?.node ? [tensor.node] : [];
    answered = JSON.stringify([store.get("method"), selected]);
    store.set({ selected });
    mark(tensor ? [tensor] : []);
  }

  function follow(): void {
    const [method, ids] = [store.get("method"), store.get("selected") ?? []];
    if (answered === JSON.stringify([method, ids])) return;
    answered = JSON.stringify([method, ids]);
    if (sheet?.method !== method) {
      sheet = data.sheets.find((other) => other.method === method) ?? at(data.sheets, 0);
      methods.element.value = method;
      message.textContent = sheet.empty;
      frame.explain(sheet.legend, sheet.notes);
      open(sheet.arenas.find(({ id }) => id === frame.kept.arena) ?? sheet.arenas[0]);
    }
    const wanted = new Set<string | null>(ids);
    const marks = (t: WireTensor) => wanted.has(t.node) || t.related.some((id) => wanted.has(id));
    const holder = [plot?.arena, ...sheet.arenas].find((arena) => arena?.tensors.some(marks));
    if (holder && holder !== plot?.arena) open(holder);
    mark(holder?.tensors.filter(marks) ?? []);
  }

  const keys = steer(frame, viewport, () => plot, {
    click(x, y) {
      const picked = plot?.stepAt(x, y);
      step = picked ?? step;
      if (picked === undefined) choose(plot?.tensorAt(x, y));
      else show();
    },
    hover(x, y) {
      const [tensor, moment] = [plot?.tensorAt(x, y), plot?.stepAt(x, y)];
      canvas.style.cursor = tensor || moment !== undefined ? "pointer" : "";
      if (plot && moment !== undefined) {
        const live = `${size(at(plot.arena.live, moment))} live`;
        return frame.tip([live, `instruction ${moment}: ${sheet?.steps[moment]}`], x, y);
      }
      frame.tip(tensor && [tensor.name, ...factsOf(tensor).map((fact) => fact.join(": "))], x, y);
    },
  });
  const walk = (by: number) => () => {
    const [tensors, [current]] = [plot?.arena.tensors ?? [], chosen];
    const next = tensors[current ? tensors.indexOf(current) + by : 0];
    if (next) choose(next);
  };
  onKeys(canvas, {
    ...keys,
    ...{ ArrowRight: walk(1), ArrowDown: walk(1), ArrowLeft: walk(-1), ArrowUp: walk(-1) },
    Escape: () => chosen.length > 0 && choose(),
  });

  const names = data.sheets.map(({ method }) => method).sort();
  methods.show(
    names.map((name) => [name, name]),
    store.get("method"),
  );
  methods.element.hidden = names.length < 2;
  frame.heading.append(h("strong", {}, data.name), methods.element, arenas.element, summary);
  frame.stage.append(viewport.element, message);
  frame.onTheme = () => viewport.repaint();
  // A canvas has no elements, so tests ask where things are drawn.
  const probe = () =>
    plot?.arena.tensors.map((t) => ({ node: t.node, ...plot?.rectOf(t), on: chosen.includes(t) }));
  Object.assign(frame.element, { probe });
  store.follow(["method", "selected"], follow, signal);
}

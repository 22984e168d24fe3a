/** Sends requests to the kernel, and shows their status. `_views/tensor/panel.py` answers them. */

import { h } from "../ui/dom";

export interface KernelReply {
  said?: string;
  error?: string;
}

type Listener = (reply: KernelReply & { ticket: number }) => void;

/** The part of anywidget's model that carries messages. */
export interface Messenger {
  send(content: object): void;
  on(event: "msg:custom", callback: Listener): void;
  off(event: "msg:custom", callback: Listener): void;
}

export type KernelRequest = (
  request: { do: string } & Record<string, unknown>,
) => Promise<KernelReply>;

/** Refuses every request. An exported page uses this in place of a kernel. */
export const noKernel: KernelRequest = async () => ({
  error: "This is a saved page. Open the view in its notebook to do this.",
});

export function connectToKernel(model: Messenger, signal: AbortSignal): KernelRequest {
  const waiting = new Map<number, (reply: KernelReply) => void>();
  const receive: Listener = (reply) => {
    waiting.get(reply.ticket)?.(reply);
    waiting.delete(reply.ticket);
  };
  model.on("msg:custom", receive);
  signal.addEventListener("abort", () => model.off("msg:custom", receive));
  return (request) =>
    new Promise((resolve) => {
      // Every view of the model receives every reply, so counters in two views would collide.
      const ticket = Math.random();
      waiting.set(ticket, resolve);
      try {
        model.send({ ...request, ticket });
      } catch {
        resolve({ error: "The kernel is not running.  Run this cell again." });
      }
    });
}

/** Most replies come sooner than this, so they show no "Working…" that would flicker. */
const SLOW_MS = 400;
const STUCK_MS = 8000;
const STUCK_HINT = "If the kernel was restarted, run this cell again.";

export class StatusLine {
  readonly element = h("p", { class: "ow-said", role: "status" });
  #latest?: Promise<KernelReply>;
  #timers: number[] = [];

  show(text: string, failed = false): void {
    this.element.textContent = text;
    this.element.classList.toggle("ow-failed", failed);
  }

  /** Shows a request's progress until a newer one starts. Resolves to whether it succeeded. */
  async track(request: Promise<KernelReply>): Promise<boolean> {
    this.#latest = request;
    this.#timers.forEach(clearTimeout);
    const showAfter = (ms: number, text: string) => window.setTimeout(() => this.show(text), ms);
    const stuck = `Still working. Is a cell running? ${STUCK_HINT}`;
    this.#timers = [showAfter(SLOW_MS, "Working…"), showAfter(STUCK_MS, stuck)];
    const { said, error } = await request;
    if (request === this.#latest) {
      this.#timers.forEach(clearTimeout);
      this.show(error ?? said ?? "", error !== undefined);
    }
    return error === undefined;
  }
}

/** A dead kernel looks like a slow one, so the style sheet reveals a hint after 20 seconds. */
export function busyMessage(text: string): HTMLElement {
  const late = h("span", { class: "ow-late" }, ` Is a cell still running? ${STUCK_HINT}`);
  return h("span", { class: "ow-busy" }, text, late);
}

export function failureMessage(error: string): HTMLElement {
  return h("span", { class: "ow-failed" }, `This could not be measured. ${error}`);
}

/** A line that says what became of a request. */

import type { KernelReply } from "../widget/kernel";
import { h } from "./dom";

/** Milliseconds. Most answers come sooner, and then nothing flickers. */
const PATIENCE = [400, 8000];
const WAITING = [
  "Working…",
  "Still working. Is a cell running? If the kernel was restarted, run this cell again.",
];

export class StatusLine {
  readonly element = h("p", { class: "ow-said", role: "status" });
  #latest?: Promise<KernelReply>;
  #timers: number[] = [];

  show(text: string, failed = false): void {
    this.element.textContent = text;
    this.element.classList.toggle("ow-failed", failed);
  }

  /** Resolves to whether the request worked. Only the latest is spoken of. */
  async track(request: Promise<KernelReply>): Promise<boolean> {
    this.#latest = request;
    this.#timers.forEach(clearTimeout);
    this.#timers = PATIENCE.map((time, n) =>
      window.setTimeout(() => this.show(WAITING[n] ?? ""), time),
    );
    const { said, error } = await request;
    if (request === this.#latest) {
      this.#timers.forEach(clearTimeout);
      this.show(error ?? said ?? "", error !== undefined);
    }
    return error === undefined;
  }
}

/** A stopped kernel looks like a slow one, so the style sheet adds a hint after a while. */
export function busyMessage(words: string): HTMLElement {
  const hint = "Is a cell still running? If the kernel was restarted, run this cell again.";
  const late = h("span", { class: "ow-late" }, ` ${hint}`);
  return h("span", { class: "ow-busy" }, words, late);
}

export function failureMessage(error: string): HTMLElement {
  return h("span", { class: "ow-failed" }, `This could not be measured. ${error}`);
}

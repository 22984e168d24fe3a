/** A line that says what became of a request. */

import { h } from "../ui/dom";
import type { Reply } from "./kernel";

/** Milliseconds. Most answers come sooner, and then nothing flickers. */
const PATIENCE = [400, 8000];
const WAITING = [
  "Working…",
  "Still working. Is a cell running? If the kernel was restarted, run this cell again.",
];

export class Status {
  readonly element = h("p", { class: "ow-said", role: "status" });
  #latest?: Promise<Reply>;
  #timers: number[] = [];

  say(words: string, failed = false): void {
    this.element.textContent = words;
    this.element.classList.toggle("ow-failed", failed);
  }

  /** Resolves to whether the request worked. Only the latest is spoken of. */
  async follow(request: Promise<Reply>): Promise<boolean> {
    this.#latest = request;
    this.#timers.forEach(clearTimeout);
    this.#timers = PATIENCE.map((time, n) =>
      window.setTimeout(() => this.say(WAITING[n] ?? ""), time),
    );
    const { said, error } = await request;
    if (request === this.#latest) {
      this.#timers.forEach(clearTimeout);
      this.say(error ?? said ?? "", error !== undefined);
    }
    return error === undefined;
  }
}

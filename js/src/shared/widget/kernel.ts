/** Asks the kernel, which `_views/tensor/panel.py` answers for. */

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

/** For a saved page, which has only what was shown when it was written. */
export const noKernel: KernelRequest = async () => ({
  error: "This is a saved page. That needs the view in its notebook.",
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
      // Every view of the model hears every reply, so a counter would not do.
      const ticket = Math.random();
      waiting.set(ticket, resolve);
      try {
        model.send({ ...request, ticket });
      } catch {
        resolve({ error: "The kernel has gone. Run this cell again." });
      }
    });
}

/**
 * The small script that each widget has in Jupyter. It takes the view from the shared bundle,
 * which `_views/shared/scripts.py` keeps in one other widget.
 */

import { inflate } from "./shared/widget/store";

type Message = { content: { data: { method: string } } };

/** The parts of an ipywidgets model that are used here. anywidget hands a view only a proxy. */
interface WidgetModel {
  get(name: "value"): string;
  comm?: { on_msg(handler: (message: Message) => unknown): void; send(data: object): void };
  _handle_comm_msg(message: Message): Promise<void>;
}

interface Context {
  el: HTMLElement;
  model: {
    get(name: "_script" | "_entry" | "_own_id"): string;
    widget_manager: { get_model(id: string): Promise<WidgetModel> };
  };
}

type Bundle = Record<string, { render(context: Context): Promise<() => void> }>;

// Each widget imports its own copy of this module, so the loaded bundle is kept on its model.
const LOADED = Symbol.for("observatory-widgets.bundle");
const RECONNECTED = Symbol.for("observatory-widgets.reconnected");

async function importBundle(holder: WidgetModel): Promise<Bundle> {
  const text = await inflate(holder.get("value")).text();
  const url = URL.createObjectURL(new Blob([text], { type: "text/javascript" }));
  return import(url).finally(() => URL.revokeObjectURL(url));
}

/**
 * anywidget drops every message from the kernel if a script took over two seconds to load. This
 * hands the messages to ipywidgets directly, and asks the kernel for the state that was missed.
 */
async function reconnect(model: WidgetModel & { [RECONNECTED]?: boolean }): Promise<void> {
  try {
    await model._handle_comm_msg({ content: { data: { method: "none" } } });
  } catch {
    if (model[RECONNECTED] || !model.comm) return;
    model[RECONNECTED] = true;
    const base: WidgetModel = Object.getPrototypeOf(Object.getPrototypeOf(model));
    model.comm.on_msg((message) => base._handle_comm_msg.call(model, message));
    model.comm.send({ method: "request_state" });
  }
}

async function render(context: Context): Promise<() => void> {
  const { model, el } = context;
  const manager = model.widget_manager;
  const holder: WidgetModel & { [LOADED]?: Promise<Bundle> } = await manager
    .get_model(model.get("_script").replace("IPY_MODEL_", ""))
    .catch(() => {
      throw new Error("The notebook has lost the views' script. Restart the kernel.");
    });
  holder[LOADED] ??= importBundle(holder);
  const entry = (await holder[LOADED])[model.get("_entry")];
  if (!entry) throw new Error("This view is newer than the loaded script. Restart the kernel.");
  await reconnect(await manager.get_model(model.get("_own_id")));
  return entry.render({ model, el });
}

export default { render };

/** Shares the keyboard with the notebook, which treats plain keys as commands on cells. */

export type KeyActions = Record<string, () => unknown>;

const actionsByElement = new WeakMap<EventTarget, KeyActions>();

function actionOf(actions: KeyActions | undefined, event: KeyboardEvent) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return undefined;
  return actions?.[event.shiftKey && event.key.length > 1 ? `Shift+${event.key}` : event.key];
}

/** Binds keys by name, as in `Shift+ArrowUp`. If an action returns false, its key passes on. */
export function onKeys(element: HTMLElement, actions: KeyActions): void {
  actionsByElement.set(element, actions);
  element.addEventListener("keydown", (event) => {
    const action = actionOf(actions, event);
    if (!action || action() === false) return;
    event.preventDefault();
    event.stopPropagation();
  });
}

/** Returns whether a key is kept from the notebook even if the view has no action for it. */
function staysInside(event: KeyboardEvent): boolean {
  const { key } = event;
  const [target] = event.composedPath();
  if (event.ctrlKey || event.metaKey || event.altKey) return false;
  // In a notebook, a mistyped letter or digit would cut the cell or turn it into Markdown.
  if (/^[\p{L}\p{N}]$/u.test(key)) return true;
  if (target instanceof HTMLCanvasElement || (key === "Enter" && event.shiftKey)) return false;
  // Buttons, menus and text boxes use these keys themselves.
  const typing = target instanceof HTMLSelectElement || target instanceof HTMLInputElement;
  return typing || /^(Enter| |Arrow.*|Page.*|Home|End)$/.test(key);
}

/** Stops letters, digits and the view's other keys from reaching the notebook. */
export function captureKeys(root: HTMLElement, signal: AbortSignal): void {
  root.addEventListener("keydown", (event) => staysInside(event) && event.stopPropagation());
  // Notebook 7 handles a key before its target does, so `d d` would delete the cell. This attribute
  // turns that off. It is set for each key, or it would also block Shift+Enter.
  const claim = (event: KeyboardEvent) => {
    const path = event.composedPath();
    if (!path.includes(root)) return;
    const ours =
      staysInside(event) || path.some((target) => actionOf(actionsByElement.get(target), event));
    (path[0] as Element).toggleAttribute("data-lm-suppress-shortcuts", ours);
  };
  addEventListener("keydown", claim, { capture: true, signal });
}

/** Returns actions that step through a list: forward on Right and Down, and back on Left and Up. */
export function listKeys(step: (by: number) => void): KeyActions {
  const forward = () => step(1);
  const back = () => step(-1);
  return { ArrowRight: forward, ArrowDown: forward, ArrowLeft: back, ArrowUp: back };
}

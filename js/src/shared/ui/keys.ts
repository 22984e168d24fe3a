/** Shares the keyboard with the notebook, which takes plain keys as commands on cells. */

type KeyActions = Record<string, () => unknown>;

const actionsByElement = new WeakMap<EventTarget, KeyActions>();

function actionOf(actions: KeyActions | undefined, event: KeyboardEvent) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return undefined;
  return actions?.[event.shiftKey && event.key.length > 1 ? `Shift+${event.key}` : event.key];
}

/** Handles keys by name, as in `Shift+ArrowUp`. An action that returns false declines its key. */
export function onKeys(element: HTMLElement, actions: KeyActions): void {
  actionsByElement.set(element, actions);
  element.addEventListener("keydown", (event) => {
    const action = actionOf(actions, event);
    if (!action || action() === false) return;
    event.preventDefault();
    event.stopPropagation();
  });
}

/** Whether a key stays in the view even if no action takes it. */
function staysInside(event: KeyboardEvent): boolean {
  const [{ key }, [target]] = [event, event.composedPath()];
  if (event.ctrlKey || event.metaKey || event.altKey) return false;
  // One slip beside the view's own letters would cut the cell, or turn it into Markdown.
  if (/^[\p{L}\p{N}]$/u.test(key)) return true;
  if (target instanceof HTMLCanvasElement || (key === "Enter" && event.shiftKey)) return false;
  // Buttons, lists and text boxes need these for themselves.
  const typing = target instanceof HTMLSelectElement || target instanceof HTMLInputElement;
  return typing || /^(Enter| |Arrow.*|Page.*|Home|End)$/.test(key);
}

/** Keeps from the notebook all letters and digits, and the other keys that a view uses. */
export function captureKeys(root: HTMLElement, signal: AbortSignal): void {
  root.addEventListener("keydown", (event) => staysInside(event) && event.stopPropagation());
  // Notebook 7 acts on a key before it reaches its target, so `d d` would delete the cell. It
  // honours this attribute on the target. It is set key by key, or it would block Shift+Enter.
  const claim = (event: KeyboardEvent) => {
    const path = event.composedPath();
    if (!path.includes(root)) return;
    const ours =
      staysInside(event) || path.some((target) => actionOf(actionsByElement.get(target), event));
    (path[0] as Element).toggleAttribute("data-lm-suppress-shortcuts", ours);
  };
  addEventListener("keydown", claim, { capture: true, signal });
}

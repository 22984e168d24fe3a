/** Shares the keyboard with the notebook, which takes plain keys as commands on cells. */

type Actions = Record<string, () => unknown>;

const bound = new WeakMap<EventTarget, Actions>();

function actionOf(actions: Actions | undefined, event: KeyboardEvent) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return undefined;
  return actions?.[event.shiftKey && event.key.length > 1 ? `Shift+${event.key}` : event.key];
}

/** Handles keys by name, as in `Shift+ArrowUp`. An action that returns false declines its key. */
export function onKeys(element: HTMLElement, actions: Actions): void {
  bound.set(element, actions);
  element.addEventListener("keydown", (event) => {
    const action = actionOf(actions, event);
    if (!action || action() === false) return;
    // Every other key, Shift+Enter above all, goes on to the notebook.
    event.preventDefault();
    event.stopPropagation();
  });
}

/** Whether a button, a list or a text box needs a key for itself. */
function isNative(event: KeyboardEvent): boolean {
  const [{ key }, [target]] = [event, event.composedPath()];
  if (event.ctrlKey || event.metaKey || event.altKey) return false;
  if (target instanceof HTMLCanvasElement || (key === "Enter" && event.shiftKey)) return false;
  const typing = target instanceof HTMLSelectElement || target instanceof HTMLInputElement;
  return typing || /^(Enter| |Arrow.*|Page.*|Home|End)$/.test(key);
}

/** Keeps from the notebook the keys that a view uses. */
export function guardKeys(root: HTMLElement, signal: AbortSignal): void {
  root.addEventListener("keydown", (event) => isNative(event) && event.stopPropagation());
  // Notebook 7 acts on a key before it reaches its target, so `d d` would delete the cell. It
  // honours this attribute on the target. It is set key by key, or it would block Shift+Enter.
  const claim = (event: KeyboardEvent) => {
    const path = event.composedPath();
    if (!path.includes(root)) return;
    const ours = isNative(event) || path.some((target) => actionOf(bound.get(target), event));
    (path[0] as Element).toggleAttribute("data-lm-suppress-shortcuts", ours);
  };
  addEventListener("keydown", claim, { capture: true, signal });
}

/** Shares the keyboard with the notebook, which takes plain keys as commands on cells. */

/** Handles keys by name, as in `Shift+ArrowUp`. An action that returns false declines its key. */
export function onKeys(element: HTMLElement, actions: Record<string, () => unknown>): void {
  element.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    const shifted = event.shiftKey && event.key.length > 1;
    const action = actions[shifted ? `Shift+${event.key}` : event.key];
    if (!action || action() === false) return;
    // Every other key, Shift+Enter above all, goes on to the notebook.
    event.preventDefault();
    event.stopPropagation();
  });
}

/** Keeps from the notebook the keys that buttons, lists and text boxes need for themselves. */
export function guardKeys(root: HTMLElement): void {
  root.addEventListener("keydown", (event) => {
    const { key, target } = event;
    const command = event.ctrlKey || event.metaKey || event.altKey;
    if (target instanceof HTMLCanvasElement || (key === "Enter" && (command || event.shiftKey)))
      return;
    const typing = target instanceof HTMLSelectElement || target instanceof HTMLInputElement;
    if (!command && (typing || /^(Enter| |Arrow.*|Page.*|Home|End)$/.test(key))) {
      event.stopPropagation();
    }
  });
}

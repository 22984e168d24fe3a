type Child = Node | string | false | undefined;

/** Makes an element. Strings become text nodes, so users' text is never read as markup. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  for (const child of children) if (child) element.append(child);
  return element;
}

/** A button whose icon is one stroked path on a 16 by 16 grid. */
export function iconButton(label: string, outline: string, action: () => void): HTMLElement {
  const namespace = "http://www.w3.org/2000/svg";
  const icon = document.createElementNS(namespace, "svg");
  icon.setAttribute("viewBox", "0 0 16 16");
  icon.appendChild(document.createElementNS(namespace, "path")).setAttribute("d", outline);
  const attributes = { type: "button", class: "ow-icon", title: label, "aria-label": label };
  const button = h("button", attributes, icon);
  button.addEventListener("click", action);
  return button;
}

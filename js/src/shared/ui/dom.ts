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

export function button(attributes: Record<string, string>, action: () => void, ...inside: Child[]) {
  const element = h("button", { type: "button", ...attributes }, ...inside);
  element.addEventListener("click", action);
  return element;
}

/** The same as `h`, for SVG. */
export function svg(
  tag: keyof SVGElementTagNameMap,
  attributes: Record<string, string | number> = {},
  ...children: Child[]
): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  for (const child of children) if (child) element.append(child);
  return element;
}

/** Makes an icon from one stroked path on a 16 by 16 grid. */
export function icon(outline: string): SVGElement {
  return svg("svg", { viewBox: "0 0 16 16" }, svg("path", { d: outline }));
}

export function iconButton(label: string, outline: string, action: () => void): HTMLElement {
  return button({ class: "ow-icon", title: label, "aria-label": label }, action, icon(outline));
}

/** A value and its text. A plain string is both. */
export type MenuOption = string | [value: string, text: string];

/** Makes a drop-down list. Its `show` sets the options and the current value. */
export function dropdown(label: string, pick: (value: string) => void) {
  const element = h("select", { "aria-label": label, title: label });
  element.addEventListener("change", () => pick(element.value));
  const show = (options: MenuOption[], current: string) => {
    const pairs = options.map((option) => (Array.isArray(option) ? option : [option, option]));
    element.replaceChildren(...pairs.map(([value = "", text]) => h("option", { value }, text)));
    element.value = current;
  };
  return { element, show };
}

export function textBox(label: string, attributes: Record<string, string> = {}) {
  const plain = { type: "text", spellcheck: "false", autocomplete: "off" };
  return h("input", { ...plain, "aria-label": label, title: label, ...attributes });
}

/** Makes a span of secondary text. */
export const muted = (...inside: Child[]) => h("span", { class: "ow-muted" }, ...inside);

/** Scrolls a list just enough to show an item. `scrollIntoView` would scroll the notebook too. */
export function scrollToItem(list: HTMLElement, { offsetTop, offsetHeight }: HTMLElement): void {
  const least = offsetTop + offsetHeight - list.clientHeight;
  list.scrollTop = Math.min(offsetTop, Math.max(least, list.scrollTop));
}

/** The paths of the icons that several views use. */
export const ICONS = {
  search: "M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M10.3 10.3l3.2 3.2",
  zoomOut: "M3.5 8h9",
  zoomIn: "M3.5 8h9M8 3.5v9",
  fit: "M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10M6.5 6.5h3v3h-3z",
  reset: "M2.8 8a5.2 5.2 0 1 0 1.6-3.7L2.5 6M2.5 2.8V6h3.2",
  groups: "M2.5 3.5h7M4.5 3.5v9H7M4.5 8H7M9 8h4.5M9 12.5h4.5",
  overlays: "M8 2.5 14 6 8 9.5 2 6zM2 9.8l6 3.5 6-3.5",
  minimap: "M2.5 2.5h11v11h-11zM10 2.5v11M10 6h3.5M10 9h3.5",
  panel: "M2.5 2.5h11v11h-11zM5 6h6M5 8.2h6M5 10.4h3.5",
  theme: "M8 2.5a5.5 5.5 0 1 0 5.5 6.3A4.5 4.5 0 0 1 8 2.5z",
  fullscreen: "M9.5 2.5h4v4M13.5 2.5l-4 4M6.5 13.5h-4v-4M2.5 13.5l4-4",
  help: "M5.6 5.8a2.4 2.4 0 1 1 3.6 2.1C8.4 8.4 8 8.8 8 9.8M8 12.5v.1",
  warning: "M8 2.2 14.2 13.3H1.8zM8 6.4v3.2M8 11.4v.1",
  notice: "M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2M8 4.8v3.8M8 11v.1",
  close: "M4 4l8 8M12 4l-8 8",
  previous: "M4 10l4-4 4 4",
  next: "M4 6l4 4 4-4",
  into: "M6 4l4 4-4 4",
  upstream: "M8 13V3M4 7l4-4 4 4",
  downstream: "M8 3v10M4 9l4 4 4-4",
  neighbours: "M8 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6M8 1.5V5M8 11v3.5M1.5 8H5M11 8h3.5",
};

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

/** One stroked path on a 16 by 16 grid. */
export function icon(outline: string): SVGElement {
  return svg("svg", { viewBox: "0 0 16 16" }, svg("path", { d: outline }));
}

export function iconButton(label: string, outline: string, action: () => void): HTMLElement {
  return button({ class: "ow-icon", title: label, "aria-label": label }, action, icon(outline));
}

/** A drop-down list of values and their texts. */
export function dropdown(label: string, pick: (value: string) => void) {
  const element = h("select", { "aria-label": label, title: label });
  element.addEventListener("change", () => pick(element.value));
  const show = (options: [value: string, text: string][], current: string) => {
    element.replaceChildren(...options.map(([value, text]) => h("option", { value }, text)));
    element.value = current;
  };
  return { element, show };
}

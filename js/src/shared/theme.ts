/** The light and dark colours of the canvases and the style sheets, and the choice between them. */

import { at } from "./collections";
import type { ViewStore } from "./widget/store";

export const FONT_FAMILY = 'Inter, system-ui, -apple-system, "Segoe UI", sans-serif';
export const SMALL_FONT = `11px ${FONT_FAMILY}`;

const LIGHT = {
  canvas: "#ffffff",
  panel: "#f8f9fb",
  rule: "#dfe3e9",
  box: "#ffffff",
  group: "#e9edf4",
  frame: "#f6f7fa",
  border: "#b4bcc9",
  edge: "#8c96a6",
  text: "#1a2029",
  muted: "#525c6b",
  accent: "#1560d4",
  delegate: "#08635a",
  differs: "#fdf1cf",
  found: "#ffd53e",
  error: "#c2410c",
};
export type Palette = typeof LIGHT;

const DARK: Palette = {
  canvas: "#121417",
  panel: "#1a1d22",
  rule: "#30353e",
  box: "#1d2127",
  group: "#272c35",
  frame: "#181b20",
  border: "#4c5563",
  edge: "#6d7889",
  text: "#e9ecf1",
  muted: "#b0b8c5",
  accent: "#72b0ff",
  delegate: "#5cd0c0",
  differs: "#40361a",
  // The dark ramp ends in yellow, so a yellow outline would look like the worst value.
  found: "#f4f6fa",
  error: "#f59e5b",
};

export interface Theme extends Palette {
  dark: boolean;
  /** From good to bad. Lightness changes steadily, so colour-blind users see the order too. */
  ramp: string[];
  /** Okabe and Ito's colours, two of Tol's, and a grey for all other categories. */
  categories: string[];
}

const CATEGORIES =
  "#0072b2 #e69f00 #009e73 #cc79a7 #56b4e9 #d55e00 #7a5cc4 #999933 #882255 #8c96a6";
const categories = CATEGORIES.split(" ");

export const THEMES = {
  light: {
    ...LIGHT,
    dark: false,
    categories,
    ramp: ["#fbf3c9", "#fbcb7c", "#f08c52", "#cc4455", "#741a5c"],
  },
  dark: {
    ...DARK,
    dark: true,
    categories,
    ramp: ["#2f3060", "#73367f", "#bd4a6b", "#f0854a", "#fbdc6b"],
  },
} satisfies Record<string, Theme>;

export function rgbOf(colour: string): number[] {
  return [1, 3, 5].map((start) => Number.parseInt(colour.slice(start, start + 2), 16));
}

export function mix(from: string, to: string, share: number): string {
  const target = rgbOf(to);
  const mixed = rgbOf(from).map((c, index) => Math.round(c + (at(target, index) - c) * share));
  return `#${mixed.map((c) => c.toString(16).padStart(2, "0")).join("")}`;
}

export function rampColour({ ramp }: Theme, severity: number): string {
  const place = severity * (ramp.length - 1);
  const stop = Math.min(Math.floor(place), ramp.length - 2);
  return mix(at(ramp, stop), at(ramp, stop + 1), place - stop);
}

/** Returns the fill of a measured box: a pale version of its colour that keeps text readable. */
export function tint(theme: Theme, colour: string): string {
  return mix(theme.box, colour, 0.12);
}

/** Returns the WCAG contrast ratio of two colours. */
export function contrast(a: string, b: string): number {
  const luminance = (colour: string) =>
    rgbOf(colour)
      .map((c) => (c <= 10 ? c / 3294.6 : ((c / 255 + 0.055) / 1.055) ** 2.4))
      .reduce((sum, c, index) => sum + c * at([0.2126, 0.7152, 0.0722], index), 0.05);
  const ratio = luminance(a) / luminance(b);
  return Math.max(ratio, 1 / ratio);
}

export function textColourOn(colour: string): string {
  return contrast(colour, "#000000") >= contrast(colour, "#ffffff") ? "#000000" : "#ffffff";
}

/** Sets a theme's colours and fonts as CSS variables on an element. */
export function applyTheme({ style, dataset }: HTMLElement, theme: Theme): void {
  const { dark, ramp, categories, ...colours } = theme;
  for (const [name, colour] of Object.entries({ ...colours, ...categories })) {
    style.setProperty(`--ow-${name}`, String(colour));
  }
  style.setProperty("--ow-ramp", `linear-gradient(to right, ${ramp.join()})`);
  style.setProperty("--ow-sans", FONT_FAMILY);
  style.setProperty("--ow-mono", "ui-monospace, Menlo, Consolas, monospace");
  style.colorScheme = dataset.owTheme = dark ? "dark" : "light";
}

/**
 * The attributes of `body` in which Jupyter, marimo and VS Code state their themes. The last has
 * the user's choice, which applies to all views of the document: "light", "dark" or "host".
 */
const THEME_ATTRIBUTES = [
  "data-jp-theme-light",
  "data-theme",
  "data-vscode-theme-kind",
  "data-ow-chosen-theme",
];
const DARK_SYSTEM = "(prefers-color-scheme: dark)";

type ThemeName = keyof typeof THEMES;

/** Returns the notebook's theme, or else the system's. */
function hostTheme(): ThemeName {
  const { jpThemeLight, theme, vscodeThemeKind } = document.body.dataset;
  let name = theme ?? vscodeThemeKind;
  if (jpThemeLight) name = jpThemeLight === "false" ? "dark" : "light";
  return (name?.includes("dark") ?? matchMedia(DARK_SYSTEM).matches) ? "dark" : "light";
}

function chosenTheme(): ThemeName | undefined {
  const name = document.body.dataset.owChosenTheme;
  return name === "light" || name === "dark" ? name : undefined;
}

/** Applies a choice that a view has saved, unless the user has chosen since the page loaded. */
export function restoreChosenTheme(saved: ThemeName | undefined): void {
  if (saved) document.body.dataset.owChosenTheme ??= saved;
}

const currentTheme = (): Theme => THEMES[chosenTheme() ?? hostTheme()];

/** Calls back now and on each change, with the theme that the user chose or else the host's. */
export function watchHostTheme(apply: (theme: Theme) => void, signal: AbortSignal): void {
  const update = () => apply(currentTheme());
  const observer = new MutationObserver(update);
  observer.observe(document.body, { attributeFilter: THEME_ATTRIBUTES });
  signal.addEventListener("abort", () => observer.disconnect());
  matchMedia(DARK_SYSTEM).addEventListener("change", update, { signal });
  update();
}

/**
 * Calls `apply` now, and whenever the theme or the view's saved state changes. The view saves the
 * user's choice for a reload. Returns a function that switches all views between light and dark.
 */
export function watchTheme(store: ViewStore, apply: (theme: Theme) => void, signal: AbortSignal) {
  const restore = () => {
    restoreChosenTheme(store.get("_state").theme);
    apply(currentTheme());
  };
  store.watch(["_state"], restore, signal);
  watchHostTheme((theme) => {
    if (store.get("_state").theme !== chosenTheme()) store.saveState({ theme: chosenTheme() });
    apply(theme);
  }, signal);
  return () => {
    const wanted = currentTheme().dark ? "light" : "dark";
    document.body.dataset.owChosenTheme = wanted === hostTheme() ? "host" : wanted;
  };
}

import assert from "node:assert/strict";
import { test } from "node:test";
import { decodeGraph } from "../../src/graph/model";
import {
  decodeOverlay,
  formatPanelValue,
  formatValue,
  severity,
} from "../../src/graph/overlays/overlay";
import type { Scale, WireNode, WireOverlay } from "../../src/graph/wire";
import { formatDetailed, roundNumbersIn } from "../../src/shared/numbers";
import { contrast, rampColour, THEMES, textColourOn, tint } from "../../src/shared/theme";

const AA = 4.5;
const SQNR: Scale = {
  ...{ name: "SQNR", unit: "dB", good: 40, bad: 0, description: "", log: false, rest: "" },
  ...{ categories: null, slots: [], ranked: false, digits: 3, series: "" },
};

for (const [name, theme] of Object.entries(THEMES)) {
  const colours = Array.from({ length: 51 }, (_, step) => rampColour(theme, step / 50));
  const fills = [...colours, ...theme.categories];

  test(`text keeps AA contrast in the ${name} theme`, () => {
    const surfaces = [theme.canvas, theme.panel, theme.box, theme.group, theme.differs];
    for (const surface of surfaces) assert.ok(contrast(theme.accent, surface) >= AA, surface);
    for (const surface of [...surfaces, ...fills.map((colour) => tint(theme, colour))]) {
      for (const ink of [theme.text, theme.muted, theme.delegate]) {
        assert.ok(contrast(ink, surface) >= AA, `${ink} on ${surface}`);
      }
    }
    for (const colour of fills) assert.ok(contrast(textColourOn(colour), colour) >= AA, colour);
  });

  test(`worse stands out more in the ${name} theme, by lightness alone`, () => {
    const strengths = colours.map((colour) => contrast(colour, theme.canvas));
    assert.deepEqual(
      strengths,
      strengths.toSorted((a, b) => a - b),
    );
  });
}

test("a search hit cannot be taken for the worst value", () => {
  const bytes = (colour: string) => [...Buffer.from(colour.slice(1), "hex")];
  for (const theme of Object.values(THEMES)) {
    const worst = bytes(rampColour(theme, 1));
    const apart = bytes(theme.found).map((byte, channel) => byte - (worst[channel] ?? 0));
    assert.ok(Math.hypot(...apart) > 130, theme.found);
  }
});

/** The values of a group and its two boxes. The third node is folded into the second box. */
function boxValues(values: WireOverlay["values"], scale = SQNR) {
  const graph = decodeGraph({
    name: "",
    summary: "",
    table: [["op", "add", "add", false, null, null, false], "", [], null],
    nodes: [1, 2, 2].map((box, index): WireNode => [`n${index}`, [], box, 0, 1, 2, 2, 3, 2]),
    boxes: [
      { kind: "module", name: "", type: "", children: [1, 2], plan: 0 },
      { kind: "op", name: "a", type: "add", node: 0 },
      { kind: "op", name: "b", type: "add", node: 1 },
    ],
    plans: [{ ranks: [[], [0, 1], []], wires: [] }],
  });
  const texts = { fields: [], label: [], tooltip: [], column: null };
  const overlay = decodeOverlay(graph, scale, { name: "", nodes: [0, 1, 2], values, ...texts });
  return graph.boxes.map((box) => overlay.byBox.get(box)?.value ?? null);
}

test("a folded node colours its box, and a group takes its worst member", () => {
  assert.deepEqual(boxValues([30, 35, 12]), [12, 30, 12]);
  assert.deepEqual(boxValues([30, 35, 12], { ...SQNR, good: 0, bad: 40 }), [35, 30, 35]);
  assert.deepEqual(boxValues([2, 1, 2], { ...SQNR, categories: ["a", "b", "c"] }), [1, 2, 1]);
});

test("an unmeasured node is neither the best nor the worst", () => {
  assert.deepEqual(boxValues([null, 25, null]), [25, null, 25]);
});

test("minus infinity is the worst of all", () => {
  assert.deepEqual(boxValues([-80, "-Infinity", null]), [-Infinity, -80, -Infinity]);
  assert.equal(severity(SQNR, -Infinity), 1);
  assert.equal(formatValue(SQNR, -Infinity), "−∞ dB");
});

test("a log scale spaces powers evenly, and puts zero at its low end", () => {
  const scale = { ...SQNR, good: 1, bad: 100, log: true };
  assert.deepEqual(
    [0, -3, 10, 1e9].map((value) => severity(scale, value)),
    [0, 0, 0.5, 1],
  );
});

test("numbers of any size fit a badge, and only a bare number or bytes take a prefix", () => {
  const values = [0, 3e-7, 0.042, 0.99996, 12.34, 40, 999.6, 36864, 1.18e9, 2e18];
  const written = values.map((value) => formatValue({ ...SQNR, unit: "" }, value));
  assert.equal(written.join(" "), "0 3e-7 0.042 0.99996 12.3 40 1k 36.9k 1.18G 2e18");
  assert.equal(formatValue({ ...SQNR, unit: "B" }, 36864), "36.9 kB");
  assert.equal(formatValue({ ...SQNR, unit: "ms" }, 1500), "1,500 ms");
});

test("the panel rounds a value as the badge does, but keeps the digits of a count", () => {
  const values = [30.6421096049742, Math.fround(0.1), 0.99996123, 2 ** 24 + 2, -1.25e-9];
  const written = values.map((value) => formatPanelValue({ ...SQNR, unit: "" }, value));
  assert.equal(written.join(" "), "30.6 0.1 0.99996 16,777,218 −1.25e-9");
});

test("tooltips and arguments have at most six digits after their whole part", () => {
  const values = [30.6421096049742, 0.99999991234, 12345678.9, 1.23456789e-9, -Infinity];
  assert.equal(values.map(formatDetailed).join(" "), "30.6421 0.9999999 12,345,679 1.23457e-9 −∞");
  const text = "[0.08838834764831845, -9.999999974752427e-07, 1234.56789012, 1e-05, fc.0.12345678]";
  assert.equal(roundNumbersIn(text), "[0.0883883, -1e-6, 1234.57, 1e-05, fc.0.12345678]");
});

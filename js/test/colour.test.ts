import assert from "node:assert/strict";
import { test } from "node:test";
import { contrast, inkOn, rampColour, THEMES, tint } from "../src/draw/theme";
import { decodeGraph } from "../src/graph";
import { decodeLayer, formatValue, severity } from "../src/layers";
import type { WireLayer, WireNode } from "../src/wire";

const AA = 4.5;
const SQNR = { name: "SQNR", unit: "dB", good: 40, bad: 0, description: "" };

for (const [name, theme] of Object.entries(THEMES)) {
  const colours = Array.from({ length: 51 }, (_, step) => rampColour(theme, step / 50));

  test(`text keeps AA contrast in the ${name} theme`, () => {
    const surfaces = [theme.canvas, theme.panel, theme.box, theme.group, theme.differs];
    for (const surface of surfaces) assert.ok(contrast(theme.accent, surface) >= AA, surface);
    for (const surface of [...surfaces, ...colours.map((colour) => tint(theme, colour))]) {
      for (const ink of [theme.text, theme.muted, theme.delegate]) {
        assert.ok(contrast(ink, surface) >= AA, `${ink} on ${surface}`);
      }
    }
    for (const colour of colours) assert.ok(contrast(inkOn(colour), colour) >= AA, colour);
  });

  test(`worse stands out more in the ${name} theme, by lightness alone`, () => {
    const strengths = colours.map((colour) => contrast(colour, theme.canvas));
    assert.deepEqual(
      strengths,
      strengths.toSorted((a, b) => a - b),
    );
  });
}

/** The values of a group and its two boxes. The third node is folded into the second box. */
function boxValues(marks: WireLayer["marks"]) {
  const graph = decodeGraph({
    name: "",
    summary: "",
    table: [["op", "add", "add", false, null, null], "", [], null],
    nodes: [1, 2, 2].map((box, index): WireNode => [`n${index}`, [], box, 0, 1, 2, 2, 3]),
    boxes: [
      { kind: "module", name: "", type: "", children: [1, 2], plan: 0 },
      { kind: "op", name: "a", type: "add", node: 0 },
      { kind: "op", name: "b", type: "add", node: 1 },
    ],
    plans: [{ ranks: [[], [0, 1], []], wires: [] }],
    layers: [],
  });
  const layer = decodeLayer(graph, { scale: SQNR, marks });
  return graph.boxes.map((box) => layer.byBox.get(box)?.value ?? null);
}

test("a folded node colours its box, and a group takes its worst member", () => {
  assert.deepEqual(
    boxValues([
      [0, 30, []],
      [2, 12, []],
    ]),
    [12, 30, 12],
  );
});

test("an unmeasured node is neither the best nor the worst", () => {
  assert.deepEqual(
    boxValues([
      [0, null, []],
      [1, 25, []],
      [2, null, []],
    ]),
    [25, null, 25],
  );
});

test("minus infinity is the worst of all", () => {
  assert.deepEqual(
    boxValues([
      [0, -80, []],
      [1, "-Infinity", []],
    ]),
    [-Infinity, -80, -Infinity],
  );
  assert.equal(severity(SQNR, -Infinity), 1);
  assert.equal(formatValue(-Infinity), "−∞");
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { shortenName, splitName } from "../../src/shared/names";
import { BarLabels } from "../../src/views/timeline/draw/bars";
import type { SpanLabels } from "../../src/views/timeline/wire";

test("a name splits into its path, its own name and its end", () => {
  for (const parts of [
    ["", "dequantize_per_channel", "_12"],
    ["quantized_decomposed.", "dequantize_per_tensor", ".default"],
    ["quantized_decomposed::", "quantize_per_tensor", ".out"],
    ["call_1/quantized_decomposed_", "dequantize_per_tensor_default", "_3"],
    ["encoder.", "layer", ".10"],
    ["encoder.layer.0.", "dense", " · linear"],
    ["p_encoder_layer_0_", "weight", ""],
    ["", "a.b", ""],
  ]) {
    assert.deepEqual(splitName(parts.join("")), parts);
  }
});

const IDS = ["quantize_per_tensor_default_1", "quantize_per_tensor_default_2"]
  .flatMap((op) => [op, `de${op}`])
  .map((op) => `quantized_decomposed_${op}`);

test("shortened names fit, and stay apart", () => {
  for (let room = 6; room < 60; room++) {
    const short = IDS.map((id) => shortenName(id, (text) => text.length <= room));
    assert.equal(new Set(short).size, IDS.length, `${short}`);
    assert.ok(short.every((text) => text.length <= room));
  }
});

test("the timeline's bars keep quantizers apart", () => {
  const blank = IDS.map(() => "");
  const kernels = { name: blank, role: IDS.map(() => "kernel"), node: IDS, module: blank };
  const bars = new BarLabels({ ...kernels, op: blank } as SpanLabels, (text) => 8 * text.length);
  const written = IDS.map((_, label) => bars.fit(label, 80));
  assert.deepEqual(written, ["quantiz…_1", "dequant…_1", "quantiz…_2", "dequant…_2"]);
});

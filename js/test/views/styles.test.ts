import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { test } from "node:test";

const SOURCE = join(import.meta.dirname, "../../src");
const FILES = readdirSync(SOURCE, { recursive: true, encoding: "utf8" });
const read = (file: string) => readFileSync(join(SOURCE, file), "utf8");

// All the views in a notebook share one document, and so see each other's style sheets.
test("a class that one view styles without a scope is used by no other code", () => {
  const sheets = FILES.filter((file) => file.startsWith("views") && file.endsWith(".css"));
  assert.ok(sheets.length > 0);
  for (const sheet of sheets) {
    const view = sheet.split(sep).slice(0, 2).join(sep);
    const others = FILES.filter((file) => file.endsWith(".ts") && !file.startsWith(view));
    const used = new Set(others.flatMap((file) => read(file).match(/(?<!-)ow-[a-z-]+/g) ?? []));
    const unscoped = read(sheet).match(/(?<=^\.)ow-[a-z-]+(?=,| \{)/gm) ?? [];
    assert.deepEqual(
      unscoped.filter((name) => used.has(name)),
      [],
      sheet,
    );
  }
});

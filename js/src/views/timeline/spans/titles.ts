/** The title that a span has on its bar, in the panel and for the search. */

import type { SpanLabels } from "../wire";

/** Returns a label's title. The layer comes first, because many kernels have the same name. */
export function spanTitle({ name, node, module, op, role }: SpanLabels, label: number): string {
  const path = module[label];
  const own = name[label] ?? "";
  if (role[label] !== "kernel") return (role[label] === "summary" && path) || own;
  const kind = op[label] || own;
  if (!path) return node[label] || own;
  return path.endsWith(kind) ? path : `${path} · ${kind}`;
}

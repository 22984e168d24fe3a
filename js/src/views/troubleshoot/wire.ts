/** The JSON that `_views/troubleshoot/` writes. */

import type { GraphTraits } from "../../graph/wire";

export type StepStatus = "passed" | "failed" | "not reached" | "not checked" | "not asked for";

export interface PipelineFinding {
  step: string;
  kind: string;
  /** The node to select, which is empty if the graph has none for this finding. */
  node: string;
  op: string;
  module: string;
  /** The file and the line's number, and that line's text. Both are empty if they are not known. */
  line: string;
  code: string;
  detail: string;
  advice: string;
  verified: boolean;
}

export interface TroubleshootReport {
  summary: string;
  notes: string[];
  steps: [name: string, asGiven: StepStatus, withFixes: StepStatus | ""][];
  findings: PipelineFinding[];
  code: string | null;
}

export interface TroubleshootTraits extends GraphTraits {
  _report: string;
}

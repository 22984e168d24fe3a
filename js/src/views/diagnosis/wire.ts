/** The JSON that `_views/diagnosis/` writes. */

import type { GraphTraits } from "../../graph/wire";
import { at } from "../../shared/collections";
import type { Store } from "../../shared/widget/store";

/** JSON has no NaN or infinity, so they are sent as strings that `Number` parses. */
export type WireNumber = number | "NaN" | "Infinity" | "-Infinity";

export interface Finding {
  kind: string;
  node: string;
  module: string;
  detail: string;
  advice: string;
  tensor: "weight" | "activation" | null;
  impact: WireNumber;
  after: WireNumber;
  /** The change in the task's metric, as text. It is empty if there is no metric. */
  gain: string;
  /** How many layers share the cause. */
  count: number;
  /** Set if the finding is about time or bytes. `gain` then has the amount. */
  cost: { resource: string; nodes: string[]; source: string; verified: boolean } | null;
}

export interface WireHistogram {
  span: [number, number];
  exact: number[];
  rounded: number[];
}

export interface Channels {
  axis: number;
  count: number;
  /** Each entry of `errors` and `sizes` is the greatest of this many channels. */
  step: number;
  errors: WireNumber[];
  sizes: WireNumber[];
  worst: [channel: number, error: WireNumber];
  largest: [channel: number, peak: WireNumber];
}

export interface InspectedTensor {
  title: string;
  whole: WireHistogram;
  bulk: WireHistogram | null;
  /** How many different values the candidate has within `bulk`. */
  levels: number;
  lost: number;
  clip: [WireNumber, WireNumber] | null;
  channels: Channels;
}

export interface Inspection {
  tensors?: InspectedTensor[];
  error?: string;
}

export interface DiagnosisReport {
  summary: string;
  notes: string[];
  sqnr: WireNumber;
  findings: Finding[];
  /** Whether the accuracy is fine, so that the parts which explain it are left out. */
  onlyCosts: boolean;
  /** The verified fixes for the costs. */
  code: string;
  layers: [id: string, nest: number, cumulative: WireNumber, local: WireNumber][];
  nests: string[][];
  /** What `what_if` calls each op whose id is also a module's path. */
  opNames: Record<string, string>;
  inspections: Record<string, Inspection>;
}

interface InspectionRequest {
  node?: string;
  /** A random number, so that repeating a request still changes the trait. */
  ticket?: number;
}

export interface DiagnosisTraits extends GraphTraits {
  _report: string;
  _asked: InspectionRequest;
  _inspection: InspectionRequest & Inspection;
  _kept: string[];
  _resource: string;
  _outcome: { kept?: string[]; sqnr?: WireNumber; error?: string };
}

/** What every part of the diagnosis view is given. */
export interface DiagnosisContext {
  report: DiagnosisReport;
  store: Store<DiagnosisTraits>;
  /** False in an exported page. */
  hasKernel: boolean;
  signal: AbortSignal;
}

export interface LayerErrors {
  id: string;
  /** The paths of the modules around the layer, the outermost first. */
  modules: string[];
  cumulative: number;
  local: number;
}

export function decodeLayers({ layers, nests }: DiagnosisReport): LayerErrors[] {
  return layers.map(([id, nest, cumulative, local]) => ({
    id,
    modules: at(nests, nest),
    cumulative: Number(cumulative),
    local: Number(local),
  }));
}

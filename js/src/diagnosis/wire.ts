/** What `_views/diagnosis/` sends. */

import type { Store, Traits } from "../store";
import { at } from "../util";

/** JSON lacks these three, so they come as words that `Number` reads. */
export type Real = number | "NaN" | "Infinity" | "-Infinity";

export interface Finding {
  kind: string;
  node: string;
  module: string;
  detail: string;
  advice: string;
  tensor: "weight" | "activation" | null;
  impact: Real;
  after: Real;
  /** The change of the task's metric, in words, or nothing. */
  gain: string;
  /** How many layers share the cause. */
  count: number;
}

export interface Histogram {
  span: [number, number];
  exact: number[];
  rounded: number[];
}

export interface Channels {
  axis: number;
  count: number;
  /** Each entry of `errors` and `sizes` is the greatest of this many channels. */
  step: number;
  errors: Real[];
  sizes: Real[];
  worst: [channel: number, error: Real];
  largest: [channel: number, peak: Real];
}

export interface Tensor {
  title: string;
  whole: Histogram;
  bulk: Histogram | null;
  /** How many different values the candidate has within `bulk`. */
  levels: number;
  lost: number;
  clip: [Real, Real] | null;
  channels: Channels;
}

export interface Inspection {
  tensors?: Tensor[];
  error?: string;
}

export interface Report {
  summary: string;
  notes: string[];
  sqnr: Real;
  findings: Finding[];
  layers: [id: string, nest: number, cumulative: Real, local: Real][];
  nests: string[][];
  /** What `what_if` calls each op whose id is also a module's path. */
  opNames: Record<string, string>;
  inspections: Record<string, Inspection>;
}

interface Question {
  node?: string;
  /** Makes asking again a change. */
  ticket?: number;
}

export interface DiagnosisTraits extends Traits {
  _report: string;
  _asked: Question;
  _inspection: Question & Inspection;
  _kept: string[];
  _outcome: { kept?: string[]; sqnr?: Real; error?: string };
}

/** What every part of the display is given. */
export interface Context {
  report: Report;
  store: Store<DiagnosisTraits>;
  /** False in an exported page. */
  hasKernel: boolean;
  signal: AbortSignal;
}

export interface Layer {
  id: string;
  /** The paths of the modules around it, the outermost first. */
  modules: string[];
  cumulative: number;
  local: number;
}

export function decodeLayers({ layers, nests }: Report): Layer[] {
  return layers.map(([id, nest, cumulative, local]) => ({
    id,
    modules: at(nests, nest),
    cumulative: Number(cumulative),
    local: Number(local),
  }));
}

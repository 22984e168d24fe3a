"""How often a planted fault is ranked first by `diagnose`, and in static int8 by two rivals.

Run from the repository's root: python -m benchmarks.faults [--seed N] [MODEL or FLOW ...]
"""

import argparse
import itertools
import random
from collections import Counter

import torch
from torch.export import ExportedProgram

import observatory_widgets as ow
from benchmarks import flow_faults, models
from benchmarks.layer_table import torchao_debugger
from benchmarks.timing import quiet
from examples import pretrained
from tests import oracle
from tests.cases import faults

FAULTS = 16  # For each static model.
FLOW_FAULTS = 20
COST_DB = 3
FLOAT16_DB = 30  # Above this, a model in 16-bit floats is taken to be sound.
Case = tuple[ExportedProgram, torch.fx.GraphModule, pretrained.Args]


def quantized(model: pretrained.Model, keep_float: tuple[str, ...] = ()) -> Case:
    ep = torch.export.export(model.module, model.calibration[0])
    quantizer = ow.AdjustedQuantizer(pretrained.FloatOnlyQuantizer(), keep_float=keep_float)
    return ep, pretrained.quantize(ep, model.calibration, quantizer), model.held_out[0]


def distilbert() -> Case:
    """On held-out batches it starts at 3 dB, so that next to no fault can cost 3 dB more."""
    model = pretrained.distilbert()
    return quantized(model._replace(held_out=model.calibration))


OUTLIERS = tuple(name for n in (1, 2, 4) for name in (f"linear_{6 * n + 5}", f"add_{2 * n + 4}"))
MODELS = {
    "resnet50": lambda: quantized(pretrained.resnet50()),
    "distilbert": distilbert,
    "distilbert-repaired": lambda: quantized(pretrained.distilbert(), OUTLIERS),
    "dinov2": lambda: quantized(models.dinov2()),
}


def rankings(
    ep: ExportedProgram, model: torch.fx.GraphModule, sample: pretrained.Args
) -> dict[str, str]:
    """The op that each method puts first."""
    findings, layers = ow.diagnose(ep, model, sample).findings, ow.layer_table(ep, model, sample)
    scores = torchao_debugger([ep.module(), model], [sample])
    return {
        "diagnose": next(iter(findings.node), ""),
        "cumulative": layers.node[layers.sqnr_db.idxmin()],
        "torchao": min(scores, key=scores.__getitem__),
    }


def same_layer(ep: ExportedProgram, name: str) -> set[str]:
    """An op with its convolution, batch norm and ReLU. The peers may name any of them."""
    names = {name}
    for _ in range(2):
        for node in ep.graph.nodes:
            if node.name.startswith(("batch_norm", "relu")) and names & {
                node.name,
                node.args[0].name,
            }:
                names |= {node.name, node.args[0].name}
    return names


@torch.no_grad()
def measure(name: str, seed: int) -> Counter[str]:
    ep, converted, sample = MODELS[name]()
    expected = [ep.module()(*sample)]
    healthy, hits = oracle.sqnr(expected, [converted(*sample)]), Counter[str]()
    for fault in faults.draw(ep, converted, seed):
        with faults.planted(converted, fault) as model:
            cost = healthy - oracle.sqnr(expected, [model(*sample)])
            if cost < COST_DB:
                continue
            first = rankings(ep, model, sample)
        hits["faults"] += 1
        hits.update(peer for peer in list(first)[1:] if first[peer] in same_layer(ep, fault.layer))
        if first["diagnose"] == fault.layer:
            hits["diagnose"] += 1
        else:
            print(
                f"  missed {fault}, which costs {cost:.1f} dB, for {first['diagnose']!r}",
                flush=True,
            )
        if hits["faults"] == FAULTS:
            break
    report(f"{name} ({healthy:.1f} dB)", hits)
    return hits


def report(title: str, hits: Counter[str]) -> None:
    counts = "".join(
        f"{method} {hits[method]:<4}" for method in ("diagnose", "cumulative", "torchao")
    )
    print(f"{title:<32}of {hits['faults']}: {counts}", flush=True)


@torch.no_grad()
def measure_flow(name: str, seed: int) -> None:
    """The kinds of fault take turns, and each is drawn until one costs enough."""
    flow, model, rng = flow_faults.FLOWS[name], flow_faults.small_minilm(), random.Random(seed)
    ep, sample = models.export(model.module, model), model.held_out[0]  # It shares the weights.
    weights = {key: value.clone() for key, value in model.module.state_dict().items()}
    expected = model.module(*sample)
    healthy = oracle.sqnr([expected], [flow.build(model, ep, None)(*sample)])
    limit = FLOAT16_DB if name == "float16" else healthy - COST_DB
    hits = passed_over = 0
    for kind in itertools.islice(itertools.cycle(flow.kinds), FLOW_FAULTS):
        for fault in flow_faults.draw(model, kind, rng):
            model.module.load_state_dict(weights)
            flow_faults.in_float(model, fault)
            assert torch.equal(model.module(*sample), expected)
            candidate = flow.build(model, ep, fault)
            output = candidate(*sample)
            if not output.isfinite().all() or oracle.sqnr([expected], [output]) <= limit:
                break
            passed_over += 1
        if not isinstance(candidate, torch.fx.GraphModule):
            candidate = models.export(candidate, model)
        diagnosis = ow.diagnose(ep, candidate, sample)
        first = next(iter(diagnosis.findings.node), "")
        if first == flow_faults.culprit(ep, fault, flow):
            hits += 1
        else:
            print(f"  missed {fault}, at {diagnosis.sqnr_db:.1f} dB, for {first!r}", flush=True)
    title = f"{name} ({healthy:.1f} dB)"
    print(f"{title:<32}of {FLOW_FAULTS}: diagnose {hits:<4}passed over {passed_over}", flush=True)


if __name__ == "__main__":
    quiet()
    parser = argparse.ArgumentParser()
    parser.add_argument("names", nargs="*", default=[*MODELS, *flow_faults.FLOWS])
    parser.add_argument("--seed", type=int, default=2)
    options = parser.parse_args()
    if static := [measure(name, options.seed) for name in options.names if name in MODELS]:
        report("all static", sum(static, Counter()))
    for name in options.names:
        if name not in MODELS:
            measure_flow(name, options.seed)

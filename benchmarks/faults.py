"""How often a planted scale fault is ranked first, by `diagnose` and by two plainer rankings.

Run from the repository's root: python -m benchmarks.faults [MODEL ...]
"""

import sys
from collections import Counter

import torch
import transformers
from torch.export import ExportedProgram

import observatory_widgets as ow
from benchmarks.layer_table import torchao_debugger
from benchmarks.timing import quiet
from examples import pretrained
from tests import oracle
from tests.cases import faults

FAULTS = 16  # For each model.
COST_DB = 3
Case = tuple[ExportedProgram, torch.fx.GraphModule, pretrained.Args]


class Features(pretrained.Logits):
    def forward(self, *args: torch.Tensor) -> torch.Tensor:
        return self.net(*args).pooler_output


def quantized(model: pretrained.Model, keep_float: tuple[str, ...] = ()) -> Case:
    ep = torch.export.export(model.module, model.calibration[0])
    quantizer = ow.AdjustedQuantizer(pretrained.FloatOnlyQuantizer(), keep_float=keep_float)
    return ep, pretrained.quantize(ep, model.calibration, quantizer), model.held_out[0]


def distilbert() -> Case:
    """On held-out batches it starts at 3 dB, so that next to no fault can cost 3 dB more."""
    model = pretrained.distilbert()
    return quantized(model._replace(held_out=model.calibration))


def dinov2() -> Case:
    net = Features(transformers.AutoModel.from_pretrained("facebook/dinov2-small")).eval()
    photos = [(torch.nn.functional.avg_pool2d(photo, 2),) for (photo,) in pretrained.photos()]
    return quantized(pretrained.Model(net, photos[2:], photos[:2]))


OUTLIERS = tuple(name for n in (1, 2, 4) for name in (f"linear_{6 * n + 5}", f"add_{2 * n + 4}"))
MODELS = {
    "resnet50": lambda: quantized(pretrained.resnet50()),
    "distilbert": distilbert,
    "distilbert-repaired": lambda: quantized(pretrained.distilbert(), OUTLIERS),
    "dinov2": dinov2,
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
def measure(name: str) -> Counter[str]:
    ep, converted, sample = MODELS[name]()
    expected = [ep.module()(*sample)]
    healthy, hits = oracle.sqnr(expected, [converted(*sample)]), Counter[str]()
    for fault in faults.draw(ep, converted, seed=2):
        with faults.planted(converted, fault) as model:
            cost = healthy - oracle.sqnr(expected, [model(*sample)])
            if cost < COST_DB:
                continue
            first = rankings(ep, model, sample)
        hits.update(["faults"] + ["diagnose"] * (first["diagnose"] == fault.layer))
        hits.update(peer for peer in list(first)[1:] if first[peer] in same_layer(ep, fault.layer))
        if first["diagnose"] != fault.layer:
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


if __name__ == "__main__":
    quiet()
    report("all", sum(map(measure, sys.argv[1:] or MODELS), Counter()))

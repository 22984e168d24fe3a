"""Whether removing the causes that `diagnose` names restores a damaged pretrained model.

The model is quantized again with the findings' layers in float, and scored in plain torch on a
sample that `diagnose` has not seen. Each model's healthy builds must have no finding.

Run from the repository's root: python -m benchmarks.causes [MODEL ...]
"""

import sys
import time
from collections.abc import Callable, Collection
from typing import Any

import torch
from torchao import quantization as ao

import observatory_widgets as ow
from benchmarks import models
from benchmarks.timing import quiet
from examples import pretrained
from tests import oracle

LANGUAGE_MODELS = ("distilgpt2", "smollm2")
INT4 = ao.Int8DynamicActivationIntxWeightConfig(torch.int4, ao.PerGroup(32))
HEALTHY = {
    "8-bit weights": ao.IntxWeightOnlyConfig(torch.int8, ao.PerGroup(32)),
    "8-bit weights and activations": ao.Int8DynamicActivationIntxWeightConfig(
        torch.int8, ao.PerGroup(32)
    ),
}


def divergence(expected: torch.Tensor, logits: torch.Tensor) -> float:
    p, q = (each.double().log_softmax(-1) for each in (expected, logits))
    return float((p.exp() * (p - q)).sum(-1).mean())


@torch.no_grad()
def measure(name: str) -> None:
    model = models.MODELS[name]()
    ep, (seen, unseen) = models.export(model.module, model), model.held_out[:2]
    expected = model.module(*unseen)

    def score(module: Callable[..., torch.Tensor]) -> str:
        if name in LANGUAGE_MODELS:
            return f"KL {divergence(expected, module(*unseen)):.3f}"
        return f"{oracle.sqnr([expected], [module(*unseen)]):.1f} dB"

    def build(keep_float: Collection[str]) -> Any:
        if name in LANGUAGE_MODELS:
            return models.with_config(model, INT4, keep_float)
        quantizer = ow.AdjustedQuantizer(pretrained.FloatOnlyQuantizer(), keep_float=keep_float)
        return pretrained.quantize(ep, model.calibration, quantizer)

    damaged = build(())
    candidate = models.export(damaged, model) if name in LANGUAGE_MODELS else damaged
    start = time.perf_counter()
    diagnosis = ow.diagnose(ep, candidate, seen)
    seconds = time.perf_counter() - start
    kept = {layer for layers in diagnosis.findings.keep_float for layer in layers}
    linears = [path for path, part in model.module.named_modules() if type(part) is torch.nn.Linear]
    print(diagnosis)
    print(
        f"{name}: {score(damaged)} -> {score(build(kept))}, with {len(kept.intersection(linears))} "
        f"of {len(linears)} linear layers in float. Diagnosed in {seconds:.0f} s.",
        flush=True,
    )
    for title, config in HEALTHY.items():
        healthy = models.with_config(model, config)
        findings = ow.diagnose(ep, models.export(healthy, model), seen).findings
        found = [f"{row.kind} at {row.module}" for row in findings.itertuples()]
        print(f"{name}, {title}: {score(healthy)}, findings: {found}\n", flush=True)


if __name__ == "__main__":
    quiet()
    for each in sys.argv[1:] or ["minilm", "dinov2", "vit", *LANGUAGE_MODELS]:
        measure(each)

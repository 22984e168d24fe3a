"""Runs the Python blocks of the manual's pages, on a small model with the names that they use."""

import re
from collections import OrderedDict
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import ipywidgets
import torch
from executorch.backends.xnnpack.partition.xnnpack_partitioner import XnnpackPartitioner
from executorch.exir import to_edge_transform_and_lower
from torch import nn
from torchao.quantization.pt2e.quantize_pt2e import prepare_pt2e

import observatory_widgets as ow
from examples import pretrained
from tests.cases.pipeline import stock_quantizer

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").rglob("*.md"))]
WITH_SDKS = ("backends.md", "qualcomm.md")  # tests/backends runs these.
_IMPORTED = {
    "dataclass": dataclass,
    "ipywidgets": ipywidgets,
    "ow": ow,
    "Path": Path,
    "prepare_pt2e": prepare_pt2e,
    "to_edge_transform_and_lower": to_edge_transform_and_lower,
    "torch": torch,
    "XnnpackPartitioner": XnnpackPartitioner,
}


def name_of(page):
    return page.relative_to(ROOT).as_posix()


def blocks(page):
    """Return each block's code, padded with empty lines to keep the page's line numbers."""
    text = page.read_text(encoding="utf-8")
    found = re.finditer(r"^```python\n(.*?)^```", text, re.M | re.S)
    return ["\n" * text.count("\n", 0, block.start(1)) + block[1] for block in found]


def run(page, names):
    """Run a page's blocks in turn. Return the names that they leave."""
    scope = {"__name__": __name__, **_IMPORTED, **names}
    with torch.random.fork_rng():
        torch.manual_seed(0)
        for block in blocks(page):
            exec(compile(block, page, "exec"), scope)
    return scope


def small_model():
    features = nn.Sequential(nn.Conv2d(3, 8, 3), nn.ReLU(), nn.Conv2d(8, 8, 3), nn.ReLU())
    encoder = nn.Sequential(OrderedDict(ffn=nn.Linear(128, 32), act=nn.GELU()))
    parts = OrderedDict(
        features=features, flat=nn.Flatten(), encoder=encoder, head=nn.Linear(32, 10)
    )
    return nn.Sequential(parts).eval()


@cache
def stages():
    """What "Names in the examples" in docs/getting-started.md promises, up to quantization."""
    with torch.random.fork_rng():
        torch.manual_seed(0)
        model, samples = small_model(), [(torch.randn(2, 3, 8, 8),) for _ in range(3)]
    ep = torch.export.export(model, samples[0])
    converted = pretrained.quantize(ep, samples, stock_quantizer())
    return {
        "model": model,
        "sample": samples[0],
        "samples": samples,
        "calibration": samples,
        "labels": [model(*sample).argmax(1) for sample in samples],
        "quantizer": stock_quantizer(),
        "ep": ep,
        "ep_float": ep,
        "ep_quant": torch.export.export(converted, samples[0]),
    }

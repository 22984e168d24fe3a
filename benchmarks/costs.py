"""Plants costs in pretrained models, and follows the findings on two whole models.

Run from the repository's root: python -m benchmarks.costs [planted|follow [MODEL [KIND ...]]]
"""

import copy
import sys
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import torch
from executorch.exir import to_edge_transform_and_lower
from executorch.extension.pybindings.portable_lib import _unsafe_reset_threadpool
from torch import nn
from torch.export import Dim

import observatory_widgets as ow
from benchmarks import models
from benchmarks.repair import loaded, sqnr
from benchmarks.timing import quiet, race
from examples import pretrained
from examples.pretrained import Model, XnnpackPartitioner

BLOCKS = {
    "minilm": "net.encoder.layer",
    "distilbert": "net.distilbert.transformer.layer",
    "dinov2": "net.encoder.layer",
    "resnet50": "net.resnet.encoder.stages",
}


class Planted(nn.Module):
    """A layer with some extra work, whose result is added with a small weight."""

    def __init__(self, layer: nn.Module, extra: nn.Module) -> None:
        super().__init__()
        self.layer, self.extra = layer, extra

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        y = self.layer(x)
        return y + 1e-3 * self.extra(y.flatten()[:64].tanh())


class PortableOp(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.gains = nn.Parameter(torch.rand(2048, 1))

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        return (self.gains * x).sinh()[-1, :1]


class Cache(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.register_buffer("cache", torch.zeros(1, 131072, 64))
        self.register_buffer("position", torch.tensor([3]))

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        self.cache[:, self.position] = x[None, None]
        return self.cache[0, 3, :1]


class Constant(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.register_buffer("rates", torch.rand(64))

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        return ((torch.arange(2048.0)[:, None] * self.rates).tan().atan().mean(0) * x)[:1]


class LargeActivation(nn.Module):
    def forward(self, x: torch.Tensor) -> torch.Tensor:
        return x.repeat(131072, 1)[-1, :1]


class FloatLinear(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.weight = nn.Parameter(torch.randn(32768, 64))

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        return nn.functional.linear(x[None], self.weight)[0, :1]


class Tied(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.table = nn.Embedding(65536, 64)

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        row = self.table((x[:1] > 0).long())
        return nn.functional.linear(row, self.table.weight)[0, :1]


class Kind(NamedTuple):
    finding: str
    extra: Callable[[], nn.Module] | None = None
    hosts: tuple[str, ...] = tuple(BLOCKS)


TRANSFORMERS = ("minilm", "distilbert", "dinov2")
KINDS = {
    "healthy": Kind(""),
    "portable_op": Kind("not_delegated", PortableOp),
    "cache": Kind("buffer_copy", Cache),
    "constant": Kind("recomputed_constant", Constant),
    "large_activation": Kind("large_activation", LargeActivation),
    "tied": Kind("duplicate_weight", Tied, ("dinov2", "resnet50")),
    "float_linear": Kind("float_weight", FloatLinear, ("minilm", "dinov2")),
    "float_table": Kind("float_weight", hosts=("minilm", "distilbert")),
    "upper_bound": Kind("upper_bound", hosts=("minilm", "resnet50")),
    "partition_for_each_op": Kind("partition_borders", hosts=("resnet50",)),
}


def _same_table(table: torch.Tensor, *_: Any) -> torch.Tensor:
    return table


def host(name: str) -> Model:
    """Return the first block of a pretrained model, with one small sample."""
    model = models.MODELS[name]()
    owner, _, attribute = BLOCKS[name].rpartition(".")
    parent = model.module.get_submodule(owner)
    setattr(parent, attribute, getattr(parent, attribute)[:1])
    sample = tuple(x[:2].clone() for x in model.calibration[0])
    if name == "dinov2":  # It resizes its position table on every call, which is a cost itself.
        embeddings = model.module.net.embeddings
        with torch.no_grad():
            size = sample[0].shape[2:]
            tokens = torch.zeros(1, (size[0] // 14) * (size[1] // 14) + 1, 384)
            table = embeddings.interpolate_pos_encoding(tokens, *size)
        embeddings.position_embeddings = nn.Parameter(table)
        embeddings.interpolate_pos_encoding = partial(_same_table, embeddings.position_embeddings)
    if name == "resnet50":
        model.module.net.classifier = nn.Flatten()
    return Model(model.module, [sample], [sample])


def plant(module: nn.Module, name: str, kind: Kind, seed: int) -> str:
    """Wrap a layer that a seeded draw picks, and return the path of the extra work."""
    layers = [
        path
        for path, layer in module.named_modules()
        if isinstance(layer, nn.Linear | nn.Conv2d) and path.startswith(BLOCKS[name])
    ]
    torch.manual_seed(seed)
    path = layers[int(torch.randint(len(layers), ()))]
    assert kind.extra is not None
    module.set_submodule(path, Planted(module.get_submodule(path), kind.extra()).eval())
    return f"{path}.extra"


def finish(ep: Any, **options: Any) -> Any:
    return to_edge_transform_and_lower(
        ep, partitioner=[XnnpackPartitioner(**options)]
    ).to_executorch()


def pasted(code: str, ep: Any) -> Any:
    scope = {"ep": ep}
    exec(code, scope)
    return scope["program"]


def real_saving(resource: str, before: Any, after: Any, sample: Any) -> float:
    """Measure two programs without this package."""
    if resource == "time":
        runs = {name: loaded(bytes(p.buffer)) for name, p in (("old", before), ("new", after))}
        times = race(
            {name: partial(run, *sample) for name, run in runs.items()}, rounds=40, fastest=True
        )
        return 1000 * (times["old"] - times["new"])
    if resource == "file":
        return len(before.buffer) - len(after.buffer)
    plans = [p.executorch_program.execution_plan[0] for p in (before, after)]
    return sum(plans[0].non_const_buffer_sizes) - sum(plans[1].non_const_buffer_sizes)


def planted(name: str, titles: list[str]) -> None:
    base = host(name)
    for seed, (title, kind) in enumerate(KINDS.items()):
        if name not in kind.hosts or (titles and title not in titles):
            continue
        model = Model(copy.deepcopy(base.module), base.calibration, base.held_out)
        path = plant(model.module, name, kind, seed) if kind.extra else ""
        sample, shapes = model.calibration[0], None
        if title == "upper_bound":
            sample = tuple(torch.cat([x, x])[:2] for x in sample)
            batch, shapes = Dim("batch", max=2048), torch.export.ShapesCollection()
            for x in sample:
                shapes[x] = {0: batch}
        ep = reference = torch.export.export(model.module, sample, dynamic_shapes=shapes)
        if title.startswith("float_"):
            quantizer = ow.AdjustedQuantizer(
                models.dynamic_quantizer(), keep_float=filter(None, [path])
            )
            ep = models.export(pretrained.quantize(ep, [sample], quantizer), model)
        if name in TRANSFORMERS:  # The host itself must have no cost.
            ep = ow.simplify_attention(ep)
        if title == "float_linear" and name == "minilm":
            ep = ow.quantize_embeddings(ep)
        program = finish(ep, per_op_mode=title == "partition_for_each_op")
        found = ow.diagnose(reference, program, [sample]).findings.dropna(subset="resource")
        text = f"{name:10} {title:22}"
        if found.empty:
            print(f"{text} {'WRONG: ' if kind.finding else ''}no finding", flush=True)
            continue
        first, wanted = found.iloc[0], "word_embeddings" if title == "float_table" else path
        is_right = first.kind == kind.finding and wanted in first.module
        text += f" {'right' if is_right else f'WRONG: {first.kind} {first.module}'}"
        if first.impact_is == "saving":
            told = first.impact_ms if first.resource == "time" else first.impact_bytes
            real = real_saving(first.resource, program, pasted(first.code, ep), sample)
            text += f"  {first.resource}: {told:.4g}, really {real:.4g} ({told / real - 1:+.1%})"
        print(f"{text}  {len(found)} findings", flush=True)


def follow(name: str) -> None:
    model = models.MODELS[name]()
    reference = models.export(model.module, model)
    converted = pretrained.quantize(reference, model.calibration, models.dynamic_quantizer())
    ep = models.export(converted, model)
    before = finish(ep)
    diagnosis = ow.diagnose(reference, before, model.calibration)
    print(f"{name}\n{diagnosis}", flush=True)
    builds = {"all dynamic": before, "following": pasted(diagnosis.code, ep)}
    for threads in (1, 2):
        _unsafe_reset_threadpool(threads)
        runs = {title: loaded(bytes(program.buffer)) for title, program in builds.items()}
        calls = {title: partial(run, *model.held_out[0]) for title, run in runs.items()}
        times = race(calls, rounds=40, fastest=True)
        for title, run in runs.items():
            size = len(builds[title].buffer) / 1e6
            figures = f"{sqnr(run, model):5.1f} dB {size:6.1f} MB {1000 * times[title]:6.1f} ms"
            print(f"  {title:12} {figures} on {threads} threads", flush=True)
        del runs, calls, run  # They refer to the thread pool, which is replaced next.


def main(words: list[str]) -> None:
    quiet()
    _unsafe_reset_threadpool(1)
    if words[:1] != ["follow"]:
        for name in words[1:2] or BLOCKS:
            planted(name, words[2:])
    if words[:1] != ["planted"]:
        for name in words[1:] or ("minilm", "distilbert"):
            follow(name)


if __name__ == "__main__":
    main(sys.argv[1:])

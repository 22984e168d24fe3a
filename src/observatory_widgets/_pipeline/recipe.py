"""The pipeline as Python source. What is tried is this very text, so the user's copy matches."""

from __future__ import annotations

import itertools
import json
import re
import textwrap
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import torch
from torch.export import ExportedProgram
from torch.utils import _pytree as pytree

from .._core.plugins.interface import Fix
from .._numerics.samples.sample import Calls, Sample, calls_of, copy_sample
from .._stages.fx.mutation import may_change_buffers
from .._stages.fx.values import size_bounds

BUILD_STEPS = ("export", "quantize", "lower", "finish")
Bounds = Mapping[int, Mapping[int, tuple[int | None, int | None]]]  # By input leaf, then by axis.

_IMPORT = re.compile(r"(?:from \S+ )?import \S.*")
_WIDTH = 96


@dataclass(frozen=True)
class Setup:
    """What the user gave. The pipeline's code has these under the same names, and `inputs`."""

    model: Any
    samples: Sequence[Sample | Calls]
    quantizer: Any = None
    partitioner: Any = None
    lower: Any = None
    dynamic_shapes: Any = None

    def namespace(self) -> dict[str, Any]:
        """Return the variables that the code starts with."""
        return vars(self) | {"inputs": self.samples}


@dataclass(frozen=True)
class Recipe:
    """A setup with some fixes."""

    setup: Setup
    fixes: tuple[Fix, ...] = ()

    def plus(self, fixes: Iterable[Fix]) -> Recipe:
        """Return the recipe with more fixes. Another export drops those that name its old ops."""
        new, kept = tuple(fixes), self.fixes
        if any(fix.before == "export" for fix in new):
            kept = tuple(fix for fix in kept if not (fix.keep_portable or fix.quantizer))
        return replace(self, fixes=(*kept, *new))

    def renamed(
        self, in_quantizer: Callable[[str], Any], in_lowering: Callable[[str], Any]
    ) -> Recipe:
        """Return the recipe with other names for its layers. A layer named None is left out."""

        def rename(fix: Fix) -> Fix:
            layers = fix.quantizer and {
                option: list(filter(None, map(in_quantizer, names)))
                for option, names in fix.quantizer.items()
            }
            portable = list(filter(None, map(in_lowering, fix.keep_portable)))
            return replace(fix, quantizer=layers, keep_portable=portable)

        return replace(self, fixes=tuple(map(rename, self.fixes)))

    def export_code(self) -> str:
        """Return the lines that make `ep` from `samples`."""
        lines = ["import torch", f"example = samples[0]{self._first_call}"]
        changes = self._changes("export")
        if any(change.startswith("example = ") for change in changes[:1]):
            del lines[1]
        model, shapes = "model", ""
        if isinstance(self.setup.model, ExportedProgram):
            if not changes:
                return "\n".join([*lines, "ep = model"])
            model = "model.module(check_guards=False)"
            if bounds := bounds_of(self.setup.model):
                changes.insert(0, shapes_code("dynamic_shapes", self._example, bounds))
        if self.setup.dynamic_shapes is not None or any("dynamic_shapes" in c for c in changes):
            shapes = ", dynamic_shapes=dynamic_shapes"
        export = f"ep = torch.export.export({model}, example.args, example.kwargs{shapes})"
        return "\n".join([*lines, *changes, export])

    def later_code(self, ep: ExportedProgram) -> dict[str, str]:
        """Return the lines of each step after export, which end with `program`."""
        steps = {"quantize": self._quantize(ep), "lower": self._lower(), "finish": self._finish()}
        return {step: "\n".join(lines) for step, lines in steps.items() if lines}

    def code(self, ep: ExportedProgram) -> str:
        """Return the whole pipeline, with its imports first."""
        read = "from observatory_widgets import read_samples\nsamples = read_samples(model, inputs)"
        return with_imports_first([f"{read}\n{self.export_code()}", *self.later_code(ep).values()])

    @property
    def _first_call(self) -> str:
        return "[0]" if isinstance(self.setup.samples[0], Calls) else ""

    @property
    def _example(self) -> Sample:
        return calls_of(self.setup.samples[0])[0]

    def _changes(self, step: str) -> list[str]:
        codes = (fix.code for fix in self.fixes if fix.before == step and fix.code)
        return list(dict.fromkeys(codes))

    def _quantize(self, ep: ExportedProgram) -> list[str]:
        if self.setup.quantizer is None:
            return []
        lines, quantizer = self._changes("quantize"), "quantizer"
        if adjustments := [fix.quantizer for fix in self.fixes if fix.quantizer is not None]:
            layers: dict[str, list[str]] = {}
            for option, names in (pair for each in adjustments for pair in each.items()):
                layers[option] = _unique(layers.get(option, ()), names)
            arguments = [f"{option}={json.dumps(names)}" for option, names in layers.items()]
            lines.append("from observatory_widgets import AdjustedQuantizer")
            lines.append(call_code("adjusted = AdjustedQuantizer", "quantizer", *arguments))
            quantizer = "adjusted"
        lines += [
            "from torchao.quantization.pt2e.quantize_pt2e import convert_pt2e, prepare_pt2e",
            f"prepared = prepare_pt2e(ep.module(check_guards=False), {quantizer})",
            *calibration_code("ep", ep, self.setup.samples),
        ]
        arguments = ["convert_pt2e(prepared)", "example.args", "example.kwargs"]
        if bounds := bounds_of(ep):
            lines.append(shapes_code("shapes", self._example, bounds))
            arguments.append("dynamic_shapes=shapes")
        return [*lines, call_code("ep = torch.export.export", *arguments)]

    def _lower(self) -> list[str]:
        lines = self._changes("lower")
        portable = _unique(*(fix.keep_portable for fix in self.fixes))
        edge = _merged(fix.edge_config for fix in self.fixes)
        if self.setup.lower is not None:
            backend = _merged(fix.backend_config for fix in self.fixes)
            configs = {"edge_config": edge, "backend_config": backend}
            arguments = [f"{key}=dict({', '.join(c)})" for key, c in configs.items() if c]
            if portable:
                arguments.insert(0, f"keep_portable={json.dumps(portable)}")
            if not arguments:
                return [*lines, "edge = lower(ep)"]
            lines.append("from observatory_widgets import adjusted_lowering")
            return [
                *lines,
                f"{call_code('with adjusted_lowering', *arguments)}:",
                "    edge = lower(ep)",
            ]

        arguments = ["ep"]
        is_list = isinstance(self.setup.partitioner, list | tuple)
        if portable and self.setup.partitioner:
            lines.append("from observatory_widgets import AdjustedPartitioner")
            lines.append(wrapped(f"portable = {json.dumps(portable)}"))
            adjusted = "AdjustedPartitioner({}, keep_portable=portable)"
            each = f"{adjusted.format('p')} for p in partitioner"
            arguments.append(f"partitioner=[{each if is_list else adjusted.format('partitioner')}]")
        elif self.setup.partitioner:
            arguments.append(
                "partitioner=list(partitioner)" if is_list else "partitioner=[partitioner]"
            )
        if edge:
            lines.append("from executorch.exir import EdgeCompileConfig")
            arguments.append(f"compile_config=EdgeCompileConfig({', '.join(edge)})")
        lines.append("from executorch.exir import to_edge_transform_and_lower")
        return [*lines, call_code("edge = to_edge_transform_and_lower", *arguments)]

    def _finish(self) -> list[str]:
        lines, config = self._changes("finish"), ""
        if backend := _merged(fix.backend_config for fix in self.fixes):
            lines.append("from executorch.exir import ExecutorchBackendConfig")
            lines.append(call_code("config = ExecutorchBackendConfig", *backend))
            config = "config"
        finish = f"program = edge.to_executorch({config})"
        if self.setup.lower is not None:
            finish += ' if hasattr(edge, "to_executorch") else edge'
        return [*lines, finish]


def run_code(code: str, namespace: dict[str, Any]) -> None:
    """Run some of a recipe's lines."""
    exec(compile(code, "<pipeline>", "exec"), namespace)


def with_imports_first(blocks: Iterable[str]) -> str:
    """Join blocks of code, with all their imports at the top."""
    imports, bodies = set(), []
    for block in blocks:
        imports |= set(filter(_IMPORT.fullmatch, block.splitlines()))
        bodies.append("\n".join(line for line in block.splitlines() if line not in imports))
    head = sorted(line for line in imports if line.startswith("import"))
    pairs = sorted(line.split(" import ") for line in imports.difference(head))
    for module, group in itertools.groupby(pairs, lambda pair: pair[0]):
        head.append(f"{module} import {', '.join(names for _, names in group)}")
    return "\n\n".join(filter(None, ["\n".join(head), *bodies])) + "\n"


def bounds_of(ep: ExportedProgram) -> Bounds:
    """Return the range of each dynamic size of a program's inputs."""
    names = [spec.arg.name for spec in ep.graph_signature.input_specs if not spec.target]
    values = {node.name: node.meta.get("val") for node in ep.graph.find_nodes(op="placeholder")}
    bounds = (size_bounds(values.get(name)) for name in names)
    return {leaf: axes for leaf, axes in enumerate(bounds) if axes}


def shapes_code(variable: str, example: Sample, bounds: Bounds) -> str:
    """Return lines that put the dynamic sizes of `example` in a variable."""
    leaves, _ = pytree.tree_flatten_with_path((example.args, dict(example.kwargs)))
    lines = ["from torch.export import Dim", f"{variable} = torch.export.ShapesCollection()"]
    for leaf, axes in bounds.items():
        (part, *path), _ = leaves[leaf]
        tensor = f"example.{'kwargs' if part.idx else 'args'}{pytree.keystr(tuple(path))}"  # type: ignore[attr-defined]
        dims = (f"{axis}: Dim.AUTO(min={low}, max={high})" for axis, (low, high) in axes.items())
        lines.append(f"{variable}[{tensor}] = {{{', '.join(dims)}}}")
    return "\n".join(lines)


def export_with_bounds(module: Any, example: Sample, bounds: Bounds) -> ExportedProgram:
    """Export a module with some dynamic sizes."""
    example = copy_sample(example)
    names: dict[str, Any] = {"torch": torch, "example": example}
    run_code(shapes_code("shapes", example, bounds), names)
    shapes = names["shapes"] if bounds else None
    return torch.export.export(module, example.args, dict(example.kwargs), dynamic_shapes=shapes)


def bounds_from(calls: Sequence[Sample], declared: Bounds | None = None) -> tuple[Bounds, int]:
    """Return bounds for the sizes that vary between calls or are declared, and the largest call.

    That call suits as the example, since export fixes a size that is 1 there.
    """
    leaves = [pytree.tree_leaves((call.args, dict(call.kwargs))) for call in calls]
    bounds: dict[int, dict[int, tuple[int | None, int | None]]] = {}
    for leaf, values in enumerate(zip(*leaves, strict=False)):
        own = (declared or {}).get(leaf, {})
        shapes = [value.shape for value in values if torch.is_tensor(value)]
        for axis, sizes in enumerate(zip(*shapes, strict=False)):
            if len(set(sizes)) > 1 or axis in own:
                low, high = own.get(axis, (None, None))
                bounds.setdefault(leaf, {})[axis] = (low, max(high or 0, *sizes))
    totals = [sum(each[leaf].numel() for leaf in bounds) for each in leaves]
    return bounds, totals.index(max(totals))


def calibration_code(
    name: str, ep: ExportedProgram, samples: Sequence[Sample | Calls]
) -> list[str]:
    """Return the lines that run `prepared` on `samples`. `name` is the program's variable."""
    loop = ["for sample in samples:", "    prepared(*sample.args, **sample.kwargs)"]
    if count := sum(isinstance(sample, Calls) for sample in samples):
        calls = (
            "sample" if count == len(samples) else '[sample] if hasattr(sample, "args") else sample'
        )
        loop[1:] = [f"    for call in {calls}:", "        prepared(*call.args, **call.kwargs)"]
    if not may_change_buffers(ep):
        return loop
    return [
        f"own = dict({name}.named_buffers())",
        "initial = [(b, b.clone()) for name, b in prepared.named_buffers() if name in own]",
        *loop,
        "    for buffer, value in initial:  # Each sample starts from the same state.",
        "        buffer.detach().copy_(value)",
    ]


def _merged(configs: Iterable[Mapping[str, str | Sequence[str]]]) -> list[str]:
    """Return the keyword arguments of several fixes. Lists under one name are joined."""
    fields: dict[str, Any] = {}
    for name, value in (pair for config in configs for pair in config.items()):
        fields[name] = value if isinstance(value, str) else _unique(fields.get(name, ()), value)
    texts = {k: v if isinstance(v, str) else f"[{', '.join(v)}]" for k, v in fields.items()}
    return [f"{name}={text}" for name, text in texts.items()]


def _unique(*lists: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(item for each in lists for item in each))


def call_code(function: str, *arguments: str) -> str:
    """Return a call, on several lines if it is long."""
    line = f"{function}({', '.join(arguments)})"
    if len(line) <= _WIDTH:
        return line
    return "\n".join([f"{function}(", *(wrapped(f"    {each},") for each in arguments), ")"])


def wrapped(line: str) -> str:
    """Break a line between the items of its lists."""
    pieces = textwrap.wrap(
        re.sub(r"(?<!,) ", "\0", line), _WIDTH, break_long_words=False, break_on_hyphens=False
    )
    return "\n        ".join(pieces).replace("\0", " ")

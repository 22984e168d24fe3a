"""Quantizes a module with a scheme for each layer, and measures the result."""

from __future__ import annotations

import json
from collections import OrderedDict, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import torch
from torch import nn
from torchao.quantization import FqnToConfig, IntxWeightOnlyConfig, quantize_

from ..._numerics.samples.sample import Calls, Sample, calls_of
from ..._pipeline.eager import run_each
from ..._pipeline.recipe import (
    bounds_from,
    export_with_bounds,
    with_imports_first,
    wrapped,
)
from ..._stages.fx.taps import Lower, finished
from ..building import free_graphs
from ..candidate import NotExportedError, Simulated
from ..scorer import Scorer
from ..workers import describe_error
from .schemes import Scheme
from .sensitivity import copy_sharing_weights

Plan = Mapping[str, Scheme]  # By the path of each linear layer or table. Others stay in float.


@dataclass
class ConfigFlow:
    """Quantizes one module again and again, each time with other schemes."""

    module: nn.Module
    config: Any
    calibration: Sequence[Sample | Calls]
    scorer: Scorer

    @cached_property
    def linears(self) -> dict[str, nn.Linear]:
        """The layers that `quantize_` takes by default."""
        modules = self.module.named_modules()
        # Attention reads the weight of its output projection itself, and never calls that layer.
        skipped = nn.modules.linear.NonDynamicallyQuantizableLinear
        return {p: m for p, m in modules if isinstance(m, nn.Linear) and not isinstance(m, skipped)}

    def setting(self, plan: Plan) -> FqnToConfig:
        configs = ((path, scheme.config(self._base(path))) for path, scheme in plan.items())
        return FqnToConfig(OrderedDict(configs))

    def quantize(self, plan: Plan) -> nn.Module:
        free_graphs(self.module)
        model = copy_sharing_weights(self.module)
        quantize_(model, self.setting(plan), filter_fn=None)
        return model

    def simulate(self, plan: Plan) -> Simulated:
        runs = run_each(self.quantize(plan), self.scorer.samples)
        accuracy = self.scorer.score([outputs for calls in runs for outputs in calls])
        sizes = {path: layer.weight.numel() for path, layer in self.linears.items()}
        in_float = sum(size for path, size in sizes.items() if path not in plan)
        return Simulated(accuracy, self.weight_bytes(plan), in_float / sum(sizes.values()))

    def weight_bytes(self, plan: Plan) -> int:
        """Return the size of a plan's weights. A tied one counts once for each way it is stored."""
        sizes: dict[object, int] = {}
        for name, weight in self.module.named_parameters(remove_duplicate=False):
            path, _, attribute = name.rpartition(".")
            if attribute == "weight" and path in plan:
                sizes[path] = plan[path].stored_bytes(weight)
            else:
                sizes[id(weight)] = weight.nbytes
        return sum(sizes.values())

    def finish(self, model: Any, plan: Plan, lower: Lower) -> Any:
        samples = (*self.calibration, *self.scorer.samples)
        calls = [call for sample in samples for call in calls_of(sample)]
        bounds, example = bounds_from(calls)
        try:
            program = export_with_bounds(model, calls[example], bounds)
        except Exception as error:
            raise NotExportedError(describe_error(error)) from error
        if plan.keys() <= self.linears.keys():
            return finished(lower, program)
        for node in program.graph.find_nodes(
            op="call_function", target=torch.ops.aten.embedding.default
        ):
            node.args = node.args[:2]  # With a padding_idx, a table is not fused.
        program.graph_module.recompile()
        return finished(lower, program, do_quant_fusion_and_const_prop=True)

    def code(self, plan: Plan) -> str:
        paths = defaultdict(list)
        for path, scheme in plan.items():
            base = "config" if path in self.linears else "IntxWeightOnlyConfig()"
            paths[scheme.code(self._base(path), base)].append(path)
        lines = [
            "import torch",
            "from dataclasses import replace",
            "from torchao.quantization import FqnToConfig, PerAxis, PerGroup, quantize_",
            "configs = {}",
        ]
        for code, names in paths.items():
            lines += [
                wrapped(f"for path in {json.dumps(names)}:"),
                wrapped(f"    configs[path] = {code}"),
            ]
        lines.append("quantize_(model, FqnToConfig(configs), filter_fn=None)")
        if not plan.keys() <= self.linears.keys():
            lines.append("from torchao.quantization import IntxWeightOnlyConfig")
            lines.append("# The tables need fusing: troubleshoot(model, ...).code has those steps.")
        return with_imports_first(["\n".join(lines)])

    def _base(self, path: str) -> Any:
        return self.config if path in self.linears else IntxWeightOnlyConfig()

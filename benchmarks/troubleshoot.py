"""Plants failures inside pretrained models, and checks where `troubleshoot` puts them.

Each case runs in a fork, on one thread, beside the plain pipeline on the healthy model. Memory is
the proportional set size of that fork and all its children. With --minifier, torch's FX minifier
also gets each failure that is an exception after quantization.

Run from the repository's root: python -m benchmarks.troubleshoot [--minifier] [MODEL [KIND ...]]
"""

import contextlib
import io
import multiprocessing
import os
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import psutil
import torch
from executorch.runtime import Runtime
from torch import nn
from torch._functorch.fx_minifier import minifier
from torch.nn import functional
from torchao import quantization as ao

import observatory_widgets as ow
from benchmarks import models
from benchmarks.timing import quiet
from examples import pretrained
from examples.pretrained import Model, XnnpackPartitioner, xnnpack
from observatory_widgets._troubleshoot.result import report_of

ATEN = torch.ops.aten
MINIFIER_PIPELINES = 10  # The minifier is stopped after this many times the pipeline's time.


@torch.library.custom_op("planted::scale", mutates_args=())
def scale(x: torch.Tensor) -> torch.Tensor:
    return x * 1.01


scale.register_fake(torch.empty_like)


class Fault(nn.Module):
    def __init__(self, function: Callable[[torch.Tensor], torch.Tensor]) -> None:
        super().__init__()
        self.function = function

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        return self.function(x)


class RunningScale(nn.Module):
    """It changes a buffer, whose initial value a .pte does not keep."""

    def __init__(self) -> None:
        super().__init__()
        self.register_buffer("gain", torch.ones(1))

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        return x * self.gain.mul_(0.99)


class RaisingQuantizer(pretrained.FloatOnlyQuantizer):
    """A quantizer with a bug for one op. Its error does not say which."""

    def annotate(self, model: torch.fx.GraphModule) -> torch.fx.GraphModule:
        if model.graph.find_nodes(op="call_function", target=ATEN.atan.default):
            raise KeyError("scale")
        return super().annotate(model)


class CrashingPartitioner(XnnpackPartitioner):
    """A vendor's compiler that aborts on one op."""

    def partition(self, program: Any) -> Any:
        if any("atan" in str(node.target) for node in program.graph.nodes):
            os.abort()
        return super().partition(program)


def lower_wrongly(ep: Any) -> Any:
    """A pass that replaces one op with another that is nearly the same."""
    ep = ep.run_decompositions({})
    for node in ep.graph.find_nodes(op="call_function", target=ATEN.atan.default):
        node.target = ATEN.tanh.default
    ep.graph_module.recompile()
    return pretrained.lower(ep)


def stock_quantizer() -> Any:
    config = xnnpack.get_symmetric_quantization_config(is_per_channel=True)
    return xnnpack.XNNPACKQuantizer().set_global(config)


def batch_is_dynamic(model: Model) -> Any:
    batch = torch.export.Dim("batch", min=2, max=64)
    return (tuple({0: batch} for _ in model.calibration[0]),)


class Kind(NamedTuple):
    step: str
    function: Any
    options: Callable[[Model], dict[str, Any]] = lambda _: {}
    ops: int = 1  # How many ops the failure needs.


def atan(x: torch.Tensor) -> torch.Tensor:
    return x + x.atan()


KINDS = {
    "branch": Kind("export", lambda x: x * 1.01 if x.sum() > 0 else x),
    "numpy": Kind("export", lambda x: torch.from_numpy(x.numpy() * 1)),
    "fixed_size": Kind(
        "export",
        lambda x: x.reshape(int(x.shape[0]), -1).view_as(x),
        lambda model: {"dynamic_shapes": batch_is_dynamic(model)},
    ),
    "float_index": Kind(
        "quantize",
        lambda x: x[:, torch.arange(x.shape[1]) + 0],
        lambda _: {"quantizer": stock_quantizer()},
        ops=2,
    ),
    "quantizer_bug": Kind("quantize", atan, lambda _: {"quantizer": RaisingQuantizer()}),
    "not_core": Kind("lower", lambda x: x + 0.01 * x.cummax(-1).values),
    "pass_asserts": Kind(
        "lower",
        lambda x: functional.avg_pool2d(x.flatten(0, -3), 3, 1, 1, False, False).view_as(x),
    ),
    "compiler_crash": Kind("lower", atan, lambda _: {"partitioner": CrashingPartitioner()}),
    "custom_op": Kind("finish", scale),
    "unfused_table": Kind("finish", None),
    "no_kernel": Kind("load", lambda x: x + 0.01 * x.sort().values),
    "rank_seven": Kind("load", lambda x: x.reshape(1, 1, 1, 1, 1, 1, -1).tanh().view_as(x)),
    "negative_pad": Kind("run", lambda x: functional.pad(functional.pad(x, (1, 1)), (-1, -1))),
    "full_fft": Kind("run", lambda x: x + 0.01 * torch.fft.fft(x).real),
    "lost_buffer": Kind("compare", RunningScale()),
    "wrong_pass": Kind("compare", atan, lambda _: {"partitioner": None, "lower": lower_wrongly}),
}
_TEXT = [kind for kind in KINDS if kind != "float_index"]  # These models have that fault already.
CASES = {
    "minilm": _TEXT,
    "distilbert": [*_TEXT[0:3], *_TEXT[4:12], "lost_buffer"],
    "resnet50": ["branch", "float_index", "not_core", "negative_pad"],
    "dinov2": ["float_index", "compiler_crash", "no_kernel"],
}


def plant(module: nn.Module, name: str, seed: int) -> str:
    """Put a fault after a layer that the seed picks, and return the path of the right module."""
    if name == "unfused_table":
        path = next(p for p, m in module.named_modules() if isinstance(m, nn.Embedding))
        config = ao.IntxWeightOnlyConfig(torch.int8, granularity=ao.PerAxis(0))
        module.get_submodule(path).padding_idx = None
        ao.quantize_(module, config, lambda _, each: each == path)
        return path
    layers = [p for p, m in module.named_modules() if isinstance(m, nn.Linear | nn.Conv2d)][1:-2]
    path = layers[int(torch.randint(len(layers), (), generator=torch.manual_seed(seed)))]
    function = KINDS[name].function
    fault = function if isinstance(function, nn.Module) else Fault(function)
    module.set_submodule(path, nn.Sequential(module.get_submodule(path), fault))
    return f"{path}.1"


def pipeline(module: nn.Module, samples: list[Any], quantizer: Any = None) -> None:
    ep = torch.export.export(module, samples[0])
    if quantizer:
        ep = torch.export.export(pretrained.quantize(ep, samples, quantizer), samples[0])
    program = Runtime.get().load_program(pretrained.lower(ep).to_executorch().buffer)
    method = program.load_method("forward")
    for sample in samples:
        method.execute(sample)


def measured(work: Callable[[], Any], limit: float = 3600) -> tuple[Any, float, float]:
    """Run in a fork. Return the result, the seconds, and the peak memory with this process's."""
    receiver, sender = multiprocessing.Pipe(duplex=False)

    def run() -> None:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
        sender.send(work())

    process, peak, start = multiprocessing.get_context("fork").Process(target=run), 0, time.time()
    process.start()
    while not receiver.poll(0.5) and process.is_alive() and time.time() - start < limit:
        with contextlib.suppress(psutil.Error):
            family = [psutil.Process(), *psutil.Process().children(recursive=True)]
            peak = max(peak, sum(each.memory_full_info().pss for each in family))
    result, seconds = receiver.recv() if receiver.poll() else None, time.time() - start
    process.kill()
    return result, seconds, peak


def count_ops(graph: torch.fx.Graph) -> int:
    return sum(hasattr(n.target, "_schema") and "_assert" not in str(n.target) for n in graph.nodes)


def troubleshoot(model: Model, name: str, seed: int) -> dict[str, Any]:
    path, kind = plant(model.module, name, seed), KINDS[name]
    options = {"partitioner": XnnpackPartitioner()} | kind.options(model)
    # Only the first finding is judged, so a quantized model's accuracy is not searched for long.
    limit = 100 if "quantizer" in options else 1800
    result = ow.troubleshoot(model.module, model.calibration[:2], **options, time_limit=limit)
    first = result.findings.iloc[0]
    return {
        "right": (first.step, first.module) == (kind.step, path),
        "found": f"{first.step} {first.kind} {first.module}",
        "seconds": report_of(result).seconds_to_place,
        "ops": result.minimal and count_ops(result.minimal.graph),
        "verified": bool(first.verified),
    }


def minify(model: Model, name: str, seed: int) -> int:
    """Return the ops that torch's minifier leaves. It takes a graph whose weights are inputs."""
    plant(model.module, name, seed)
    ep = torch.export.export(model.module, model.calibration[0]).run_decompositions({})
    inputs = [x.detach() for x in ep._graph_module_flat_inputs(model.calibration[0], {})]

    def error_of(module: Any, values: Any) -> str | None:
        try:
            pipeline(module, [tuple(values)])
        except Exception as error:  # noqa: BLE001
            return str(error).strip()[:40]
        return None

    wanted = error_of(ep.graph_module, inputs)
    with tempfile.TemporaryDirectory() as folder, contextlib.redirect_stdout(io.StringIO()):
        os.chdir(folder)  # The minifier writes files.
        smallest, _ = minifier(ep.graph_module, inputs, lambda *a: error_of(*a) == wanted)
    return count_ops(smallest.graph)


def run_model(model_name: str, kinds: list[str], with_minifier: bool) -> None:
    model = models.MODELS[model_name]()
    healthy = {}
    for name in kinds:
        seed = list(KINDS).index(name)
        is_quantized = "quantizer" in KINDS[name].options(model)
        if is_quantized not in healthy:
            quantizer = pretrained.FloatOnlyQuantizer() if is_quantized else None
            samples = model.calibration[:2]
            healthy[is_quantized] = measured(partial(pipeline, model.module, samples, quantizer))[
                1:
            ]
        seconds, memory = healthy[is_quantized]
        row, total, peak = measured(partial(troubleshoot, model, name, seed))
        text = (
            f"{model_name:10} {name:14} {'right' if row['right'] else 'WRONG: ' + row['found']}  "
            f"ops {row['ops']}  place {row['seconds'] / seconds:.2f}x  whole call "
            f"{total / seconds:.1f}x  memory {peak / memory:.2f}x  verified {row['verified']}  "
            f"(pipeline {seconds:.0f} s)"
        )
        if with_minifier and name in ("not_core", "custom_op", "no_kernel", "negative_pad"):
            ops, spent, _ = measured(
                partial(minify, model, name, seed), seconds * MINIFIER_PIPELINES
            )
            text += f"  minifier: ops {ops}, {spent / seconds:.1f}x"
        print(text, flush=True)


def main(words: list[str]) -> None:
    quiet()
    torch.set_num_threads(1)
    pipeline(nn.Linear(2, 2), [(torch.ones(1, 2),)])  # Both sides start with warm imports.
    chosen = [word for word in words if word != "--minifier"]
    for model_name in chosen[:1] or CASES:
        run_model(model_name, chosen[1:] or CASES[model_name], "--minifier" in words)


if __name__ == "__main__":
    main(sys.argv[1:])

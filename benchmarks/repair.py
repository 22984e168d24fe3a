"""Compares `repair` with the plain recipes and with NNCF, on data that no search has seen.

Accuracy is the runtime's unless a column says simulated. Latencies are timed in turns, on one
thread. Install NNCF first: pip install nncf==3.4.0

Run from the repository's root: python -m benchmarks.repair [MODEL ...]
"""

import copy
import os
import sys
import threading
import time
from collections.abc import Callable
from functools import partial
from typing import Any

import psutil
import torch
from executorch.extension.pybindings.portable_lib import _unsafe_reset_threadpool
from executorch.runtime import Runtime
from torchao.quantization import Int8DynamicActivationIntxWeightConfig, PerGroup

import observatory_widgets as ow
from benchmarks import models
from benchmarks.timing import quiet, race
from examples import language_model, pretrained
from examples.pretrained import Model, xnnpack

ENCODERS = ("distilbert", "minilm", "dinov2", "vit", "resnet50", "whisper")
LANGUAGE_MODELS = ("distilgpt2", "smollm2")
STATIC = ["per_channel", "rescale", "ranges", "bias_correction"]
INT4 = Int8DynamicActivationIntxWeightConfig(torch.int4, PerGroup(32))


def measured(work: Callable[[], Any]) -> tuple[Any, float, float]:
    """Return a function's result, its seconds, and this process's peak memory meanwhile, in GB."""
    done, sizes, start = threading.Event(), [], time.perf_counter()

    def watch() -> None:
        while not done.wait(0.2):
            sizes.append(psutil.Process().memory_info().rss)

    threading.Thread(target=watch, daemon=True).start()
    result = work()
    done.set()
    return result, time.perf_counter() - start, max(sizes) / 1e9


def plain(ep: Any, model: Model, quantizer: Any) -> bytes:
    converted = pretrained.quantize(ep, model.calibration, quantizer)
    return bytes(pretrained.lower(models.export(converted, model)).to_executorch().buffer)


def loaded(buffer: bytes) -> Callable[..., Any]:
    program = Runtime.get().load_program(buffer)
    method = program.load_method("forward")
    return lambda *args, keep=program: method.execute(args)[0].clone()


def outputs(run: Callable[..., Any], model: Model) -> torch.Tensor:
    with torch.no_grad():
        return torch.cat([run(*sample) for sample in model.held_out]).double()


def sqnr(run: Callable[..., Any], model: Model) -> float:
    expected = outputs(model.module, model)
    return float(20 * torch.log10(expected.norm() / (outputs(run, model) - expected).norm()))


def kl(run: Callable[..., Any], model: Model) -> float:
    wanted, got = (outputs(each, model).log_softmax(-1) for each in (model.module, run))
    return float((wanted.exp() * (wanted - got)).sum(-1).mean())


def with_nncf(model: Model) -> Any:
    os.environ["CI"] = "true"  # This turns off its telemetry.
    import nncf

    data = nncf.Dataset(model.calibration)
    module = models.export(model.module, model).module(check_guards=False)
    module.graph.eliminate_dead_code()  # NNCF fails on a layer whose result is not used.
    module.recompile()
    return nncf.quantize(copy.deepcopy(module), data, model_type=nncf.ModelType.TRANSFORMER)


def report(builds: dict[str, bytes], notes: dict[str, str], model: Model, score: Any) -> None:
    runs = {name: loaded(buffer) for name, buffer in builds.items()}
    times = race(
        {name: partial(run, *model.held_out[0]) for name, run in runs.items()},
        rounds=9,
        fastest=True,
    )
    for name, run in runs.items():
        costs = f"{len(builds[name]) / 1e6:7.1f} MB {1000 * times[name]:7.1f} ms"
        figures = f"{score(run, model):7.3f} {costs}"
        print(f"  {name:22} {score.__name__} {figures}  {notes.get(name, '')}", flush=True)


def search_note(fixed: Any, seconds: float, pipeline: float, peak: float) -> str:
    chosen = fixed.candidates.query("chosen").iloc[0]
    return (
        f"{seconds / pipeline:.1f}x the pipeline, {len(fixed.candidates)} candidates, "
        f"{peak:.1f} GB, float {fixed.float_share:.1%}: {chosen.change[:150]}"
    )


def encoder(model: Model, *, with_size_limit: bool) -> None:
    ep = models.export(model.module, model)
    static, pipeline, peak = measured(partial(plain, ep, model, pretrained.FloatOnlyQuantizer()))
    builds = {"static": static, "all dynamic": plain(ep, model, models.dynamic_quantizer())}
    notes = {"static": f"the pipeline: {pipeline:.0f} s, {peak:.1f} GB"}
    goals: dict[str, dict[str, Any]] = {
        "repair": {},
        "repair, static only": {"options": STATIC, "max_float_share": 0, "target_sqnr_db": 23},
    }
    if with_size_limit:
        goals["repair, size limit"] = {"max_size_bytes": 0.55 * len(builds["all dynamic"])}
    config = xnnpack.get_symmetric_quantization_config(is_per_channel=True)
    stock = xnnpack.XNNPACKQuantizer().set_global(config)
    for name, goal in goals.items():
        fixed, seconds, peak = measured(partial(ow.repair, ep, stock, model.calibration, **goal))
        builds[name] = bytes(fixed.program.buffer)
        notes[name] = search_note(fixed, seconds, pipeline, peak)
        if "options" in goal:
            notes[name] = f"simulated {sqnr(fixed.model, model):.1f} dB, {notes[name]}"
        del fixed
    report(builds, notes, model, sqnr)
    print(f"  {'NNCF, simulated':22} sqnr {sqnr(with_nncf(model), model):7.3f}", flush=True)


def language(model: Model, *, of_linears: bool) -> None:
    def uniform() -> bytes:
        exported = models.export(models.with_config(model, INT4), model)
        return bytes(language_model.lower(exported).to_executorch().buffer)

    given, pipeline, peak = measured(uniform)
    weights = sum(
        m.weight.numel() for m in model.module.modules() if isinstance(m, torch.nn.Linear)
    )
    linear_bytes = weights / 2 + 2 * weights / 32  # Four bits, and two bytes for a group's scale.
    limit = len(given) + 0.1 * (linear_bytes if of_linears else len(given))
    options = {"max_size_bytes": limit, "lower": language_model.lower}
    search = partial(ow.repair, model.module, INT4, model.calibration, **options)
    fixed, seconds, search_peak = measured(search)
    note = search_note(fixed, seconds, pipeline, search_peak)
    notes = {
        "uniform 4 bits": f"the pipeline: {pipeline:.0f} s, {peak:.1f} GB",
        "repair": f"limit {limit / 1e6:.1f} MB, {note}",
    }
    report({"uniform 4 bits": given, "repair": bytes(fixed.program.buffer)}, notes, model, kl)


def main(names: list[str]) -> None:
    quiet()
    torch.set_num_threads(1)
    _unsafe_reset_threadpool(1)
    for name in names or (*ENCODERS, *LANGUAGE_MODELS):
        print(name, flush=True)
        if name in LANGUAGE_MODELS:
            language(models.MODELS[name](), of_linears=name == "smollm2")
        else:
            encoder(models.MODELS[name](), with_size_limit=name in ENCODERS[:2])


if __name__ == "__main__":
    main(sys.argv[1:])

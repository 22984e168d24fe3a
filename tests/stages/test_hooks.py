"""The mechanism of capture, on plain functions."""

import contextlib
import functools
import importlib
import inspect
import logging
import sys
import traceback
import warnings

import pytest

from observatory_widgets._stages.capture.call_watcher import is_user_call
from observatory_widgets._stages.capture.hooks import watching
from observatory_widgets._stages.capture.imports import on_import


def noting(seen):
    @contextlib.contextmanager
    def watcher(call):
        yield
        seen.append((call.args, call.kwargs, call.result))

    return watcher


def scaler(factor, offset):
    def scale(x, /, power=1, *, sign=1):
        return sign * factor * x**power + offset

    return scale


def test_every_earlier_reference_is_watched_and_then_is_as_it_was():
    scale, seen = scaler(2, 1), []
    bound, code, signature = functools.partial(scale, 3), scale.__code__, inspect.signature(scale)
    with watching(scale, noting(seen)):
        assert (bound(), bound(2, sign=-1)) == (7, -17)
        assert inspect.signature(scale) == signature
        assert "def scale" in inspect.getsource(scale)
    assert bound() == 7
    assert seen == [((3,), {}, 7), ((3, 2), {"sign": -1}, -17)]
    assert (scale.__code__, vars(scale)) == (code, {})


def test_blocks_may_end_in_any_order():
    scale, first, second = scaler(1, 0), [], []
    code, blocks = scale.__code__, [watching(scale, noting(seen)) for seen in (first, second)]
    for block in blocks:
        block.__enter__()
    for block in blocks:
        scale(1)
        block.__exit__(None, None, None)
    assert (len(first), len(second), scale.__code__) == (1, 2, code)


@pytest.mark.skipif(sys.version_info < (3, 11), reason="3.10 re-raises with the frame")
@pytest.mark.parametrize("kind", [ValueError, StopIteration, KeyboardInterrupt])
def test_errors_warnings_and_logs_name_the_same_lines(kind):
    logger, logged = logging.Logger("hooks"), []
    logger.handle = logged.append

    def fail():
        warnings.warn("careful", stacklevel=2)
        logger.error("careful", stacklevel=2)
        raise kind("no")

    def attempt():
        with pytest.warns(UserWarning, match="careful") as warned, pytest.raises(kind) as raised:
            fail()
        lines = traceback.format_exception(raised.value)
        return lines, warned[0].filename, warned[0].lineno, logged[-1].pathname, logged[-1].lineno

    bare = attempt()
    with watching(fail, noting([])):
        assert attempt() == bare


def test_a_module_is_found_once_it_is_imported_and_keeps_its_loader(tmp_path, monkeypatch):
    (tmp_path / "late_arrival.py").write_text("loader = type(__loader__).__name__")
    monkeypatch.syspath_prepend(tmp_path)
    finders, found = list(sys.meta_path), []
    with on_import({"late_arrival"}, lambda _, module: found.append(module.loader)):
        assert importlib.util.find_spec("late_arrival")
        assert not found
        module = importlib.import_module("late_arrival")
    del sys.modules["late_arrival"]
    assert found == ["SourceFileLoader"] == [type(module.__spec__.loader).__name__]
    assert sys.meta_path == finders


@pytest.mark.parametrize(
    ("callers", "expected"),
    [
        ("__main__ runpy observatory_widgets._cli.script", True),
        ("torch.utils._contextlib mine", True),
        ("mine torch.multiprocessing.spawn", True),
        ("torchvision_like mine", True),
        ("executorch.extension.llm.export.builder executorch.examples.models.llama mine", True),
        ("executorch.export.stages executorch.export.export mine", True),
        ("executorch.backends.arm.scripts.aot_arm_compiler", True),
        ("executorch.backends.nxp.quantizer.utils executorch.backends.nxp.tests.x mine", True),
        ("optimum.exporters executorch.backends.mlx.examples.llm.export_llm_hf mine", True),
        ("executorch.backends.samsung.utils.export_utils mine.<module>", True),
        ("executorch.backends.qualcomm.genai_pipeline.strategies.quantization mine", True),
        ("executorch.backends.xnnpack.partition.graphs.sdpa mine", False),
        ("executorch.backends.any.tables.<module> importlib mine", False),
        ("torch.onnx._internal mine", False),
        ("executorch.backends.qualcomm._passes.decompose_any mine", False),
        ("executorch.extension.export_util.utils executorch.backends.vulkan.patterns mine", False),
        ("my_pass torch.fx.passes.infra.pass_base mine", False),
        ("my_lower observatory_widgets._stages.fx.taps mine", False),
    ],
)
def test_whose_call_it_is(callers, expected):
    assert is_user_call(callers.split()) is expected

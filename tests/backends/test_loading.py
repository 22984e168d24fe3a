"""Plug-ins load when their backend is in use, and not before."""

import importlib
import subprocess
import sys
from importlib.metadata import EntryPoint

import pytest

import observatory_widgets as ow
from observatory_widgets._core.plugins import registry

_PLUGIN = """
import observatory_widgets as ow

seen = []

class Late:
    name = "late"
    backend_id = ("LateBackend", "LaterBackend")
    capture_points = [ow.CapturePoint("late_sdk.flow:lower", after=lambda c: seen.append(c.result))]
"""


@pytest.fixture(params=["package", "namespace package"])
def late(request, tmp_path, monkeypatch):
    (tmp_path / "late_sdk" / "flow").mkdir(parents=True)
    (tmp_path / "late_sdk" / "flow" / "__init__.py").write_text("def lower():\n    return 7\n")
    (tmp_path / "late_sdk" / "core").mkdir()
    if request.param == "package":
        (tmp_path / "late_sdk" / "core" / "__init__.py").write_text("import late_sdk.flow\n")
    (tmp_path / "late_plugin.py").write_text(_PLUGIN)
    entries = [EntryPoint(n, "late_plugin:Late", "") for n in ("late_sdk.core", "LaterBackend")]
    monkeypatch.setattr(registry, "entry_points", lambda group: entries)
    monkeypatch.syspath_prepend(tmp_path)
    yield
    for name in [name for name in sys.modules if name.startswith("late_")]:
        del sys.modules[name]


def test_a_delegate_loads_its_plugin_alone(late):
    assert registry.backends() == []
    assert registry.backend_for("XnnpackBackend") is None
    assert "late_plugin" not in sys.modules
    assert registry.backend_for("LaterBackend").name == "late"


def test_a_backend_that_is_imported_during_capture_is_captured(late):
    finders = list(sys.meta_path)
    with ow.Observatory().capture():
        assert "late_plugin" not in sys.modules
        core = importlib.import_module("late_sdk.core")
        importlib.import_module("late_sdk.flow").lower()
    assert sys.modules["late_plugin"].seen == [7]
    assert sys.meta_path == finders
    assert core.__loader__ is core.__spec__.loader
    assert type(core.__loader__).__module__.startswith("_frozen_importlib")


def test_no_plugin_imports_its_sdk_as_it_loads():
    code = """
import sys
from importlib.metadata import entry_points
from observatory_widgets._core.plugins.registry import backends
assert backends() == []
names = {e.load()().name for e in entry_points(group="observatory_widgets.backends")}
assert names == set("arm coreml cortex_m mlx nxp openvino qualcomm vulkan xnnpack".split()), names
sdks = ("executorch.backends", "openvino", "nncf", "coremltools", "ethosu", "tosa")
assert not [name for name in sys.modules if name.startswith(sdks)]
"""
    subprocess.run([sys.executable, "-c", code], check=True)

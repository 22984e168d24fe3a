import importlib.util
import os
import signal
from importlib.metadata import version

import pytest
import torch
from hypothesis import settings
from packaging.version import Version

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
# A shell starts background jobs with interrupts ignored, and some tests send one.
signal.signal(signal.SIGINT, signal.default_int_handler)


_SDKS = {"qualcomm": "onnxruntime_qnn", "arm": "tosa_reference_model", "openvino": "openvino"}


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="Fail a test that would be skipped.")


def pytest_collection_modifyitems(items):
    # Vela and OpenVINO can crash in a process in which Qualcomm's compiler has run.
    items.sort(key=lambda item: any("qualcomm" in m.args for m in item.iter_markers("needs")))


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    # This runs before the fixtures, so random weights and inputs are the same in every run.
    torch.manual_seed(0)
    for mark in item.iter_markers("since"):
        if Version(version("executorch")) < Version(mark.args[0]):
            pytest.skip(f"needs ExecuTorch {mark.args[0]}")
    for mark in item.iter_markers("before"):
        if Version(version("executorch")) >= Version(mark.args[0]):
            pytest.skip(f"needs a fault that ExecuTorch {mark.args[0]} has fixed")
    for sdk in (sdk for mark in item.iter_markers("needs") for sdk in mark.args):
        # Without that variable, Qualcomm's backend downloads its SDK.
        unset = sdk == "qualcomm" and not os.environ.get("QNN_SDK_ROOT")
        if unset or importlib.util.find_spec(_SDKS[sdk]) is None:
            pytest.skip(f"needs the {sdk} SDK, which `make test-backends` installs")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and item.config.getoption("--no-skips"):
        report.outcome = "failed"
    return report


@pytest.fixture(scope="session", params=["resnet50", "distilbert"])
def pretrained(request):
    """A real model at every stage. Building one takes about a minute, so tests share it."""
    from tests.cases.pipeline import Pipeline

    return Pipeline.pretrained(request.param)

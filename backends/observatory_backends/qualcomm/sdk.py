"""Finds and calls Qualcomm's libraries, and reads and writes the options in a compile spec."""

from __future__ import annotations

import contextlib
import logging
import os
import sys
import warnings
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from observatory_widgets import Running

BACKEND_ID = "QnnBackend"
PACKAGE = "executorch.backends.qualcomm"
EXPORT_UTILS = f"{PACKAGE}.export_utils"
PARTITIONER = f"{PACKAGE}.partition.qnn_partitioner"

_SPEC = "qnn_compile_spec"
_LIBRARY = "libQnnHtp.so"
_INSTALL = (
    "On Linux x86, install Qualcomm's AI Engine Direct SDK, and set QNN_SDK_ROOT to the folder "
    "that has lib/x86_64-linux-clang."
)


def running(backend_id: str) -> Running:
    """Find Qualcomm's library for x86, which simulates the chip."""
    searched = os.environ.get("LD_LIBRARY_PATH", "")
    root = os.environ.get("QNN_SDK_ROOT")
    folders = searched.split(os.pathsep)
    if root:
        folders.append(f"{root}/lib/x86_64-linux-clang")
    folder = next((path for path in folders if path and Path(path, _LIBRARY).is_file()), None)
    if folder is None:
        return Running("simulation", f"Qualcomm's {_LIBRARY} was not found", advice=_INSTALL)
    environment = {}
    if folder not in searched.split(os.pathsep):
        environment["LD_LIBRARY_PATH"] = os.pathsep.join(filter(None, [folder, searched]))
    return Running(
        "simulator", "Qualcomm's HTP simulator for x86", advice=_INSTALL, environment=environment
    )


def require_root(purpose: str) -> None:
    """Raise unless QNN_SDK_ROOT is set. Without it, starting QNN would download the SDK."""
    if "QNN_SDK_ROOT" not in os.environ:
        raise RuntimeError(
            f"{purpose} needs Qualcomm's libraries. Install the QNN SDK, set QNN_SDK_ROOT to it, "
            "and put $QNN_SDK_ROOT/lib/x86_64-linux-clang on LD_LIBRARY_PATH before Python starts."
        )


def is_safe_to_import() -> bool:
    """Whether importing the backend cannot download the SDK, as some releases do on import."""
    return PACKAGE in sys.modules or bool(os.environ.get("QNN_SDK_ROOT"))


def options_of(compile_specs: Sequence[Any]) -> Any:
    """The `QnnExecuTorchOptions` of a delegate."""
    from executorch.backends.qualcomm.serialization.qc_schema_serialize import flatbuffer_to_option

    (spec,) = (spec for spec in compile_specs if spec.key == _SPEC)
    return flatbuffer_to_option(bytes(spec.value))


def with_options(compile_specs: Sequence[Any], options: Any) -> list[Any]:
    """A copy of the compile specs that has other options."""
    from executorch.backends.qualcomm.serialization.qc_schema_serialize import option_to_flatbuffer

    value = option_to_flatbuffer(options)
    return [replace(spec, value=value) if spec.key == _SPEC else spec for spec in compile_specs]


@contextlib.contextmanager
def without_side_effects() -> Iterator[None]:
    """Silence Qualcomm's code, and undo its changes to logging, MKLDNN and the random state."""
    import torch

    root, mkldnn = logging.getLogger(), torch.backends.mkldnn.enabled
    handlers, disabled = list(root.handlers), root.manager.disable
    try:
        logging.disable(max(disabled, logging.WARNING))
        with warnings.catch_warnings(), torch.random.fork_rng(devices=[]):
            warnings.simplefilter("ignore")
            yield
    finally:
        logging.disable(disabled)
        root.handlers[:] = handlers
        if torch.backends.mkldnn.enabled != mkldnn:
            torch.backends.mkldnn.enabled = mkldnn

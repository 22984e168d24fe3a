"""Finds Qualcomm's libraries, and reads and writes the options in a compile spec."""

from __future__ import annotations

import os
import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from observatory_widgets import Running

BACKEND_ID = "QnnBackend"
PACKAGE = "executorch.backends.qualcomm"

_SPEC = "qnn_compile_spec"
_LIBRARY = "libQnnHtp.so"
_INSTALL = (
    "On Linux x86, install Qualcomm's AI Engine Direct SDK, and set QNN_SDK_ROOT to the folder "
    "that has lib/x86_64-linux-clang."
)


def running(backend_id: str) -> Running:
    """The library for x86 does not drive a chip, but simulates one."""
    searched = os.environ.get("LD_LIBRARY_PATH", "")
    root = os.environ.get("QNN_SDK_ROOT")
    folders = [*searched.split(os.pathsep), root and f"{root}/lib/x86_64-linux-clang"]
    folder = next((each for each in folders if each and Path(each, _LIBRARY).is_file()), None)
    if folder is None:
        return Running("simulation", f"Qualcomm's {_LIBRARY} was not found", advice=_INSTALL)
    environment = {}
    if folder not in searched.split(os.pathsep):
        environment["LD_LIBRARY_PATH"] = os.pathsep.join(filter(None, [folder, searched]))
    return Running(
        "simulator", "Qualcomm's HTP simulator for x86", advice=_INSTALL, environment=environment
    )


def require_root(purpose: str) -> None:
    """Call this before starting QNN, for which ExecuTorch would otherwise download the SDK."""
    if "QNN_SDK_ROOT" not in os.environ:
        raise RuntimeError(
            f"{purpose} needs Qualcomm's libraries. Install the QNN SDK, set QNN_SDK_ROOT to it, "
            "and put $QNN_SDK_ROOT/lib/x86_64-linux-clang on LD_LIBRARY_PATH before Python starts."
        )


def is_safe_to_import() -> bool:
    """Some releases of the backend download the SDK as they are imported."""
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

"""The process in which programs run, so that a crash ends it and not the user's.

It is started as a script, and imports nothing of this package. Requests come pickled on standard
input, from its parent alone.
"""

from __future__ import annotations

import contextlib
import importlib
import importlib.util
import os
import pickle
import sys
from collections.abc import Collection
from pathlib import Path
from typing import Any

import torch

_LLM_KERNELS = ("executorch", "extension/llm/custom_ops/*custom_ops_aot_lib.*")
# By the namespace of their ops, the libraries that a wheel may have but does not load by itself.
_SHIPPED_KERNELS = {
    "llama": _LLM_KERNELS,
    "preprocess": _LLM_KERNELS,
    "torchao": ("torchao", "**/libtorchao_ops_executorch.*"),
}


def _bindings() -> Any:
    try:
        # The documented module imports the whole compiler first, which takes seconds.
        return importlib.import_module("executorch.extension.pybindings._C")
    except ImportError:
        return importlib.import_module("executorch.extension.pybindings.portable_lib")


def abilities(wanted: Collection[str] = ()) -> tuple[set[str], set[str]]:
    """The kernels that are there, and which of some backends are."""
    runtime = _bindings()
    # Asking loads a backend's libraries, and OpenVINO's crash once Qualcomm's have run.
    asked = (name for name in runtime._get_registered_backend_names() if name in wanted)
    backends = filter(runtime._is_available, asked)
    return set(runtime._get_operator_names()), set(backends)


def load_kernels(libraries: list[str]) -> None:
    """Load the quantized kernels, and whatever libraries the parent has."""
    _bindings()
    importlib.import_module("executorch.kernels.quantized")
    for library in libraries:
        # One that does not load shows later, as the kernel that a program lacks.
        with contextlib.suppress(OSError):
            torch.ops.load_library(library)


def load_shipped_kernels(needed: Collection[str]) -> None:
    """Load the installed libraries that have some kernels, as for a program from `export_llm`."""
    # Only missing ones are looked for, since the runtime aborts if a kernel is registered twice.
    missing = set(needed) - set(_bindings()._get_operator_names())
    namespaces = {name.partition("::")[0] for name in missing}
    for package, pattern in {_SHIPPED_KERNELS[n] for n in namespaces & _SHIPPED_KERNELS.keys()}:
        if _has_kernels_of(package, pattern):
            continue
        spec = importlib.util.find_spec(package)
        folders = (spec.submodule_search_locations or ()) if spec else ()
        found = [str(path) for folder in folders for path in Path(folder).glob(pattern)]
        load_kernels(found[:1])


def _has_kernels_of(*library: str) -> bool:
    """Whether some build of a library is there already, although it lacks a needed kernel."""
    loaded = {name.partition("::")[0] for name in _bindings()._get_operator_names()}
    return any(_SHIPPED_KERNELS.get(namespace) == library for namespace in loaded)


def run(
    path: str,
    weights: str | None,
    method: str,
    inputs: list[Any],
    dump: tuple[str, str, int] | None,
) -> list[Any]:
    """Load a program anew, so that it has no state left from another sample, and run it once."""
    program = _load(path, weights, dump[2] if dump else None)
    outputs = program.load_method(method)(inputs)
    if dump:
        program.write_etdump_result_to_file(*dump[:2])
    return list(outputs)


def run_calls(
    path: str,
    weights: str | None,
    method: str,
    calls: list[tuple[str | None, list[Any], str | None]],
    dump: tuple[str, str, int] | None,
    threads: int | None,
) -> int:
    """Load a program anew, make some calls, and return the threads used.

    A call is its method, its inputs and a file for its outputs, since all may not fit in memory.
    """
    runtime = _bindings()
    usual = runtime._threadpool_get_thread_count()
    if threads:
        runtime._unsafe_reset_threadpool(threads)
    program = _load(path, weights, dump[2] if dump else None)
    # Loading a method writes its buffers' initial values, so all are loaded before any runs.
    names = dict.fromkeys(name or method for name, *_ in reversed(calls))
    loaded = {name: program.load_method(name) for name in names}
    for name, inputs, file in calls:
        outputs = loaded[name or method](inputs)
        if file:
            torch.save(list(outputs), file)
    if dump:
        program.write_etdump_result_to_file(*dump[:2])
    del loaded, program  # They refer to the pool that may be about to be replaced.
    if threads:
        runtime._unsafe_reset_threadpool(usual)
    return int(threads or usual)


def timed(
    path: str,
    weights: str | None,
    method: str,
    samples: list[Any],
    order: list[int],
    threads: int | None,
    etdump: str,
    debug_bytes: int,
) -> int:
    """Run some samples in an order on one load, write the ETDump, and return the threads used."""
    runtime = _bindings()
    usual = runtime._threadpool_get_thread_count()
    runtime._unsafe_reset_threadpool(threads or usual)
    program = _load(path, weights, debug_bytes)
    loaded = program.load_method(method)
    for index in order:
        loaded([x.clone() if torch.is_tensor(x) else x for x in samples[index]])
    program.write_etdump_result_to_file(etdump, os.devnull)
    del loaded, program  # They refer to the pool that is about to be replaced.
    runtime._unsafe_reset_threadpool(usual)
    return int(threads or usual)


def _load(path: str, weights: str | None, debug_bytes: int | None) -> Any:
    runtime = _bindings()
    if weights and "data_path" not in runtime._load_program.__doc__:
        raise RuntimeError("it reads weights from a .ptd file only from ExecuTorch 1.5 on")
    return runtime._load_program(
        path,
        enable_etdump=debug_bytes is not None,
        debug_buffer_size=debug_bytes or 0,
        program_verification=runtime.Verification.Minimal,
        **({"data_path": weights} if weights else {}),
    )


def _serve() -> None:
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # What native code prints must not end up among the replies.
    with contextlib.suppress(EOFError):
        while True:
            name, args = pickle.load(sys.stdin.buffer)
            try:
                reply = (True, globals()[name](*args))
            except Exception as error:  # noqa: BLE001  The parent raises it.
                reply = (False, str(error))
            pickle.dump(reply, replies)
            replies.flush()
            del args, reply


if __name__ == "__main__":
    _serve()

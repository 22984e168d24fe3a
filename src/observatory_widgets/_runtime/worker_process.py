"""The process in which programs run, so that a crash does not end the user's process.

It is started as a script, and imports nothing of this package. Its parent sends pickled requests
on standard input.
"""

from __future__ import annotations

import contextlib
import importlib
import importlib.util
import inspect
import os
import pickle
import statistics
import sys
import time
from collections import Counter
from collections.abc import Collection
from pathlib import Path
from typing import Any

import torch

_LLM_KERNELS = ("executorch", "extension/llm/custom_ops/*custom_ops_aot_lib.*")
# Libraries that a wheel may include but does not load, by the namespace of their ops.
_SHIPPED_KERNELS = {
    "llama": _LLM_KERNELS,
    "preprocess": _LLM_KERNELS,
    "torchao": ("torchao", "**/libtorchao_ops_executorch.*"),
}
_LEAST_TIMED, _MOST_TIMED = 6, 200
_session: dict[str | None, Any] = {}


def _bindings() -> Any:
    try:
        # The documented module imports the whole compiler first, which takes seconds.
        return importlib.import_module("executorch.extension.pybindings._C")
    except ImportError:
        return importlib.import_module("executorch.extension.pybindings.portable_lib")


def available(wanted: Collection[str] = ()) -> tuple[set[str], set[str]]:
    """Return the registered kernels, and those of the wanted backends that can be loaded."""
    runtime = _bindings()
    # Only wanted backends are checked: a check loads libraries, and some vendors' clash.
    names = (name for name in runtime._get_registered_backend_names() if name in wanted)
    backends = filter(runtime._is_available, names)
    return set(runtime._get_operator_names()), set(backends)


def load_kernels(libraries: list[str]) -> None:
    """Load the quantized kernels, and whatever libraries the parent has."""
    _bindings()
    importlib.import_module("executorch.kernels.quantized")
    for library in libraries:
        # A library that fails to load is reported later, as a kernel that a program lacks.
        with contextlib.suppress(OSError):
            torch.ops.load_library(library)


def load_shipped_kernels(needed: Collection[str]) -> None:
    """Load the installed libraries that have some kernels, as for a program from `export_llm`."""
    # Only missing kernels are loaded, since the runtime aborts if a kernel is registered twice.
    missing = set(needed) - set(_bindings()._get_operator_names())
    namespaces = {name.partition("::")[0] for name in missing}
    for package, pattern in {_SHIPPED_KERNELS[n] for n in namespaces & _SHIPPED_KERNELS.keys()}:
        if _is_library_loaded(package, pattern):
            continue
        spec = importlib.util.find_spec(package)
        folders = (spec.submodule_search_locations or ()) if spec else ()
        paths = [str(path) for folder in folders for path in Path(folder).glob(pattern)]
        load_kernels(paths[:1])


def _is_library_loaded(*library: str) -> bool:
    """Whether another build of a library is loaded already, which lacks a needed kernel."""
    loaded = {name.partition("::")[0] for name in _bindings()._get_operator_names()}
    return any(_SHIPPED_KERNELS.get(namespace) == library for namespace in loaded)


def load(path: str, weights: str | None, method: str) -> None:
    """Load a method, which also sets up its delegates, and run nothing."""
    _open_program(path, weights, None).load_method(method)


def latency(path: str, weights: str | None, name: str, inputs: list[Any]) -> float:
    """Return the median seconds of a call, over about a second of calls after a first one."""
    program = _open_program(path, weights, None)
    method, times = program.load_method(name), list[float]()
    while len(times) < _LEAST_TIMED or (sum(times) < 1 and len(times) < _MOST_TIMED):
        start = time.perf_counter()
        method(inputs)
        times.append(time.perf_counter() - start)
    return statistics.median(times[1:])


def time_in_turns(programs: list[tuple[str, str | None, str]], inputs: list[Any]) -> list[Any]:
    """Return the seconds of each call of some methods, which take turns on one thread."""
    runtime = _bindings()
    default_threads = runtime._threadpool_get_thread_count()
    runtime._unsafe_reset_threadpool(1)
    opened = [_open_program(path, weights, None) for path, weights, _ in programs]
    methods = [each.load_method(name) for each, (*_, name) in zip(opened, programs, strict=True)]
    times: list[list[float]] = [[] for _ in methods]
    while len(times[0]) < 2 * _LEAST_TIMED or (sum(times[0]) < 1 and len(times[0]) < _MOST_TIMED):
        for index, seconds in enumerate(times):
            # The first call brings the method's weights back into the processor's caches.
            methods[index]([x.clone() if torch.is_tensor(x) else x for x in inputs])
            copies = [x.clone() if torch.is_tensor(x) else x for x in inputs]
            start = time.process_time()  # This leaves out the time that other processes take.
            methods[index](copies)
            seconds.append(time.process_time() - start)
    del methods, opened  # They refer to the thread pool, which is replaced next.
    runtime._unsafe_reset_threadpool(default_threads)
    return times


def open_session(path: str | None, weights: str | None, names: list[str]) -> None:
    """Load some methods for `call_in_session`. Without a path, this only ends the last session."""
    _session.clear()
    if path:
        _session[None] = program = _open_program(path, weights, None)
        _session.update({name: program.load_method(name) for name in names})


def call_in_session(name: str, inputs: list[Any]) -> list[Any]:
    """Call a method, which finds its buffers as the last call has left them."""
    return list(_session[name](inputs))


def run(
    path: str,
    weights: str | None,
    samples: list[list[Any]],
    calls: list[tuple[str, int, str | None]],
    dump: tuple[str, str, int] | None = None,
    threads: int | None = None,
) -> tuple[list[Any], int]:
    """Load a program, so that it has no state from an earlier request, and make some calls.

    Args:
        path: The .pte file.
        weights: Its .ptd file, if it has one.
        samples: Lists of inputs.
        calls: For each call, its method, the index of its sample, and a file for its outputs if
            they are to be saved. The outputs of all calls together may not fit in memory.
        dump: The path of the ETDump to write, and the path and the size of its debug buffer.
        threads: The size of the thread pool. By default the runtime chooses.

    Returns:
        The outputs of the last call unless they were saved, and the number of threads used.
    """
    runtime = _bindings()
    default_threads = runtime._threadpool_get_thread_count()
    if threads:
        runtime._unsafe_reset_threadpool(threads)
    program = _open_program(path, weights, dump[2] if dump else None)
    # Loading a method resets its buffers, so all methods are loaded before the first call.
    names = dict.fromkeys(name for name, _, _ in reversed(calls))
    methods = {name: program.load_method(name) for name in names}
    uses = Counter(index for _, index, _ in calls)
    outputs: list[Any] = []
    for name, index, file in calls:
        inputs = samples[index]
        if uses[index] > 1:  # The method may overwrite its inputs.
            inputs = [x.clone() if torch.is_tensor(x) else x for x in inputs]
        outputs = list(methods[name](inputs))
        if file:
            torch.save(outputs, file)
            outputs = []
    if dump:
        program.write_etdump_result_to_file(*dump[:2])
    del methods, program  # They refer to the thread pool, which may be replaced next.
    if threads:
        runtime._unsafe_reset_threadpool(default_threads)
    return outputs, int(threads or default_threads)


def _open_program(path: str, weights: str | None, debug_bytes: int | None) -> Any:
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


def _error_reply(error: Exception) -> tuple[str, str]:
    if isinstance(error, AttributeError) and inspect.ismodule(error.obj):
        module = error.obj.__name__
        if module.partition(".")[0] in ("torch", "executorch"):
            return "missing_name", f"{module}.{error.name}"
    return "error", str(error)


def _serve_requests() -> None:
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # What native code prints must not end up among the replies.
    with contextlib.suppress(EOFError):
        while True:
            name, args = pickle.load(sys.stdin.buffer)
            try:
                reply = ("result", globals()[name](*args))
            except Exception as error:  # noqa: BLE001  The parent raises it.
                reply = _error_reply(error)
            pickle.dump(reply, replies)
            replies.flush()
            del args, reply


if __name__ == "__main__":
    _serve_requests()

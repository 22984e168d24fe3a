"""Reads the samples that `observatory run --inputs` names: a file of arrays, or a function.

They are read in a separate process. The script that runs afterwards therefore finds the random
generators, `sys.path` and `sys.modules` as they were, even if it imports the function's module.
Importing this module does not import torch.
"""

from __future__ import annotations

import functools
import importlib
import importlib.util
import io
import json
import pickle
import random
import subprocess
import sys
import tempfile
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .sample_cache import CachedSamples

_CHILD = f"""\
import sys
sys.path[:] = sys.argv[4:]
from {__name__} import _answer
_answer(sys.argv[1], int(sys.argv[2]), sys.argv[3])
"""
_ERRORS = {error.__name__: error for error in (ImportError, FileNotFoundError, OSError, ValueError)}
# Unpickling anything else would import the user's modules before the script does.
_PLAIN_MODULES = {"builtins", "collections", "copyreg", "pathlib", "numpy", "torch"}
# Torch pickles tensors of these dtypes, and cannot read them back.
_UNPICKLABLE_DTYPES = ("torch.uint16", "torch.uint32", "torch.uint64", "torch.float8")


def read_inputs(spec: str, most: int) -> Callable[[], CachedSamples]:
    """Read the first samples of a file or a function. `fit_to_model` then fits them to a model.

    Args:
        spec: A .safetensors or .npz file, `module:function` or `path/to/file.py:function`.

    Returns:
        A function that returns the samples. Torch is imported only when that is called, since a
        script may set variables such as OMP_NUM_THREADS first.

    Raises:
        ImportError, OSError, ValueError: If the samples cannot be read, with the cause and the fix.
    """
    with tempfile.TemporaryDirectory(prefix="observatory-") as folder:
        command = [sys.executable, "-B", "-c", _CHILD, spec, str(most), folder, *sys.path]
        # The script's standard input and output are its own.
        status = subprocess.run(command, stdin=subprocess.DEVNULL, stdout=2).returncode
        if (failure := Path(folder, "error")).exists():
            kind, message = json.loads(failure.read_bytes())
            raise _ERRORS[kind](message)
        if not (result := Path(folder, "samples")).exists():
            raise ValueError(
                f"The process that read {spec} ended with status {status} and gave no samples. "
                "Check that it works by itself, and that it does not run out of memory."
            )
        return functools.cache(functools.partial(pickle.loads, result.read_bytes()))


def _function_in(spec: str) -> tuple[str, str] | None:
    """The module and the function that a spec names, or None if it names a file of arrays."""
    module, _, function = spec.rpartition(":")
    if module and function.isidentifier() and not Path(spec).exists():
        return module, function
    if spec.endswith(".py"):
        raise ValueError(f"Name the function that gives the samples, as in {spec}:samples.")
    return None


def _from_file(path: str, most: int) -> CachedSamples:
    from .array_files import ArrayFile
    from .sample_cache import CachedSamples

    file = ArrayFile(path, most)
    arrays = file.first(most)
    # Until `fit_to_model` has cut the file for a model, each row stands for a sample.
    count = min(most, file.rows)
    rows = [{name: array[row].clone() for name, array in arrays.items()} for row in range(count)]
    return CachedSamples(rows, "inputs", truncated=file.rows > most, given=file.rows, file=file)


def _answer(spec: str, most: int, folder: str) -> None:
    """In the child process, write the samples or the error to a folder."""
    try:
        function = _function_in(spec)
        cached = _from_function(spec, *function, most) if function else _from_file(spec, most)
        data = io.BytesIO()
        _PlainPickler(data).dump(cached)
        Path(folder, "partial").write_bytes(data.getbuffer())
        Path(folder, "partial").rename(Path(folder, "samples"))
    except (ImportError, OSError, ValueError) as error:
        kind = next(name for name, cls in _ERRORS.items() if isinstance(error, cls))
        Path(folder, "error").write_text(json.dumps([kind, str(error)]))


def _from_function(spec: str, module: str, name: str, most: int) -> CachedSamples:
    import numpy as np
    import torch
    from torch.utils import _pytree as pytree

    from .array_files import first_nan_row
    from .sample import Array, Calls, Sample, calls_of, wrong_kind
    from .sample_cache import cache_samples

    # Two runs can be compared only on the same samples, so a loader must shuffle alike in both.
    for seed in (random.seed, np.random.seed, torch.manual_seed):
        seed(0)
    function = getattr(_import_module(module), name, None)
    if not callable(function):
        raise ImportError(f"{module} has no function {name!r}. Name one that returns the samples.")
    try:
        inputs = function()
        cached = None if inputs is None else cache_samples(inputs, None, most)
    except (Exception, SystemExit) as error:  # noqa: BLE001  The code is the user's.
        raise ValueError(
            f"{spec} gave no samples: {_error_text(error)} It must take no arguments, and return "
            "or yield samples."
        ) from None
    if cached is None:
        raise ValueError(f"{spec} returned None. It must return or yield samples.")
    for index, item in enumerate(cached.samples):
        if not isinstance(item, Sample | Calls | Array | tuple | list | dict):
            raise ValueError(str(wrong_kind(f"Sample {index} of {spec}", item)))
        calls = calls_of(item)  # type: ignore[arg-type]
        parts = [(c.args, dict(c.kwargs)) if isinstance(c, Sample) else c for c in calls]
        for leaf in pytree.tree_leaves(parts):
            in_array = isinstance(leaf, np.ndarray) and leaf.dtype.kind == "f" and np.isnan(leaf)
            if np.any(in_array) or (torch.is_tensor(leaf) and first_nan_row(leaf) is not None):
                raise ValueError(
                    f"Sample {index} of {spec} holds NaN, so no error could be measured. Leave "
                    "that sample out, or fix the code that made it."
                )
    return cached


def _import_module(module: str) -> Any:
    path = Path(module)
    is_file = path.suffix == ".py"
    if is_file and not path.is_file():
        raise FileNotFoundError(f"{module} does not exist. Give path/to/file.py:function.")
    sys.path.insert(0, str(Path.cwd()))
    sys.argv = [module]
    try:
        if not is_file:
            return importlib.import_module(module)
        sys.path.insert(0, str(path.resolve().parent))
        spec = importlib.util.spec_from_file_location(path.stem, path.resolve())
        assert spec is not None
        assert spec.loader is not None
        loaded = importlib.util.module_from_spec(spec)
        sys.modules.setdefault(path.stem, loaded)
        spec.loader.exec_module(loaded)
    except (Exception, SystemExit) as error:  # noqa: BLE001  The code is the user's.
        raise ImportError(
            f"{module} could not be imported: {_error_text(error)} It must be importable from the "
            'current folder, and keep a script\'s work under `if __name__ == "__main__":`.'
        ) from None
    return loaded


def _error_text(error: BaseException) -> str:
    """An exception as a sentence, with the last place in it that is not this package's."""
    folder = str(Path(__file__).parent)
    frames = traceback.extract_tb(error.__traceback__)
    outer = [f for f in frames if not f.filename.startswith((folder, "<", importlib.__path__[0]))]
    place = f" ({Path(outer[-1].filename).name}, line {outer[-1].lineno})" if outer else ""
    return f"{type(error).__name__}: {str(error).rstrip('.')}{place}."


def _viewed_as(tensor: Any, dtype: Any) -> Any:
    return tensor.view(dtype)


class _PlainPickler(pickle.Pickler):
    """Writes only what can be read back without importing the user's modules."""

    def reducer_override(self, value: Any) -> Any:
        import torch

        if isinstance(value, torch.Tensor) and str(value.dtype).startswith(_UNPICKLABLE_DTYPES):
            signed = getattr(torch, f"int{8 * value.itemsize}")
            return _viewed_as, (value.view(signed), value.dtype)
        owner = value if callable(value) and hasattr(value, "__qualname__") else type(value)
        package = str(getattr(owner, "__module__", None) or "builtins").partition(".")[0]
        if package in _PLAIN_MODULES or package == __name__.partition(".")[0]:
            return NotImplemented
        if isinstance(value, torch.Tensor):  # Such as torchvision's Image.
            return value.as_subclass(torch.Tensor).__reduce_ex__(pickle.DEFAULT_PROTOCOL)
        for plain in (tuple, list, dict):  # Such as a named tuple.
            if isinstance(value, plain):
                return plain, (plain(value),)
        raise ValueError(
            f"The samples hold a {owner.__qualname__}. Have the function give only tensors, NumPy "
            "arrays, numbers and text, in tuples, lists and dicts."
        )

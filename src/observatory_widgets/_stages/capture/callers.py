"""Tells the user's calls from those that a library makes internally."""

from __future__ import annotations

import inspect
import re
import traceback
from types import FrameType

from .hooks import HIDDEN_FILENAME

_PACKAGE = __name__.partition(".")[0]
_OUR_PACKAGES = (_PACKAGE, "observatory_backends")


def _module_pattern(*patterns: str) -> re.Pattern[str]:
    return re.compile(rf"({'|'.join(patterns)})(\.|$)")


# These only pass the user's call on, or export and lower the user's model.
_FOR_THE_USER = _module_pattern(
    r"contextlib|functools|torch\.utils\._contextlib",
    rf"{_PACKAGE}\.(_cli|__main__)",
    r"executorch\.(examples|export|extension|devtools\.etrecord)",
)
# Each backend names its helpers differently, so all of a backend's code counts as the user's,
# except the parts that export patterns and pieces of the graph internally.
_BACKEND = _module_pattern(r"executorch\.backends")
_BACKEND_INTERNALS = re.compile(
    r"[._](pass(es)?|transforms|patterns?|partition(er)?|preprocess|annotator|operators|<module>)"
    r"([._]|$)"
)
_LIBRARIES = _module_pattern("torch", "torchao", "executorch", *_OUR_PACKAGES)
# User code that these modules call, such as a pass, counts as internal too. The rest of torch is
# not listed, since it also launches and decorates whole scripts.
_CALLING_BACK = _module_pattern(
    r"torch\.(fx|export|_export|onnx|_inductor)", "torchao", "executorch", *_OUR_PACKAGES
)


def callers() -> list[str]:
    """The modules of the frames that led to the innermost watched call, the nearest first.

    The name ends in `.<module>` for a frame that runs a module's top level, as an import does.
    """
    frames = [frame for frame, _ in traceback.walk_stack(inspect.currentframe())]
    hidden = [frame.f_code.co_filename == HIDDEN_FILENAME for frame in frames]
    return [
        _module_of(frames[index])
        for index in range(hidden.index(True), len(frames))
        if not hidden[index]
    ]


def _module_of(frame: FrameType) -> str:
    name = str(frame.f_globals.get("__name__"))
    return f"{name}.<module>" if frame.f_code.co_name == "<module>" else name


def is_users(modules: list[str]) -> bool:
    """Whether a call with these callers is the user's."""
    deciding = [m for m in modules if not (_FOR_THE_USER.match(m) or is_backend_helper(m))]
    if deciding and _LIBRARIES.match(deciding[0]):
        return False
    return not any(map(_CALLING_BACK.match, deciding))


def is_backend_helper(module: str) -> bool:
    """Whether a module of a backend may export, quantize or lower the user's model."""
    return bool(_BACKEND.match(module)) and not _BACKEND_INTERNALS.search(module)


def is_from_this_package(modules: list[str]) -> bool:
    """Whether a call with these callers is made by one of this package's analyses."""
    return any(m.partition(".")[0] in _OUR_PACKAGES and not _FOR_THE_USER.match(m) for m in modules)

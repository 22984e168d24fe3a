"""Tells the user's calls from those that a library makes for its own ends."""

from __future__ import annotations

import re
import sys
import traceback
from types import FrameType

from .hooks import HIDDEN

_PACKAGE = __name__.partition(".")[0]
_OURS = (_PACKAGE, "observatory_backends")


def _under(*patterns: str) -> re.Pattern[str]:
    return re.compile(rf"({'|'.join(patterns)})(\.|$)")


# These only pass the user's call on, or export and lower the user's model.
_FOR_THE_USER = _under(
    r"contextlib|functools|torch\.utils\._contextlib",
    rf"{_PACKAGE}\.(_cli|__main__)",
    r"executorch\.(examples|export|extension|devtools\.etrecord)",
)
# Each backend names its helpers in its own way, so all of its code is taken to work for the user,
# except the parts that export patterns and pieces of the graph for their own ends.
_BACKEND = _under(r"executorch\.backends")
_BACKENDS_OWN = re.compile(
    r"[._](pass(es)?|transforms|patterns?|partition(er)?|preprocess|annotator|operators|<module>)"
    r"([._]|$)"
)
_LIBRARIES = _under("torch", "torchao", "executorch", *_OURS)
# What these call back, such as a pass or a `lower` function of the user's, works for them too.
# The rest of torch also launches and decorates whole scripts.
_CALLING_BACK = _under(
    r"torch\.(fx|export|_export|onnx|_inductor)", "torchao", "executorch", *_OURS
)


def callers() -> list[str]:
    """The modules of the frames that led to the innermost watched call, the nearest first.

    The name ends in `.<module>` for a frame that runs a module's top level, as an import does.
    """
    frames = [frame for frame, _ in traceback.walk_stack(sys._getframe())]
    hidden = [frame.f_code.co_filename == HIDDEN for frame in frames]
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
    return bool(_BACKEND.match(module)) and not _BACKENDS_OWN.search(module)


def is_ours(modules: list[str]) -> bool:
    """Whether a call with these callers serves an analysis of this package's."""
    return any(m.partition(".")[0] in _OURS and not _FOR_THE_USER.match(m) for m in modules)

"""Tells the user's calls from those that a library makes for its own ends."""

from __future__ import annotations

import re
import sys
import traceback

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
    r"executorch\.backends(\.\w+)*\.(scripts|export_utils|harness|tester|aot\.compiler\w*)",
)
_LIBRARIES = _under("torch", "torchao", "executorch", *_OURS)
# What these call back, such as a pass or a `lower` function of the user's, works for them too.
# The rest of torch also launches and decorates whole scripts.
_CALLING_BACK = _under(
    r"torch\.(fx|export|_export|onnx|_inductor)", "torchao", "executorch", *_OURS
)


def callers() -> list[str]:
    """The modules of the frames that led to the innermost watched call, the nearest first."""
    frames = [frame for frame, _ in traceback.walk_stack(sys._getframe())]
    hidden = [frame.f_code.co_filename == HIDDEN for frame in frames]
    return [
        str(frames[index].f_globals.get("__name__"))
        for index in range(hidden.index(True), len(frames))
        if not hidden[index]
    ]


def is_users(modules: list[str]) -> bool:
    """Whether a call with these callers is the user's."""
    deciding = [module for module in modules if not _FOR_THE_USER.match(module)]
    if deciding and _LIBRARIES.match(deciding[0]):
        return False
    return not any(map(_CALLING_BACK.match, deciding))


def is_ours(modules: list[str]) -> bool:
    """Whether a call with these callers serves an analysis of this package's."""
    return any(m.partition(".")[0] in _OURS and not _FOR_THE_USER.match(m) for m in modules)

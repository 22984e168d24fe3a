"""The ADB lens, which records what ExecuTorch's `SimpleADB` does during a capture."""

from __future__ import annotations

from collections.abc import Callable

from observatory_widgets import CapturedCall, CapturePoint

HOME = "executorch.backends.qualcomm.export_utils"


def _point(method: str, listener: str) -> CapturePoint:
    def before(call: CapturedCall) -> None:
        from .session import Session

        listen: Callable[[CapturedCall], None] = getattr(call.shared(Session), listener)
        listen(call)

    return CapturePoint(f"{HOME}:SimpleADB.{method}", before=before, anywhere=True)


ADB_POINTS = (_point("_adb", "command"), _point("push", "push"), _point("execute", "execute"))

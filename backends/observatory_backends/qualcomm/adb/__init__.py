"""The ADB lens, which records what ExecuTorch's `SimpleADB` does during a capture."""

from __future__ import annotations

from observatory_widgets import CapturedCall, CapturePoint

from ..sdk import EXPORT_UTILS


def _point(method: str, listener: str) -> CapturePoint:
    def before(call: CapturedCall) -> None:
        from .session import AdbSession

        getattr(call.shared(AdbSession), listener)(call)

    return CapturePoint(f"{EXPORT_UTILS}:SimpleADB.{method}", before=before, anywhere=True)


ADB_POINTS = (_point("_adb", "command"), _point("push", "push"), _point("execute", "execute"))

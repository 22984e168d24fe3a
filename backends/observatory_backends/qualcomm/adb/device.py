"""One device's log, and the few questions that the lens asks of it. None changes the device."""

from __future__ import annotations

import re
import subprocess
from dataclasses import dataclass, field
from typing import Any

from .logcat import runner_lines
from .tee import Capped

_MOST_LOGCAT = 64_000
_PATIENCE = 15  # Seconds.
_PROPERTIES = {
    "manufacturer": "ro.product.manufacturer",
    "model": "ro.product.model",
    "soc": "ro.soc.model",
    "platform": "ro.board.platform",
    "abi": "ro.product.cpu.abi",
    "android": "ro.build.version.release",
    "api_level": "ro.build.version.sdk",
    "build": "ro.build.fingerprint",
}


@dataclass
class Device:
    """What happened on one device.

    Attributes:
        prefix: The start of an adb command line for it, once one of the script's has worked.
    """

    details: dict[str, str]
    prefix: list[str] | None = None
    commands: list[dict[str, Any]] = field(default_factory=list)
    transfers: list[dict[str, Any]] = field(default_factory=list)
    logcats: list[dict[str, Any]] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def meet(self, prefix: list[str]) -> None:
        """Read its details, the first time that it has answered."""
        if self.prefix is None:
            self.prefix = prefix
            listing = (self._ask("The device's details", "shell", "getprop") or b"").decode(
                "latin1"
            )
            found = dict(re.findall(r"^\[([^]]+)\]: \[(.+)\]\s*$", listing, re.MULTILINE))
            self.details |= {name: found[key] for name, key in _PROPERTIES.items() if key in found}

    def clock(self) -> str | None:
        """Its time in the form that `logcat -T` takes. The host's clock may be far off."""
        if (answer := self._ask("The logcat", "shell", "date +%s.%N")) is None:
            return None
        if found := re.match(rb"\s*(\d+)\.(\d{3})?", answer):  # An old `date` has no %N.
            return f"{found[1].decode()}.{(found[2] or b'000').decode()}"
        self.notes.append("The logcat could not be read: the device did not tell its time.")
        return None

    def keep_logcat(self, since: str, step: int, command: str) -> None:
        """Keep what the command with that number logged from then on."""
        log = self._ask("The logcat", "logcat", "-d", "-v", "threadtime", "-v", "uid", "-T", since)
        if log is not None:
            lines, left_out = runner_lines(log.decode(errors="replace"), command)
            (kept := Capped(_MOST_LOGCAT)).add("".join(f"{line}\n" for line in lines).encode())
            if left_out:
                self.notes.append(
                    f"Logcat lines of other processes were left out of step {step}: {left_out:,}. "
                    "adb logcat -d shows them."
                )
            self.logcats.append({"step": step, "text": str(kept)})

    def _ask(self, what: str, *words: str) -> bytes | None:
        if self.prefix is None:
            return None
        try:
            return subprocess.run(
                [*self.prefix, *words],
                stdin=subprocess.DEVNULL,  # `adb shell` would eat the script's input.
                capture_output=True,
                timeout=_PATIENCE,
                check=True,
            ).stdout
        except subprocess.CalledProcessError as error:
            said = error.stderr.decode(errors="replace").strip()[:200].rstrip(".")
            cause = said or f"adb exited with {error.returncode}"
        except subprocess.TimeoutExpired:
            cause = f"no answer came in {_PATIENCE} s"
        except OSError as error:
            cause = str(error)
        self.notes.append(f"{what} could not be read: {cause}.")
        return None

"""Simulates candidates on an executor's workers, which may be on other machines."""

from __future__ import annotations

import hashlib
import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from typing import Any

from .._diagnosis.trial.trial import without_side_effects
from .._stages.program.pickling import load_libraries, loaded_libraries, pack, unpack
from .candidate import Flow, Simulated

# Preparing a model traces it, which two threads of one process cannot do at once.
_lock = threading.Lock()
_latest: dict[str, Flow] = {}


def simulate(flow: Flow, plan: Any) -> Simulated | str:
    """Return a plan's measurements, or why it has none."""
    try:
        return flow.simulate(plan)
    except Exception as error:  # noqa: BLE001  A quantizer may raise anything for a changed graph.
        return describe_error(error)


def describe_error(error: BaseException) -> str:
    """Return an error's type and its first line."""
    first_line = str(error).strip().partition("\n")[0]
    return f"{type(error).__name__}: {first_line}"


class Workers:
    """Sends one flow, and plans for it, to an executor."""

    def __init__(self, executor: Executor, flow: Flow) -> None:
        self._executor, self._packed = executor, pack(flow)
        self._digest = hashlib.sha256(self._packed).hexdigest()

    def simulate(self, plans: Sequence[Any]) -> Iterator[Simulated | str]:
        """Yield each plan's result in order. Those that are not asked for are cancelled."""
        job = (self._digest, self._packed, loaded_libraries())
        futures = [self._executor.submit(_work, *job, pack(plan)) for plan in plans]
        try:
            for future in futures:
                error = future.exception()  # A worker may have died.
                yield describe_error(error) if error else future.result()
        finally:
            for future in futures:
                future.cancel()


def _work(digest: str, packed: bytes, libraries: list[str], plan: bytes) -> Simulated | str:
    with _lock, without_side_effects():
        if digest not in _latest:
            _latest.clear()
            load_libraries(libraries)
            _latest[digest] = unpack(packed)
        return simulate(_latest[digest], unpack(plan))

"""What a plug-in says about running its delegates on this machine."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Literal

_PLACES = ("runtime", "simulator", "simulation")


@dataclass(frozen=True)
class Running:
    """What it really is to run a backend's delegate here. Provisional.

    Attributes:
        executed_on: `runtime` if it computes on the hardware that it is meant for, `simulator` if
            on the vendor's model of that, or `simulation` if it cannot run. Its ops then run in
            Python, as they also do if the ExecuTorch runtime turns out to lack the backend.
        note: For a simulator, its name, such as `the TOSA reference model`. For `simulation`, why
            it cannot run, as a clause.
        advice: What to do where it cannot run, such as an install step, as a sentence.
        environment: Variables to set for the runtime, which has a process of its own.
        run: Runs one delegate, for a backend that the runtime does not have. It takes the blob,
            the inputs, and an empty tensor like each result, and returns the results. Each tensor
            has the memory layout that the program gives it. All other ops then run in Python.
            A program with dynamic sizes is simulated instead.
    """

    executed_on: Literal["runtime", "simulator", "simulation"]
    note: str = ""
    _: KW_ONLY
    advice: str = ""
    environment: Mapping[str, str] = field(default_factory=dict)
    run: Callable[[bytes, list[Any], list[Any]], list[Any]] | None = None

    def __post_init__(self) -> None:
        if self.executed_on not in _PLACES:
            raise ValueError(f"executed_on must be one of {_PLACES}, not {self.executed_on!r}.")
        if self.executed_on != "runtime" and not self.note:
            raise ValueError(f"With {self.executed_on!r}, a note must say what runs, or why not.")
        if self.run and self.executed_on != "simulator":
            raise ValueError("What a plug-in runs itself is a 'simulator'.")

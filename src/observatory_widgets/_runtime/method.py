"""Runs one method of a finished program in the ExecuTorch runtime."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any


class RuntimeMethod:
    """A loaded method of an ExecutorchProgramManager.

    Raises:
        RuntimeError: If this runtime lacks a kernel or a backend that the method needs.
    """

    def __init__(self, manager: Any, name: str) -> None:
        from executorch.runtime import Runtime, Verification

        runtime = Runtime.get()
        plan = next(p for p in manager.executorch_program.execution_plan if p.name == name)
        try:
            self._program = runtime.load_program(manager.buffer, verification=Verification.Minimal)
            self._method = self._program.load_method(name)
        except RuntimeError as error:
            # The runtime itself names what is missing only in its native log.
            raise RuntimeError(_missing(runtime, plan) or str(error)) from error

    def __call__(self, inputs: Sequence[Any]) -> list[Any]:
        return list(self._method.execute(inputs))


def _missing(runtime: Any, plan: Any) -> str:
    kernels = {f"{op.name}.{op.overload}".rstrip(".") for op in plan.operators}
    backends = {delegate.id for delegate in plan.delegates}
    missing = [
        *(f"kernel {name}" for name in sorted(kernels - runtime.operator_registry.operator_names)),
        *(
            f"backend {name}"
            for name in sorted(backends)
            if not runtime.backend_registry.is_available(name)
        ),
    ]
    if not missing:
        return ""
    return (
        f"this build of the ExecuTorch runtime has no {', no '.join(missing)}. "
        "Pass the EdgeProgramManager instead, to simulate the program in Python."
    )

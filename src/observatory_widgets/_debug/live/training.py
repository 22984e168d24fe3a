"""Tells which steps ran with other weights than the model has now."""

from __future__ import annotations

from ..._stages.program.live_weights import LiveProgram


class WeightHistory:
    """Numbers the states of a model's weights, and remembers the state that each step ran with."""

    def __init__(self, model: LiveProgram) -> None:
        self._model, self._unchanged, self._version = model, model.watch(), 0
        self._versions: dict[int, int] = {}

    def record(self, step: int) -> None:
        """Note that a step is running. If it has run before, its first run counts."""
        self._versions.setdefault(step, self._present())

    def forget(self, since: int) -> None:
        """Treat the steps from `since` on as if they had never run."""
        self._versions = {step: each for step, each in self._versions.items() if step < since}

    def is_trained_past(self, step: int) -> bool:
        """Whether a step has run, and the weights have changed since."""
        return step in self._versions and self._versions[step] != self._present()

    def trained_past(self) -> list[int]:
        """All steps that have run with other weights than the present ones."""
        present = self._present()
        return [step for step, version in self._versions.items() if version != present]

    def _present(self) -> int:
        if not self._unchanged():
            self._unchanged = self._model.watch()
            self._version += 1
        return self._version

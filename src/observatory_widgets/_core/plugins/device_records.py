"""How a backend's plug-in adds what happened on a device to a run. Provisional."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

if TYPE_CHECKING:
    from ..blocks import Block
    from ..record import Record


class DeviceRecords(Protocol):
    """What `CapturedCall.shared` hands to its factory."""

    def program(self, path: Path, method: int = 0) -> Record:
        """The record with the very bytes of a .pte, which is collected now if there is none.

        Args:
            method: The method's position in the file.
        """

    def collect_outputs(
        self,
        name: str,
        files: Sequence[Sequence[Path]],
        *,
        program: Record,
        inputs: Sequence[Any],
        shapes: Sequence[Sequence[int]] | None = None,
    ) -> Record:
        """Add a stage of a program's model, from a file of bare bytes for each sample and output.

        Args:
            inputs: The samples that the device ran, which the stage is measured on. If the model
                changes its buffers, they count as `Calls`, since a runner loads a method only once.
            shapes: The outputs' shapes, if they are dynamic.

        Raises:
            ValueError: If the files do not fit the program's outputs.
        """

    def report(
        self,
        name: str,
        lens: str,
        blocks: Iterable[Block],
        *,
        data: Any = None,
        program: Record | None = None,
        artifact: Any = None,
    ) -> Record:
        """Add a record of the kind `report`, which is no stage, and shows only these blocks.

        Args:
            lens: The name under which it keeps the blocks and the plain `data`.
            program: The stage that it is about, whose nodes any layers name.
            artifact: What it gives as its `artifact`, such as a `Trace`.
        """

"""Makes a copy of a finished program in which some delegates are set up another way."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from .pte import Compiled, PteFile

_ALIGNMENT = 4096  # Backends ask for various alignments of their blobs, and this meets them all.

Change = tuple[bytes | None, Sequence[Any]]
"""A delegate's new blob, or None to keep it, and its new compile specs."""


def with_delegates(compiled: Compiled, changes: Mapping[int, Change]) -> Compiled:
    """Return the copy. The changes are by a delegate's index in the method."""
    from executorch.exir._serialize._program import deserialize_pte_binary, serialize_pte_binary
    from executorch.exir.schema import BackendDelegateInlineData

    file = deserialize_pte_binary(bytes(compiled.file.data))
    program, blobs = file.program, list[Any]()
    for plan in program.execution_plan:
        for index, delegate in enumerate(plan.delegates):
            blob = program.backend_delegate_data[delegate.processed.index]
            if plan.name == compiled.method and index in changes:
                data, specs = changes[index]
                blob = blob if data is None else BackendDelegateInlineData(data)
                delegate.compile_specs = list(specs)
            delegate.processed.index = len(blobs)
            blobs.append(blob)
    program.backend_delegate_data = blobs
    copy = bytes(
        serialize_pte_binary(file, extract_delegate_segments=True, segment_alignment=_ALIGNMENT)
    )
    rewritten = PteFile(compiled.file.name, lambda: copy, lambda: compiled.file.weights)
    return Compiled(rewritten, compiled.method)

"""Reads a bundled program (.bpte), which holds a .pte and test cases for its methods."""

from __future__ import annotations

from typing import Any

from .flatbuffer import FlatbufferTable
from .tensors import tensor_from_bytes

_IDENTIFIER = b"BP08"
_TENSOR = 1
_NUMBER_FORMS = {2: "q", 3: "?", 4: "d"}  # By the position of Int, Bool and Double in the union.


class BundledProgram:
    """The parts of a .bpte file.

    Attributes:
        program: The bytes of its .pte.
        size: The bytes of the whole file.

    Raises:
        ValueError: If the file is damaged, or of another version.
    """

    def __init__(self, name: str, data: bytes) -> None:
        self._name, self.size = name, len(data)
        if data[4:8] != _IDENTIFIER:
            raise ValueError(
                f"{name} is a bundled program of the format {data[4:8].decode(errors='replace')!r}"
                f", and this release reads {_IDENTIFIER.decode()!r}. Open the .pte that it was "
                "made from."
            )
        try:
            root = FlatbufferTable.root(data)
            self.program = bytes(root.raw(2))
            self._suites = {suite.text(0): suite for suite in root.tables(1)}
        except ValueError as error:
            raise self._damaged(str(error)) from None
        if not self.program:
            raise self._damaged("it holds no program")

    def test_inputs(self, method: str) -> list[list[Any]]:
        """The flat inputs of each test case of a method."""
        if method not in self._suites:
            return []
        try:
            return [list(map(_value, case.tables(0))) for case in self._suites[method].tables(1)]
        except (ValueError, RuntimeError, KeyError) as error:
            raise self._damaged(f"a test case of {method!r} cannot be read") from error

    def _damaged(self, cause: str) -> ValueError:
        return ValueError(
            f"{self._name} is a truncated or damaged bundled program: {cause}. "
            "Copy or export it again."
        )


def _value(value: FlatbufferTable) -> Any:
    from executorch.exir.scalar_type import ScalarType
    from executorch.exir.tensor import get_scalar_type

    kind, content = value.number(0, "B"), value.table(1)
    if content is None:
        raise ValueError("a value is empty")
    if kind != _TENSOR:
        return content.number(0, _NUMBER_FORMS[kind])
    dtype = get_scalar_type(ScalarType(content.number(0, "b")))
    return tensor_from_bytes(
        content.raw(2), dtype, content.numbers(1, "i"), content.numbers(3, "B")
    )

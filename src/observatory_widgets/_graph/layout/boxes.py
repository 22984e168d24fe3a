"""The tree of boxes that a graph is drawn as."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

BoxKind = Literal["input", "op", "output", "module", "range", "delegate", "subgraph"]


@dataclass(eq=False)
class Box:
    """A node's box, or a group of boxes that can run one after another.

    Attributes:
        name: What the box is called inside its parent.
        type: The op, the module's class or the backend.
        path: The module that the box stands for, if it stands for one.
        node: The node that a click selects. Modules, ranges and branches have none.
    """

    kind: BoxKind
    name: str = ""
    type: str = ""
    path: str = ""
    node: str | None = None
    children: list[Box] = field(default_factory=list)

    def walk(self) -> Iterator[Box]:
        """Yield this box and everything inside it, parents first."""
        waiting = [self]
        while waiting:
            box = waiting.pop()
            yield box
            waiting += box.children[::-1]

    def leaves(self) -> list[str]:
        """The nodes of the innermost boxes, in the order that they run."""
        return [box.node for box in self.walk() if box.node is not None and not box.children]


def span_name(boxes: list[Box]) -> str:
    """Name a run of boxes after its first and last, as in `blocks.0 … 9`."""
    first, last = boxes[0].name.split(" … ")[0], boxes[-1].name.split(" … ")[-1]
    if len(boxes) == 1:
        return boxes[0].name
    stem, _, number = last.rpartition(".")
    if number.isdigit() and stem == first.rpartition(".")[0]:
        last = number
    return f"{first} … {last}"


def numbered_stem(box: Box) -> str | None:
    """The path of the list that a numbered module is in, as `blocks` is for `blocks.3`."""
    stem, _, number = box.path.rpartition(".")
    return stem if number.isdigit() else None

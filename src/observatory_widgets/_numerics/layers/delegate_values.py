"""Gets the values inside delegates, where their backend can log them."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from ..._core.plugins.interface import OpenedDelegate
from ..._core.plugins.registry import backend_for
from ..._graph.model import Node
from ..._runtime.etdump import LoggedValues
from ..._runtime.pte import DelegateChange, with_delegates
from ..._stages.fx.folded_quantizers import DEQUANTIZE_SUFFIX
from ..._stages.fx.stage_nodes import lowered_modules
from ..._stages.stage import Stage


def can_open(record: Stage) -> bool:
    """Whether a finished program has a delegate whose plug-in can give its inner values."""
    names = {node.backend for node in record.graph if node.backend}
    return any(hasattr(backend_for(name), "open_delegate") for name in names)


class DelegateValues:
    """Reads the values that the delegates of one finished program log.

    Args:
        nodes: The node that each instruction runs.
        may_compile: Whether a delegate that logs nothing may be compiled again, so that it does.

    Attributes:
        copy: The program to run instead, if any delegate was compiled again.
        logged_bytes: The most that the delegates log in one run.
    """

    def __init__(self, record: Stage, nodes: Mapping[int, Node], *, may_compile: bool) -> None:
        assert record.compiled is not None
        self._opened: dict[int, tuple[str, OpenedDelegate]] = {}
        self._graph = record.graph
        self._reasons: dict[str, str] = {}
        self._closed: dict[str | None, str] = {}
        calls = record.compiled.plan.chains[0].instructions
        modules, changes = lowered_modules(record), dict[int, DelegateChange]()
        for index, node in nodes.items():
            plugin = backend_for(node.backend) if node.backend and node.owner is None else None
            if plugin is None or not hasattr(plugin, "open_delegate"):
                continue
            if node.id not in modules:
                self._closed[node.id] = "a .pte does not say what the values in there stand for"
                continue
            try:
                opened = plugin.open_delegate(modules[node.id], record.method, may_compile)
            except Exception as error:  # noqa: BLE001  A compiler may raise anything.
                self._closed[node.id] = " ".join(str(error).split()).rstrip(".") or repr(error)
                continue
            self._opened[index] = (node.id, opened)
            if opened.blob is not None:
                changes[calls[index].instr_args.delegate_index] = opened.blob, opened.compile_specs
        self.logged_bytes = sum(opened.logged_bytes for _, opened in self._opened.values())
        self.copy: Stage | None = None
        if changes:
            self.copy = replace(record, compiled=with_delegates(record.compiled, changes))

    def values(self, run: LoggedValues) -> dict[str, Any]:
        """Return the values that the delegates logged in one run, by node id."""
        found = {}
        for index, (call, opened) in self._opened.items():
            # An id that was logged twice is skipped, since either tensor may be the node's.
            logged = run.inner.get(index, {})
            once = {name: values[0] for name, values in logged.items() if len(values) == 1}
            for name, value in opened.read(once).items():
                node = f"{call}/{name}"
                if isinstance(value, str):
                    self._reasons[node] = value
                else:
                    dequantize = node + DEQUANTIZE_SUFFIX
                    found[dequantize if dequantize in self._graph else node] = value
        return found

    def why_missing(self, node: Node) -> str | None:
        """Why a node inside a delegate has no value. None if its backend never logs any."""
        if node.owner in self._closed:
            return f"inside a delegate that could not be opened: {self._closed[node.owner]}"
        if any(call == node.owner for call, _ in self._opened.values()):
            return self._reasons.get(
                node.id.removesuffix(DEQUANTIZE_SUFFIX), "the delegate does not log it"
            )
        return None

    def notes(self) -> list[str]:
        """Why delegates could not be opened."""
        return [
            f"There are no values from inside a delegate: {why}."
            for why in dict.fromkeys(self._closed.values())
        ]

"""Puts what was heard during one call of a partitioner on the nodes that it was about."""

from __future__ import annotations

import operator
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from torch import fx

from .._core.plugins.backend import Backend, guarded
from .._stages.fx import partition_notes
from .._stages.fx.partition_notes import BackendReason
from .._stages.fx.targets import target_of
from .._stages.fx.values import values_of
from .gathered_reasons import LeftOut

_Place = tuple[str, str]  # The path of a subgraph, and a node's name in it.


class Heard(NamedTuple):
    """`subject` is an FX node, a node's name, or an operator's, such as `aten.add.Tensor`."""

    subject: Any
    said: BackendReason


def attribute(
    heard: Sequence[Heard], plugins: Sequence[Backend], partitioner: Any, given: Any, result: Any
) -> list[LeftOut]:
    """Note the reasons on the ops that a partitioner's result leaves out, and list those ops."""
    nodes = dict(_ops(result.tagged_exported_program))
    tags = result.partition_tags or {}
    left = {place: n for place, n in nodes.items() if n.meta.get("delegation_tag") not in tags}
    # A partitioner may tag a copy of the program that it was given.
    places = {node: place for place, node in [*_ops(given), *nodes.items()]}
    named: dict[str, list[_Place]] = defaultdict(list)
    for place, node in nodes.items():
        for name in {node.name, target_of(node, None).name}:
            named[name].append(place)

    said: dict[_Place, list[BackendReason]] = defaultdict(list)
    by_name: dict[str, Counter[BackendReason]] = defaultdict(Counter)
    for subject, words in heard:
        if isinstance(subject, str):
            by_name[subject][words] += 1
        elif subject in places:
            said[places[subject]].append(words)
    for name, counts in by_name.items():
        meant = [place for place in named[name] if place in left]
        # A name that fits several ops does not say which, so the words must hold for them all.
        whole_kind = "." in name and len(meant) == len(named[name])
        enough = counts.total() >= len(meant if "." in name else named[name])
        agreed = len(counts) == 1 and (whole_kind or enough)
        for place in meant if agreed or len(named[name]) == 1 else ():
            said[place] += counts

    found = []
    for place, node in nodes.items():
        if place not in left:
            partition_notes.forget(node)
            continue
        reasons = [*said[place], *_asked(plugins, partitioner, node)]
        partition_notes.note_left_out(node, reasons, _hints(plugins, partitioner, node))
        op = target_of(node, None).op
        reason, hint = partition_notes.verdict(node, op)
        shapes = tuple(value.shape for value in values_of(node.meta.get("val")))
        found.append(LeftOut(node.name, op, shapes, reason or partition_notes.UNKNOWN, hint))
    return found


def _ops(program: Any) -> Iterator[tuple[_Place, fx.Node]]:
    for path, module in program.graph_module.named_modules():
        for node in module.graph.nodes if isinstance(module, fx.GraphModule) else ():
            calls = node.op == "call_function" and node.target is not operator.getitem
            if calls and target_of(node, None).op != "executorch_call_delegate":
                yield (path, node.name), node


def _asked(plugins: Sequence[Backend], partitioner: Any, node: fx.Node) -> list[BackendReason]:
    answers = []
    for plugin in plugins:
        if hasattr(plugin, "ask_partitioner"):
            with guarded(plugin.name):
                if reason := plugin.ask_partitioner(partitioner, node):
                    answers.append((plugin.name, " ".join(str(reason).split())))
    return answers


def _hints(plugins: Sequence[Backend], partitioner: Any, node: fx.Node) -> list[str]:
    hints = []
    for plugin in plugins:
        if hasattr(plugin, "explain_fallback"):
            with guarded(plugin.name):
                hints.append(plugin.explain_fallback(partitioner, node))
    return [str(hint) for hint in hints if hint]

"""Puts back the quantizers that a backend's passes took out of a graph, and keep as metadata.

Without them a simulation would compute in float what the backend rounds, and flatter the stage.
As nodes, they are matched, measured and diagnosed like any others. The FX graph stays as it is.
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterator
from typing import Any

import torch
from torch import fx
from torch.fx.node import map_aggregate

from ..._core.plugins.backend import backends, guarded
from .sites import Site, flatten
from .targets import target_of

RESULT = ".dequantize"
"""After a node's id, the id of the node that holds its value once it is quantized."""

_DETAILS = (("folded", "The backend keeps this quantizer as an attribute of its node."),)

Ask = Callable[[fx.Node, fx.Node | None], tuple[float, int, int, int] | None]


def unfolded(top: list[Site], *, finished: bool) -> list[Site]:
    """The sites, with a quantize and a dequantize site for each quantizer that a plug-in knows."""
    sites = flatten(top)
    # Only lowering folds them, and finding the plug-ins takes milliseconds.
    if not any(type(site.node.target).__module__.startswith("executorch.") for site in sites):
        return top
    delegates = [site for site in sites if site.target.op == "executorch_call_delegate"]
    for plugin in backends():
        if hasattr(plugin, "folded_quantizer"):
            with guarded(plugin.name):
                # Once a program has delegates, the ops that they left out run as they stand.
                for call in delegates:
                    call.bodies = [_unfold(body, plugin.folded_quantizer) for body in call.bodies]
                if not (delegates or finished):
                    top = _unfold(top, plugin.folded_quantizer)
    return top


def _unfold(body: list[Site], ask: Ask) -> list[Site]:
    floats = {site for site in body if _is_float(site)}
    # The plug-in is asked first, so that its failure leaves nothing half done.
    own = {site: ask(site.node, None) for site in floats}
    further = {
        (source, site): ask(source.node, site.node)
        for site in body
        for source in floats.intersection(site.inputs)
    }
    scratch, results, found = fx.Graph(), dict[Site, Site](), list[Site]()
    for site in body:
        reads = {}
        for source in dict.fromkeys(site.inputs):
            reads[source] = results.get(source, source)
            if arguments := further.get((source, site)):
                name = f"{source.id}.for_{site.node.name}"
                found += _pair(scratch, name, reads[source], source, arguments)
                reads[source] = found[-1]
        _redirect(site, reads)
        found.append(site)
        if arguments := own.get(site):
            found += _pair(scratch, site.id, site, site, arguments)
            results[site] = found[-1]
    return found


def _redirect(site: Site, reads: dict[Site, Site]) -> None:
    def read(arg: Any) -> Any:
        return reads.get(arg, arg) if isinstance(arg, Site) else arg

    if any(old is not new for old, new in reads.items()):
        site.inputs = list(map(read, site.inputs))
        site.args, site.kwargs = (
            map_aggregate(site.args, read),
            dict(map_aggregate(site.kwargs, read)),
        )
        for argument in (inner for body in site.bodies for inner in body):
            _redirect(argument, reads)


def _pair(
    scratch: fx.Graph, name: str, source: Site, like: Site, arguments: tuple[float, int, int, int]
) -> Iterator[Site]:
    *_, low, high = arguments
    fitting = (torch.uint8, torch.int8, torch.int32)
    dtype = next(t for t in fitting if torch.iinfo(t).min <= low and high <= torch.iinfo(t).max)
    ops = torch.ops.quantized_decomposed
    for suffix, op in ((".quantize", ops.quantize_per_tensor), (RESULT, ops.dequantize_per_tensor)):
        node = scratch.call_function(op.default)
        source = Site(
            name + suffix,
            node,
            target_of(node, None),
            like.owner,
            like.branch,
            args=(source, *arguments, dtype),
            inputs=[source],
            details=_DETAILS,
        )
        yield source


def _is_float(site: Site) -> bool:
    value, users = site.node.meta.get("val"), site.node.users
    # A backend may note only the first of an op's several results, as Qualcomm's does for `max`.
    if not users or any(user.target is operator.getitem for user in users):
        return False
    return torch.is_tensor(value) and value.dtype == torch.float32

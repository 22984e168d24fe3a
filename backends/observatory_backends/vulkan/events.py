"""Reads the events that a Vulkan delegate logs.

The phases of a call, such as `ETVK_COPY_INPUTS`, are on the runtime's clock. Every other event is
a shader, timed by the GPU. A shader's name resembles JSON, but is not always valid JSON:

    {"operator": {"name": "aten.add.Tensor", "delegate_node_id": 2, "args": [...]},
     "kernel_name": "binary_add_texture3d_float", "operator_id": 7, "dispatch_id": 3}

ExecuTorch 1.4 leaves out `delegate_node_id`, and 1.0 gives only the shader's name and a number.

The delegate's debug map is not used. Vulkan's passes number the debug handles afresh, so the map
names other nodes than those of the lowered program.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

import observatory_widgets as ow

from .blob import OP_NUMBER, op_name

_PHASE = "ETVK_"
_WAITING = ("ETVK_EXECUTE", "ETVK_COMPUTE_GRAPH_EXECUTE")
_TRACK = "Vulkan GPU"
_KERNEL = re.compile(r'"kernel_name": "([^"]*)"|^\{(Blit_\w+),')
_TARGET = re.compile(r'"operator": \{"name": "([^"]*)"')
_STAGING = re.compile("nchw_to_|_to_nchw")


class _Shader(NamedTuple):
    """The fields of a shader's event.

    Attributes:
        node_id: The op's place in the delegate's chain.
        operator_id: A count of the ops that the process had built, in all of its delegates.
    """

    kernel: str
    target: str | None = None
    node_id: int | None = None
    operator_id: int | None = None


def is_vulkan_event(event: str) -> bool:
    """Whether an event has a name that only a Vulkan delegate logs."""
    return event.startswith(_PHASE) or (event.startswith("{") and '"dispatch_id": ' in event)


def read_event(event: str | int) -> ow.DelegateEvent:
    """Describe an event, which is either a phase of the delegate call or a shader."""
    name = str(event)
    if name.startswith(_PHASE):
        return ow.DelegateEvent(name, waits=name in _WAITING)
    shader = _parse_shader(name)
    op = op_name(shader.target) if shader.target else None
    return ow.DelegateEvent(shader.kernel, op=op, track=_TRACK)


def align_kernels(decoded: ow.DecodedBlob, kernels: Sequence[str]) -> list[str | None]:
    """Return the id of each shader's op in the blob, or None where that is not certain."""
    nodes = decoded.graph.to_dict()["nodes"]
    ops = {int(node["details"][OP_NUMBER]): node for node in nodes if node["kind"] == "op"}
    chain = {node_id: node["target"] for node_id, node in ops.items()}
    shaders = [_parse_shader(name) for name in kernels]
    first = _first_operator_id(chain, shaders)
    op_ids: list[str | None] = []
    for shader in shaders:
        node_id = shader.node_id
        if node_id is None and shader.operator_id is not None and first is not None:
            node_id = shader.operator_id - first
        if node_id in chain and chain[node_id] == shader.target:
            op_ids.append(ops[node_id]["id"])
        else:
            op_ids.append(None)
    return op_ids


def _first_operator_id(chain: dict[int, str], shaders: list[_Shader]) -> int | None:
    """The `operator_id` of the chain's first op, if only one value fits every shader."""
    counted = {s.operator_id: s.target for s in shaders if s.operator_id is not None}
    if not counted:
        return None
    starts = (min(counted) - node_id for node_id in chain)
    fitting = [
        start
        for start in starts
        if all(chain.get(count - start) == target for count, target in counted.items())
    ]
    return fitting[0] if len(fitting) == 1 else None


def _parse_shader(event: str) -> _Shader:
    named, target = _KERNEL.search(event), _TARGET.search(event)
    kernel = (named[1] or named[2]) if named else event
    # A shader that copies an input or an output names whichever op was built before it.
    if target is None or _STAGING.search(kernel):
        return _Shader(kernel)
    node_id, operator_id = _number(event, "delegate_node_id"), _number(event, "operator_id")
    return _Shader(kernel, target[1], node_id, operator_id)


def _number(event: str, key: str) -> int | None:
    match = re.search(rf'"{key}": (\d+)', event)
    return int(match[1]) if match else None

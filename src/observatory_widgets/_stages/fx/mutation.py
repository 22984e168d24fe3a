"""Tells whether an exported program changes its own buffers."""

from __future__ import annotations

from torch.export import ExportedProgram


def may_change_buffers(ep: ExportedProgram) -> bool:
    """Whether a run may write to a buffer. A program says so only once it is functional."""
    signature = ep.graph_signature
    aliases = [node for node in ep.graph.nodes if node.name in signature.inputs_to_buffers]
    for alias in aliases:
        for user in alias.users:
            schema = getattr(user.target, "_schema", None)
            if schema is None:  # A block such as `no_grad` runs a subgraph on the buffer.
                if user.op == "call_function":
                    return True
            elif user.args[0] is alias:
                if schema.is_mutable:
                    return True
                if getattr(user.target, "is_view", False):
                    aliases.append(user)
    return bool(signature.buffers_to_mutate)

"""Finds the stages of an ETRecord whose activation quantizers were not saved.

Qualcomm's passes erase every quantize op, and keep its scale in a node's metadata. Saving drops
that metadata. What is left computes its activations in float, and looks far too accurate.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from .._core.io.file_kinds import FileStage
from .._core.plugins.registry import backend_for
from .fx.program_nodes import flatten, walk

_TRANSFORMED = "edge_after_transform"  # ExecuTorch's name for the result of the backend's passes.


class _QuantizerOps(NamedTuple):
    """Whether a program has a quantize op, and whether it has a dequantize op."""

    quantize: bool
    dequantize: bool


def mark_lost_quantizers(stages: list[FileStage]) -> list[FileStage]:
    """The stages of one ETRecord, each with its `lost_quantizers`."""
    ops = [{method: _ops_of(each) for method, each in stage.methods.items()} for stage in stages]
    marked = []
    for stage, own in zip(stages, ops, strict=True):
        lost = set()
        for method in stage.methods:
            others = [each[method] for each in ops if method in each]
            exported = ops[0].get(method) if stages[0].name is None else None
            if _is_lost(stage, method, own[method], others, exported):
                lost.add(method)
        marked.append(replace(stage, lost_quantizers=frozenset(lost)))
    return marked


def _is_lost(
    stage: FileStage,
    method: str,
    own: _QuantizerOps,
    others: list[_QuantizerOps],
    exported: _QuantizerOps | None,
) -> bool:
    if stage.name is None or own.quantize:  # No pass has changed the exported program.
        return False
    delegates = (stage.maps.get("delegate_map") or {}).get(method, {})
    if any(each.quantize for each in others):
        # A model with no weights has no dequantize op left to tell it from a float one.
        is_folded = stage.name == _TRANSFORMED and _folds_quantizers(delegates)
        return own.dequantize or is_folded
    if not own.dequantize or (exported and exported.dequantize):
        return False  # It is float, or only its weights were ever quantized.
    # Only the backend can tell a model with quantized weights from one that has lost the rest.
    return _folds_quantizers(delegates)


def _folds_quantizers(delegates: Mapping[Any, Any]) -> bool:
    names = {delegate["name"] for delegate in delegates.values()}
    return any(hasattr(backend_for(name), "folded_quantizer") for name in names)


def _ops_of(program: Any) -> _QuantizerOps:
    names = {node.target.op for node in flatten(walk(program))}
    return _QuantizerOps(
        quantize=any(name.startswith("quantize_") for name in names),
        dequantize=any(name.startswith("dequantize_") for name in names),
    )

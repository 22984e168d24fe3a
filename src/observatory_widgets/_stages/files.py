"""Loads the stages of a .pte, .bpte, .pt2 or ETRecord file."""

from __future__ import annotations

import contextlib
import importlib
import logging
import re
import sys
import zipfile
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

import torch

from .._core.io.file_kinds import FileKind
from .._core.plugins.registry import backend_for
from .._core.quiet_imports import quiet_imports
from .._runtime.pte import Compiled, PteFile
from .fx.program_nodes import flatten, walk
from .pte.digests import PteDigests
from .pte.find_ptd_files import find_weights
from .stage import FileStage

_UNKNOWN_TYPE = re.compile(r"Deserializing ([\w.]+)\.\w+ in pytree .*is not registered")
_EDGE = "edge_dialect_exported_program/"
_MAPS = ("debug_handle_map", "delegate_map", "instruction_id_to_num_outs_map")
_TRANSFORMED = "edge_after_transform"  # ExecuTorch's name for the result of the backend's passes.


def load(path: str, kind: FileKind) -> list[FileStage]:
    """Read a file. The caller has got `kind` from `file_kind`, which checks that this is safe."""
    if kind == "pte":
        file = PteFile.open(path)
        file.weights = find_weights(Path(path), file)
        methods = {name: Compiled(file, name) for name in file.plans}
        constants = frozenset(name for name, plan in file.plans.items() if _is_constant(plan))
        return [FileStage(path, "runtime", methods, constants, PteDigests(file))]
    try:
        with quiet_imports():
            return _read_importing_types(_read_pt2 if kind == "pt2" else _read_etrecord, path)
    except Exception as error:  # A loader of pickles can fail in any way.
        cause = (str(error).strip().splitlines() or [""])[0][:200]
        raise ValueError(
            f"{path} cannot be loaded ({type(error).__name__}: {cause}). It is damaged, from "
            "another version of torch, or uses a custom op or type whose library must be "
            "imported first."
        ) from error


def _read_importing_types(read: Callable[[str], list[FileStage]], path: str) -> list[FileStage]:
    """Read a file, and import each module that registers one of its input or output types.

    This adds no risk: the file is trusted, and its pickles can already import any module.
    """
    while True:
        try:
            return read(path)
        except NotImplementedError as error:
            if not (unknown := _UNKNOWN_TYPE.match(str(error))) or unknown[1] in sys.modules:
                raise
            importlib.import_module(unknown[1])


def _is_constant(plan: Any) -> bool:
    return not plan.inputs and not any(chain and chain.instructions for chain in plan.chains or ())


def _register_quantized_ops() -> None:
    """A saved program names its ops, and these exist only once their modules are imported."""
    import torchao.quantization.quant_primitives  # noqa: F401


def _read_pt2(path: str) -> list[FileStage]:
    _register_quantized_ops()
    with zipfile.ZipFile(path) as archive:
        # Torch's reader does not check the weights against their checksums.
        if damaged := archive.testzip():
            raise zipfile.BadZipFile(f"{damaged} fails its checksum")
    # Torch gets an open file, since it accepts a path only if that ends in .pt2.
    with Path(path).open("rb") as file, _raising_logged_cause():
        return [FileStage(path, None, {None: torch.export.load(file)})]


@contextlib.contextmanager
def _raising_logged_cause() -> Iterator[None]:
    """Raise the error that torch logs when a load fails, in place of the vaguer one it raises."""
    causes: list[BaseException] = []

    def keep(record: logging.LogRecord) -> bool:
        cause = record.exc_info[1] if record.exc_info else None
        if cause:
            causes.append(cause)
        return not cause

    logger = logging.getLogger("torch.export")
    logger.addFilter(keep)
    try:
        yield
    except RuntimeError:
        if causes:
            raise causes[-1] from None
        raise
    finally:
        logger.removeFilter(keep)


def _read_etrecord(path: str) -> list[FileStage]:
    from executorch.devtools.etrecord import parse_etrecord

    _register_quantized_ops()
    record = parse_etrecord(path)
    maps = {name: getattr(record, f"_{name}", None) for name in _MAPS}
    edge = record.edge_dialect_program
    if edge is None:
        raise ValueError("it has no edge program")
    if not isinstance(edge, dict):  # ExecuTorch drops the method's name if there is only one.
        with zipfile.ZipFile(path) as archive:
            names = [name for name in archive.namelist() if name.startswith(_EDGE)]
        edge = {min(names, key=len, default="forward").removeprefix(_EDGE): edge}

    stages = []
    if record.exported_program is not None:
        method = next(iter(edge)) if len(edge) == 1 else "forward"
        stages.append(
            FileStage(path, None, {method: record.exported_program}, maps=maps, main=False)
        )
    stages.append(FileStage(path, "edge", edge, maps=maps))
    extra_graphs: dict[str, dict[str, Any]] = {}
    for key, program in sorted((record.graph_map or {}).items()):
        name, _, method = key.rpartition("/")
        extra_graphs.setdefault(name or method, {})[method if name else "forward"] = program
    stages += [FileStage(path, k, v, maps=maps, main=False) for k, v in extra_graphs.items()]
    return mark_lost_quantizers(stages)


class _QuantizerOps(NamedTuple):
    """Whether a program has a quantize op, and whether it has a dequantize op."""

    quantize: bool
    dequantize: bool


def mark_lost_quantizers(stages: list[FileStage]) -> list[FileStage]:
    """The stages of one ETRecord, each with its `lost_quantizers`.

    Qualcomm's passes erase every quantize op, and keep its scale in a node's metadata. Saving drops
    that metadata. What is left computes its activations in float, and looks far too accurate.
    """
    ops = [{method: _ops_of(ep) for method, ep in stage.methods.items()} for stage in stages]
    marked = []
    for stage, stage_ops in zip(stages, ops, strict=True):
        lost = set()
        for method in stage.methods:
            all_ops = [each[method] for each in ops if method in each]
            exported = ops[0].get(method) if stages[0].name is None else None
            if _is_lost(stage, method, stage_ops[method], all_ops, exported):
                lost.add(method)
        marked.append(replace(stage, lost_quantizers=frozenset(lost)))
    return marked


def _is_lost(
    stage: FileStage,
    method: str,
    stage_ops: _QuantizerOps,
    all_ops: list[_QuantizerOps],
    exported: _QuantizerOps | None,
) -> bool:
    if stage.name is None or stage_ops.quantize:  # No pass has changed the exported program.
        return False
    delegates = (stage.maps.get("delegate_map") or {}).get(method, {})
    if any(each.quantize for each in all_ops):
        # A model with no weights has no dequantize op left to tell it from a float one.
        is_folded = stage.name == _TRANSFORMED and _folds_quantizers(delegates)
        return stage_ops.dequantize or is_folded
    if not stage_ops.dequantize or (exported and exported.dequantize):
        return False  # It is float, or only its weights were ever quantized.
    # Only the backend can tell a weight-only quantized model from one that lost quantizers.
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

"""Collects captured stages, each as a stage of the model that it was made from."""

from __future__ import annotations

import weakref
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from ..._core.measurement.model import ReferenceKind
from ..._core.plugins.registry import backend_of_quantizer
from ..._graph.model import Graph
from ..._records.record import CaptureInfo, Record, entry_of, stage_of
from ..._stages.capture.call_watcher import modules_of
from ..collector import Collector
from ..find_reference import find_reference, fingerprints, have_unrelated_weights
from .float_export import NoFloatModelError, export_float, export_wrapper

if TYPE_CHECKING:
    from ..._stages.capture.float_originals import Originals

_NAMES = {"float": "exported", "prepared": "annotated", "lowered": "delegated"}
_QUANTIZED_BEFORE_QAT = (
    "A part of the model was quantized before prepare_qat_pt2e, so the trained model is not "
    "float. Quantize that part after training."
)

# These outlive a capture block, since a notebook has a separate block in each cell.
_links: weakref.WeakKeyDictionary[Collector, weakref.WeakKeyDictionary[Any, Record]]
_links = weakref.WeakKeyDictionary()
_originals: weakref.WeakKeyDictionary[Collector, Originals] = weakref.WeakKeyDictionary()


class ModelTracker:
    """Maps each graph module to the first record of the model that it belongs to."""

    def __init__(self, collector: Collector) -> None:
        self._collector = collector
        self._roots = _links.setdefault(collector, weakref.WeakKeyDictionary())

    @property
    def originals(self) -> Originals:
        """The eager modules as they were before they were quantized."""
        from ..._stages.capture.float_originals import Originals  # It imports torch.

        if self._collector not in _originals:
            _originals[self._collector] = Originals()
        return _originals[self._collector]

    def root(self, artifact: Any, method: str | None = None) -> Record | None:
        """The first record of an artifact's model, or None if the model is unknown."""
        modules = modules_of(artifact)
        module = next(iter(modules.values())) if len(modules) == 1 else modules.get(method)
        if module is None:
            return None
        if module not in self._roots:
            for record in self._collector.run.records:  # The user may have collected it.
                recorded = modules_of(record.artifact)
                if recorded.get(record.method, recorded.get(None)) is module:
                    self._roots[module] = record.reference or record
        return self._roots.get(module)

    def link(self, artifact: Any, source: Any) -> None:
        """Note that an artifact is of the same model as another."""
        for method, module in modules_of(artifact).items():
            if root := self.root(source, method):
                self._roots[module] = root

    def collect(self, name: str, artifact: Any, source: Any) -> None:
        """Add a record for each method."""
        modules = modules_of(artifact)
        for method in modules or [None]:
            record = _snapshot(artifact, method)
            self._add(_titled(name, method, modules), record, self.root(source, method))

    def collect_model(
        self, name: str, artifact: Any, model: Any, export: Callable[[Any], Any]
    ) -> None:
        """Add an eager module's export, after that of the float model if it was quantized.

        Any other export starts a new model. Two models of one architecture, or two methods of one
        model, can look like two stages, and the error between them would be meaningless.
        """
        record = _snapshot(artifact, None)
        wrapped = {part: root for part in model.modules() if (root := self.root(part))}
        root, capture = None, None
        try:
            if wrapped and record.kind != "float":  # It wraps a stage, such as a converted module.
                reference = export_wrapper(model, wrapped, export)
                root = next(iter(wrapped.values()))
                if _outline(reference.graph) != _outline(root.graph):  # The wrapper adds ops.
                    inner = entry_of(root).capture
                    info = CaptureInfo(starts_model=True, backend=inner.backend)
                    info.float_reference = inner.float_reference
                    root = self._add("float", reference, None, info)
            elif self.originals.covers(model):
                trained = self.originals.is_trained(model)
                reference = export_float(self.originals, model, record, export)
                kind = ReferenceKind.FAKE_QUANT_OFF if trained else ReferenceKind.BEFORE_QUANTIZE
                info = CaptureInfo(starts_model=True, float_reference=kind)
                root = self._add("trained" if trained else "float", reference, None, info)
            else:
                capture = CaptureInfo(starts_model=True)
        except NoFloatModelError as error:
            capture = _without_float(str(error))
        self._add(name, record, root, capture)

    def collect_trained(self, prepared: Any) -> None:
        """Add a module from QAT without its fake quantizers, as the first stage of a model."""
        from ..._stages.capture.qat import without_fake_quantization

        if not self._is_prepared_for_qat(prepared):
            return
        record = _snapshot(without_fake_quantization(prepared), None)
        capture = CaptureInfo(starts_model=True)
        if record.kind == "float":
            capture.float_reference = ReferenceKind.FAKE_QUANT_OFF
        else:
            capture.no_float_reference = _QUANTIZED_BEFORE_QAT
        if before := self.root(prepared):
            capture.samples_from = before
            capture.backend = entry_of(before).capture.backend
            _copy_example(before, record)
        self._roots[prepared] = self._add("trained", record, None, capture)

    def note_quantizer(self, module: Any, quantizer: Any) -> None:
        """Simulate a model's later stages for the backend that a quantizer belongs to."""
        if root := self.root(module):
            backend = backend_of_quantizer(quantizer)
            entry_of(root).capture.backend = backend.name if backend else None

    def start_qat(self, module: Any) -> None:
        """Note that QAT follows an export, and replace its record if that is in training mode.

        With dropout on, that record differs from a second run of itself. This is a fault in any
        other flow, and it was not yet known that the export is for training.
        """
        from ..._stages.capture.qat import in_eval_mode

        root, records = self.root(module), self._collector.run.records
        if root is None:
            return
        entry_of(root).capture.is_for_qat = True
        if any(record.reference is root for record in records):
            return
        if (evaluated := in_eval_mode(module)) is not module:
            record = _snapshot(evaluated, None)
            _copy_example(root, record)
            index = records.index(root)
            del records[index]
            capture = CaptureInfo(starts_model=True, is_for_qat=True)
            added = self._add(root.name, record, None, capture)
            records.insert(index, records.pop())  # A live view knows records by their index.
            for linked in [linked for linked, first in self._roots.items() if first is root]:
                self._roots[linked] = added

    def collect_for_inference(self, name: str, module: Any, source: Any) -> None:
        """Add a graph module. A module from QAT is taken in eval mode, as its reference is.

        A script may leave training mode only after `convert_pt2e`. If it never does, its next
        export is collected as it is, and shows the damage.
        """
        from ..._stages.capture.qat import in_eval_mode

        root = self.root(source)
        if root:
            self._roots[module] = root
            if _is_trained(root) or self._is_prepared_for_qat(module):
                module = in_eval_mode(module)
        self.collect(name, module, source)

    def collect_unknown(self, artifact: Any) -> None:
        """Add the methods whose model is not known, named for what they are."""
        modules = modules_of(artifact)
        for method, module in modules.items():
            if self.root(module) is None:
                record = _snapshot(artifact, method)
                self._add(_titled(_NAMES.get(record.kind, record.kind), method, modules), record)

    def collect_new(self, name: str, artifact: Any) -> None:
        """Add a program, unless it was collected at some point as it is now."""
        record = _snapshot(artifact, None)
        outline = _outline(record.graph)
        if all(_outline(other.graph) != outline for other in self._collector.run.records):
            self._add(name, record, self.root(artifact))

    def _is_prepared_for_qat(self, module: Any) -> bool:
        """Whether a module is prepared for QAT. NXP adds fake quantizers even without QAT."""
        from ..._stages.capture.float_originals import has_fake_quantization

        if (root := self.root(module)) is None:
            return has_fake_quantization(module)
        if not (entry_of(root).capture.is_for_qat or _is_trained(root)):
            return False
        observed = any(hasattr(part, "calculate_qparams") for part in module.modules())
        return has_fake_quantization(module) or (observed and _is_overwritten(root))

    def _add(
        self,
        name: str,
        record: Record,
        root: Record | None = None,
        capture: CaptureInfo | None = None,
    ) -> Record:
        if capture is None and root is None:
            capture = CaptureInfo(starts_model=self._is_unrelated(record))
        elif root and record.kind == "quantized" and _is_overwritten(root):
            reason = (
                f"The weights of {root.name!r} were changed in place after it was exported. "
                "Export the model again after the last change, and quantize that export."
            )
            root, capture = None, _without_float(reason)
        if root and (target := entry_of(root).capture.backend):
            record = Record(None, record, backend=target)
        *_, added = self._collector.collect(name, record, reference=root, capture=capture)
        modules = modules_of(record.artifact)
        if (module := modules.get(record.method, modules.get(None))) is not None:
            self._roots[module] = added.reference or added
        return added

    def _is_unrelated(self, record: Record) -> bool:
        """Whether a stage of unknown origin has weights that match no model in the run."""
        records, matrices = self._collector.run.records, _matrix_hashes(record.graph)
        if record.kind == "float":
            return bool(matrices) and not any(matrices & _matrix_hashes(r.graph) for r in records)
        if record.kind != "quantized" or (root := find_reference(record, records)) is None:
            return False
        if matrices and _matrix_hashes(root.graph):
            return have_unrelated_weights(root.graph, record.graph)
        # The values inside torchao's tensors cannot be compared, but biases and norms can.
        root_weights = fingerprints(root.graph)
        return bool(root_weights) and not root_weights & fingerprints(record.graph)


def _snapshot(artifact: Any, method: str | None) -> Record:
    if isinstance(artifact, Mapping):
        return Record(None, artifact[method])
    return Record(None, artifact, method=method)


def _copy_example(source: Record, record: Record) -> None:
    """Give a GraphModule's record the example inputs of the export that it came from."""
    exported, program = stage_of(source).program, stage_of(record).program
    if exported and program:
        program.signature = replace(program.signature, example=exported.signature.example)


def _without_float(reason: str) -> CaptureInfo:
    return CaptureInfo(starts_model=True, no_float_reference=reason)


def _is_trained(record: Record) -> bool:
    return entry_of(record).capture.float_reference is ReferenceKind.FAKE_QUANT_OFF


def _is_overwritten(record: Record) -> bool:
    program = stage_of(record).program
    return bool(program and program.changed_weights(record.graph))


def _titled(name: str, method: str | None, methods: Mapping[str | None, Any]) -> str:
    return f"{name} ({method})" if len(methods) > 1 else name


def _matrix_hashes(graph: Graph) -> set[int | None]:
    return {node.fingerprint for node in graph if node.sketch}


def _outline(graph: Graph) -> object:
    """Summarize what a graph computes, without node names, which change when it is copied."""
    ops = [
        (
            node.target,
            node.outputs,
            [text for _, text in node.arguments if not any(name in text for name in node.inputs)],
        )
        for node in graph
        if node.kind in ("op", "quantize", "dequantize")
    ]
    return ops, fingerprints(graph)

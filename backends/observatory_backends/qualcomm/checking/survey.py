"""Rehearses a lowering, and gathers its findings and its context binaries."""

from __future__ import annotations

from typing import Any

from executorch.backends.qualcomm.utils.qnn_manager_lifecycle import QnnManagerContext

from ..quiet import undisturbed
from ..sdk import options_of
from .building import Partition, build, builders_for
from .finding import Finding, counted, finding, raised
from .inside import of_batch, of_partition
from .outside import of_leftovers
from .places import marked_copy, place_of
from .rehearsal import Batch, qnn_of, rehearse
from .result import Findings, tabulate


def survey(
    programs: dict[str, Any], partitioners: dict[str, list[Any]], passes: dict[str, Any]
) -> Findings:
    """Check methods that are lowered together."""
    qnn = {method: qnn_of(listed) for method, listed in partitioners.items()}
    specs = [each.compiler_specs_snapshot for listed in qnn.values() for each in listed]
    exported = all(program.dialect != "EDGE" for program in programs.values())
    with undisturbed(), QnnManagerContext(dict(enumerate(specs))):
        copies = {method: marked_copy(program) for method, program in programs.items()}
        done = rehearse({m: twin for m, (twin, _) in copies.items()}, partitioners, passes)
        gathered = _Gathered()
        if done.error:
            lone = next(iter(programs)) if len(programs) == 1 else None
            gathered.findings.append(raised(done.method or lone, done.error, delegated=False))
            gathered.notes.append("Lowering stopped there, so there may be more to find.")
        if exported and len(programs) > 1:
            gathered.add_dumps(specs)
        for method, program in done.left.items():
            if qnn[method]:
                options = (gathered.options(each.compiler_specs_snapshot) for each in qnn[method])
                builders = {op for each in options for op in builders_for(program, each)}
                gathered.findings += of_leftovers(
                    method, program, partitioners[method], builders, whole=exported
                )
        for batch in done.batches:
            gathered.add_batch(batch)
    delegated = {method for batch in done.batches for method in batch.partitions}
    idle = [] if done.error else [m for m in programs if m not in delegated]
    gathered.notes += [f"Nothing of {method!r} goes to QNN." for method in idle]
    table = tabulate(gathered.findings, gathered.contexts, gathered.notes)
    if len(copies) == 1:  # By this, a view knows whose nodes the rows name.
        table.attrs["graphs"] = {"node": next(iter(copies.values()))[1].graph.digest}
    return table


class _Gathered:
    def __init__(self) -> None:
        self.findings: list[Finding] = []
        self.contexts: list[dict[str, Any]] = []
        self.notes: list[str] = []
        self._options: dict[bytes, Any] = {}
        self._numbers: dict[object, int] = {}

    def options(self, specs: list[Any]) -> Any:
        key = b"".join(bytes(spec.value) for spec in specs)
        if key not in self._options:
            self._options[key] = options_of(specs)  # Reading them starts a process.
        return self._options[key]

    def add_dumps(self, specs: list[list[Any]]) -> None:
        if any(self.options(each).dump_intermediate_outputs for each in specs):
            detail = "The intermediate dump takes one method only, so lowering several raises."
            advice = "Lower one method at a time, or switch dump_intermediate_outputs off."
            self.findings.append(finding("raises", None, None, detail, advice))

    def add_batch(self, batch: Batch) -> None:
        first, *others = batch.specs
        options = self.options(batch.specs[first])
        if differing := [repr(m) for m in others if self.options(batch.specs[m]) != options]:
            self.notes.append(
                f"The compile spec of {first!r} is also the one that compiles "
                f"{', '.join(differing)}, as lowering takes the first."
            )
        methods = {
            method: [build(method, *entry, options) for entry in enumerate(programs)]
            for method, programs in batch.partitions.items()
        }
        self.findings += of_batch(methods, options)
        parts = [part for listed in methods.values() for part in listed]
        for part in sorted(parts, key=lambda part: part.index):
            self.findings += of_partition(part, options)
            binary = part.binary or (id(batch), part.index, bool(part.loaders) and part.method)
            number = self._numbers.setdefault(binary, len(self._numbers))
            self.contexts.append({"context": number, **_described(part, options)})
        several = sum(len(part.several) for part in parts)
        if several and not options.dump_intermediate_outputs:
            self.notes.append(
                f"With dump_intermediate_outputs, {counted(several, 'multi-output node')} "
                "would get no debug handle."
            )


def _described(part: Partition, options: Any) -> dict[str, Any]:
    targets = getattr(getattr(options, "target_options", None), "targets", None) or [options]
    places = [place.node for place in map(place_of, part.ops) if place.node]
    sharing = getattr(options.backend_options.htp_options, "use_weight_sharing", False)
    socs = ", ".join(target.soc_info.soc_model.name for target in targets)
    return {
        "method": part.method,
        "partition": part.index,
        "ops": len(part.ops),
        "first_node": places[0] if places else None,
        "last_node": places[-1] if places else None,
        "precompiled": bool(part.loaders),
        # The compile spec says nothing about a binary that was made before.
        "weight_sharing": None if part.loaders else bool(sharing),
        "socs": None if part.loaders else socs,
    }

"""Does a dry run of a lowering, and gathers its findings and its context binaries."""

from __future__ import annotations

from typing import Any

from executorch.backends.qualcomm.utils.qnn_manager_lifecycle import QnnManagerContext

from ..._helpers import counted
from ..sdk import options_of, without_side_effects
from .checks import check_batch, check_fallback_ops, check_partition, undecomposed_nodes
from .dry_run import CompileBatch, lower_without_compiling, qnn_partitioners
from .findings import Findings, QnnFinding, error_finding, finding, tabulate
from .node_origins import marked_copy, origin_of
from .partitions import QnnPartition, build_partition, builders_for


def run_checks(
    programs: dict[str, Any], partitioners: dict[str, list[Any]], passes: dict[str, Any]
) -> Findings:
    """Check methods that are lowered together."""
    qnn = {method: qnn_partitioners(listed) for method, listed in partitioners.items()}
    specs = [p.compiler_specs_snapshot for listed in qnn.values() for p in listed]
    exported = all(program.dialect != "EDGE" for program in programs.values())
    with without_side_effects(), QnnManagerContext(dict(enumerate(specs))):
        copies = {method: marked_copy(program) for method, program in programs.items()}
        marked = {method: copied for method, (copied, _) in copies.items()}
        run = lower_without_compiling(marked, partitioners, passes)
        results = _CheckResults()
        if run.error:
            only_method = next(iter(programs)) if len(programs) == 1 else None
            failure = error_finding(run.method or only_method, run.error, delegated=False)
            results.findings.append(failure)
            results.notes.append("Lowering stopped there, so there may be more to find.")
        if exported and len(programs) > 1:
            results.check_dump_option(specs)
        for method, program in run.lowered.items():
            if qnn[method]:
                options = (results.options(p.compiler_specs_snapshot) for p in qnn[method])
                builders = {op for p in options for op in builders_for(program, p)}
                stuck = []
                if exported:  # Edge programs are already decomposed.
                    for p in partitioners[method]:
                        stuck += undecomposed_nodes(program, p)
                fallback = check_fallback_ops(method, program, qnn[method], builders, stuck)
                results.findings += fallback
        for batch in run.batches:
            results.add_batch(batch)
    delegated = {method for batch in run.batches for method in batch.partitions}
    if not run.error:
        results.notes += [f"Nothing of {m!r} goes to QNN." for m in programs if m not in delegated]
    table = tabulate(results.findings, results.contexts, results.notes)
    if len(copies) == 1:  # A view uses the digest to find the graph whose nodes the rows name.
        table.attrs["graphs"] = {"node": next(iter(copies.values()))[1].graph.digest}
    return table


class _CheckResults:
    def __init__(self) -> None:
        self.findings: list[QnnFinding] = []
        self.contexts: list[dict[str, Any]] = []
        self.notes: list[str] = []
        self._options: dict[bytes, Any] = {}
        self._numbers: dict[object, int] = {}

    def options(self, specs: list[Any]) -> Any:
        key = b"".join(bytes(spec.value) for spec in specs)
        if key not in self._options:
            self._options[key] = options_of(specs)  # Reading them starts a process.
        return self._options[key]

    def check_dump_option(self, specs: list[list[Any]]) -> None:
        if any(self.options(spec).dump_intermediate_outputs for spec in specs):
            detail = "The intermediate dump takes one method only, so lowering several raises."
            advice = "Lower one method at a time, or switch dump_intermediate_outputs off."
            self.findings.append(finding("raises", None, None, detail, advice))

    def add_batch(self, batch: CompileBatch) -> None:
        first, *later = batch.specs
        options = self.options(batch.specs[first])
        if differing := [repr(m) for m in later if self.options(batch.specs[m]) != options]:
            self.notes.append(
                f"The compile spec of {first!r} is also the one that compiles "
                f"{', '.join(differing)}, as lowering takes the first."
            )
        methods = {
            method: [build_partition(method, *entry, options) for entry in enumerate(programs)]
            for method, programs in batch.partitions.items()
        }
        self.findings += check_batch(methods, options)
        parts = [part for listed in methods.values() for part in listed]
        for part in sorted(parts, key=lambda part: part.index):
            self.findings += check_partition(part, options)
            # Partitions with the same index share a binary, unless they are precompiled.
            binary = part.binary or (id(batch), part.index, part.method if part.loaders else None)
            number = self._numbers.setdefault(binary, len(self._numbers))
            self.contexts.append({"context": number, **_context_row(part, options)})
        multi_output = sum(len(part.multi_output) for part in parts)
        if multi_output and not options.dump_intermediate_outputs:
            self.notes.append(
                f"With dump_intermediate_outputs, {counted(multi_output, 'multi-output node')} "
                "would get no debug handle."
            )


def _context_row(part: QnnPartition, options: Any) -> dict[str, Any]:
    targets = getattr(getattr(options, "target_options", None), "targets", None) or [options]
    origins = [origin.node for origin in map(origin_of, part.ops) if origin.node]
    sharing = getattr(options.backend_options.htp_options, "use_weight_sharing", False)
    socs = ", ".join(target.soc_info.soc_model.name for target in targets)
    return {
        "method": part.method,
        "partition": part.index,
        "ops": len(part.ops),
        "first_node": origins[0] if origins else None,
        "last_node": origins[-1] if origins else None,
        "precompiled": bool(part.loaders),
        # The compile spec says nothing about a binary that was made before.
        "weight_sharing": None if part.loaders else bool(sharing),
        "socs": None if part.loaders else socs,
    }

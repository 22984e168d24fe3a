"""The delegation lens for lowered programs, and the size lens for finished programs."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass

from .._core.blocks import Block, Headline, Table, Text
from .._core.json_data import Json
from .._delegation.placement import place
from .._records.record import Record, stage_of


@dataclass
class DelegationLens:
    """Lists the ops that fell back to portable kernels, the costliest first."""

    name: str = "delegation"

    def observe(self, record: Record, records: Sequence[Record]) -> Json:
        """List the portable ops. A stage that has not been lowered is skipped."""
        has_kernels = any(node.library for node in record.graph)
        if record.kind not in ("lowered", "runtime") and not has_kernels:
            return None
        placement = place(record.graph)
        columns = ("node", "module", "op", "macs", "elements", "reason", "hint")
        return {
            "fallback_share": placement.share,
            "partitions": len(placement.delegates),
            "backends": sorted({row.backend for row in placement.rows if row.backend}),
            "ops": len(placement.rows),
            "portable": [{key: asdict(row)[key] for key in columns} for row in placement.costliest],
            "summary": f"{placement.headline} ({placement.tally}).",
            "notes": [*placement.caveats, *filter(None, [placement.unexplained])],
        }

    @staticmethod
    def present(record: Record, records: Sequence[Record]) -> Iterator[Block]:
        """Show the share of the work that is not delegated, and the portable ops."""
        data = record.data["delegation"]
        share = data["fallback_share"]
        yield Headline("fallback", None if share is None else 100 * share, unit="%", worst="high")
        if data["portable"]:  # The share counts only multiplies, and these ops may have none.
            yield Headline("portable ops", len(data["portable"]), worst="high")
        yield Text(data["summary"])
        if data["portable"]:
            yield Table(data["portable"], title="On portable kernels", notes=data["notes"])


@dataclass
class SizeLens:
    """Says where the bytes of a finished program go.

    Args:
        rows: How many of the largest modules to list.
    """

    name: str = "size"
    rows: int = 20

    def observe(self, record: Record, records: Sequence[Record]) -> Json:
        """Add up the bytes by kind and by module. A stage that has no .pte is skipped."""
        compiled = stage_of(record).compiled
        if compiled is None:
            return None
        from .._storage.size_table import size_table

        table = size_table(record)
        weights = table[table.kind.isin(["weight", "state"])]
        owners = weights.module.fillna(weights.node).replace("", "(root)")
        external: int | None = compiled.file.weights.size
        if compiled.file.weights.problem or (not external and (table.kind == "external").any()):
            external = None
        return {
            "bytes": table.bytes.sum(),
            "external_bytes": external,
            "planned_bytes": sum(compiled.plan.non_const_buffer_sizes),
            "kinds": table.groupby("kind").bytes.sum().sort_values(ascending=False).to_dict(),
            "largest": weights.groupby(owners).bytes.sum().nlargest(self.rows).to_dict(),
            "modules": weights.groupby(owners).bytes.sum().to_dict(),
            "peak": _peak_by_layer(record),
            "notes": table.attrs["notes"],
        }

    @staticmethod
    def present(record: Record, records: Sequence[Record]) -> Iterator[Block]:
        """Show the file size and the planned memory, and what the file consists of."""
        data = record.data["size"]

        def rows(label: str, sizes: dict[str, int]) -> list[Json]:
            shares = {name: round(100 * size / data["bytes"], 4) for name, size in sizes.items()}
            return [{label: k, "bytes": sizes[k], "% of file": shares[k]} for k in sizes]

        yield Headline("file", data["bytes"], unit="B", worst="high")
        if data["external_bytes"] != 0:
            yield Headline(".ptd files", data["external_bytes"], unit="B", worst="high")
        yield Headline("planned memory", data["planned_bytes"], unit="B", worst="high")
        yield Table(rows("kind", data["kinds"]), title="The file")
        if data["largest"]:
            largest = rows("module", data["largest"])
            yield Table(largest, title="Largest weights", notes=data["notes"])


def _peak_by_layer(record: Record) -> dict[str, int]:
    """Return the planned bytes that are live at the peak, by the module or op that made them."""
    from .._storage.finished_program import open_program
    from .._storage.memory_plan import memory_plan

    plan = memory_plan(open_program(record, None, False, "size").methods[0])
    sizes: Counter[str] = Counter()
    for tensor in plan.at_peak():
        sizes[tensor.module or tensor.node or "(unknown)"] += tensor.bytes or 0
    return dict(sizes)

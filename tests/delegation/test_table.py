"""delegation_table: the rows, their counts and the share that fell back."""

import pandas as pd
import pytest
import torch
from executorch.backends.xnnpack.partition.xnnpack_partitioner import XnnpackPartitioner
from executorch.devtools.backend_debug import get_delegation_info
from executorch.exir import to_edge_transform_and_lower
from torch import nn

import observatory_widgets as ow
from examples.pretrained import lower
from tests.cases import models
from tests.cases.pipeline import Net, edge, export_function, quantized_case
from tests.delegation.toy import ToyPartitioner

HEAD, FC = 16 * 64 * 2048, 16 * 64 * 64


def share(table):
    return table.attrs["fallback_share"]["forward"]


@pytest.fixture(scope="module")
def head(tmp_path_factory):
    _, converted, args = quantized_case(models.matmul_head_not_delegated)
    ep = torch.export.export(converted, args)
    with ow.partition_reasons() as reasons:
        lowered = lower(ep)
    record, counted = (
        ow.Record(None, lowered),
        get_delegation_info(lowered.exported_program().graph_module),
    )
    program = lowered.to_executorch()
    path = tmp_path_factory.mktemp("head") / "head.pte"
    path.write_bytes(program.buffer)
    stages = {"record": record, "graph": ow.Graph.from_dict(record.graph.to_dict())}
    return stages | {"program": program, "file": path}, reasons, counted, ep


@pytest.mark.parametrize("kind", ["record", "graph", "program", "file"])
def test_the_head_falls_back_with_its_reason(head, kind):
    stages, reasons, *_ = head
    table = ow.delegation_table(stages[kind], reasons=reasons if kind == "file" else None)
    assert list(table)[:7] == ["node", "module", "op", "backend", "partition", "macs", "reason"]
    top = table.loc[table.macs.idxmax()]
    assert (top.op, top.macs, pd.isna(top.backend)) == ("mm", HEAD, True)
    assert "static param" in top.reason
    assert table[table.backend == "XnnpackBackend"].macs.sum() == FC
    assert table.reason.isna().equals(table.backend.notna())
    assert table.partition.isna().equals(table.backend.isna())
    assert share(table) == pytest.approx(HEAD / (HEAD + FC))
    assert "97% of multiplies fell back" in repr(table)


def test_counts_agree_with_upstream(head):
    stages, _, counted, _ = head
    table = ow.delegation_table(stages["record"])
    assert table.partition.nunique() == counted.num_delegated_subgraphs
    portable = {n: c.non_delegated for n, c in counted.delegation_by_operator.items()}
    assert table.backend.isna().sum() == sum(portable.values()) - portable.get("getitem", 0)


def test_gathering_leaves_the_file_as_it_was(head):
    stages, _, _, ep = head
    plain = lower(ep)
    assert not any("custom" in n.meta and "observatory" in str(n.meta) for n in ep.graph.nodes)
    table = ow.delegation_table(plain, reasons=head[1])
    assert set(table.reason.dropna()) == {"unknown"}
    assert "none is used" in repr(table)
    assert "partition_reasons()" in repr(ow.delegation_table(stages["file"]))
    assert plain.to_executorch().buffer == stages["program"].buffer


def test_a_weight_that_is_dequantized_on_every_run_shows(head):
    table = ow.delegation_table(edge(head[3]))
    weight = table[table.op == "dequantize_per_channel"].iloc[0]
    assert (weight.elements, weight.macs) == (64 * 64, 0)
    assert "every run" in weight.hint
    assert share(table) == 1
    assert "Nothing was delegated" in repr(table)


def test_symbolic_sizes_leave_the_share_unknown():
    net = Net(lambda m, x: m.fc(x) @ x.t().sin().cumsum(0), fc=nn.Linear(4, 4))
    sizes = (({0: torch.export.Dim("batch", max=8)},),)
    lowered = lower(torch.export.export(net, (torch.ones(3, 4),), dynamic_shapes=sizes))
    table = ow.delegation_table(lowered)
    assert table[table.op.isin(["linear", "mm"])].macs.isna().tolist() == [True, True]
    assert share(table) is None
    assert "fell back is unknown" in repr(table)


def test_two_backends_and_one_that_cannot_be_decoded(tmp_path):
    net = Net(lambda m, x: (m.fc(x) @ x.t()).cumsum(0), fc=nn.Linear(4, 4))
    toy = ToyPartitioner(lambda node: node.name == "aten_mm_default")
    ep = torch.export.export(net, (torch.ones(3, 4),))
    lowered = to_edge_transform_and_lower(ep, partitioner=[XnnpackPartitioner(), toy])
    table = ow.delegation_table(lowered)
    assert table.groupby("backend").macs.sum().to_dict() == {"XnnpackBackend": 48, "ToyBackend": 36}
    assert table[table.backend.isna()].op.tolist() == ["cumsum"]

    (tmp_path / "toy.pte").write_bytes(lowered.to_executorch().buffer)
    table = ow.delegation_table(tmp_path / "toy.pte")
    assert table[table.backend == "ToyBackend"].macs.isna().tolist() == [True]
    assert share(table) == 0  # Whatever is inside, no op outside multiplies.
    assert "cannot be read" in repr(table)


def test_delegates_inside_control_flow():
    ep = export_function(
        lambda x: torch.cond(x.sum() > 0, lambda y: y @ y, lambda y: (y @ y).sin(), (x,)),
        torch.ones(2, 2),
    )
    taken = iter([True, False])
    toy = ToyPartitioner(lambda node: "mm" in node.name and next(taken))
    table = ow.delegation_table(edge(ep).to_backend(toy))
    assert table[table.op == "mm"].backend.isna().tolist() == [False, True]
    assert share(table) == 0.5
    assert "counted once" in repr(table)


def test_an_etrecord_is_not_taken_for_a_program_with_no_delegates(tmp_path):
    ep = export_function(torch.relu, torch.ones(2))
    with ow.partition_reasons():
        lowered = to_edge_transform_and_lower(
            ep, partitioner=[XnnpackPartitioner()], generate_etrecord=True
        )
    lowered.to_executorch().get_etrecord().save(tmp_path / "relu.etrecord")
    with pytest.raises(ValueError, match="before lowering"):
        ow.delegation_table(tmp_path / "relu.etrecord", trusted=True)


def test_bad_reasons_are_refused(head):
    with pytest.raises(TypeError, match="partition_reasons"):
        ow.delegation_table(head[0]["record"], reasons={"mm": "why"})

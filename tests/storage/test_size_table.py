"""size_table against the file's size, and against the model's own tensors."""

import pickle

import pandas as pd
import pytest
import torch
from executorch.exir.passes.init_mutable_pass import InitializedMutableBufferPass
from hypothesis import given, settings
from hypothesis import strategies as st
from torch import nn
from torchao import quantization as torchao

import observatory_widgets as ow
from observatory_widgets._storage.file_parts import ClaimedBytes
from tests.cases.pipeline import Pipeline, edge
from tests.storage import programs
from tests.storage.programs import finish, save

# Float32. The batch norm is folded into the convolution, which gains a bias from it.
TAGGER = {
    "stem.0": 4 * (6 * 3 * 3 * 3 + 6),
    "stem.1": 8,  # Nothing reads num_batches_tracked, but it is stored.
    "fc": 4 * (8 * 24 + 8),
    "norm": 4 * (8 + 8),
    "embed": 4 * 11 * 8,
    "head": 4 * 11 * 8,  # The delegate has its own copy of the tied weight.
}


def by_module(table):
    return table[table.kind == "weight"].groupby("module").bytes.sum().to_dict()


@pytest.fixture(scope="module")
def pte(tmp_path_factory):
    return save(programs.delegated(), tmp_path_factory.mktemp("size") / "tagger.pte")


def test_a_managers_weights_go_to_their_modules_inside_delegates_too():
    program = programs.delegated()
    table = ow.size_table(program)
    assert table.bytes.sum() == len(program.buffer)
    assert table.share.sum() == pytest.approx(1)
    assert by_module(table) == TAGGER
    fc = table[table.module == "fc"]
    assert list(zip(fc.name, fc["shape"], strict=True)) == [("weight", (8, 24)), ("bias", (8,))]
    assert set(fc.backend) == {"XnnpackBackend"}
    assert set(table.node.dropna()) <= set(ow.GraphView(program).nodes.id)
    assert table.attrs["notes"] == []


def test_a_linear_that_the_backend_assembles_is_known_by_its_weight():
    model = nn.Sequential(nn.Linear(3, 4), nn.Linear(4, 2))
    lowered = edge(torch.export.export(model, (torch.ones(1, 3),)))
    table = ow.size_table(finish(lowered.to_backend(programs.XnnpackPartitioner())))
    assert by_module(table) == {"0": 4 * 16, "1": 4 * 10}
    assert table[table.kind == "weight"].node.str.contains("addmm").all()


def test_a_weight_that_torchao_quantized_keeps_its_module_and_name():
    model = nn.Sequential(nn.Linear(32, 4, bias=False))
    config = {"weight_dtype": torch.int4, "weight_granularity": torchao.PerGroup(32)}
    torchao.quantize_(model, torchao.Int8DynamicActivationIntxWeightConfig(**config))
    table = ow.size_table(finish(programs.lower(torch.export.export(model, (torch.ones(1, 32),)))))
    rows = table[table.kind == "weight"][["module", "name", "bytes"]].to_numpy().tolist()
    assert rows == [["0", "weight", 4 * 32 // 2], ["0", "weight scales", 4 * 2]]


def test_quantized_weights_come_with_their_scales():
    torch.manual_seed(0)
    model = nn.Sequential(nn.Linear(6, 5), nn.ReLU(), nn.Linear(5, 3))
    table = ow.size_table(Pipeline(model, (torch.randn(2, 6),)).lowered.to_executorch())
    first = table[table.module == "0"].set_index("name")
    assert first.bytes.to_dict() == {
        "weight": 30,
        "bias": 20,
        "weight scales": 20,
        "bias scales": 20,
    }
    assert first.dtype["weight"] == "int8"
    assert by_module(table)["2"] == 15 + 3 * 12


def test_a_bare_file_has_nodes_and_no_modules(pte):
    table = ow.size_table(pte)
    weights = table[table.kind == "weight"]
    assert table.bytes.sum() == pte.stat().st_size
    assert weights.module.isna().all()
    assert weights.bytes.sum() == sum(TAGGER.values())
    assert set(weights.node.dropna()) <= set(ow.GraphView(pte).nodes.id)
    assert "no module names" in repr(table)
    pd.testing.assert_frame_equal(ow.size_table(ow.Record("kept", pte)), table)


def test_a_stage_of_the_same_lowering_names_a_file(pte, tmp_path):
    programs.delegated().get_etrecord().save(tmp_path / "tagger.etrecord")
    with pytest.raises(ValueError, match="trusted=True"):
        ow.size_table(pte, names=tmp_path / "tagger.etrecord")
    for names in (programs.delegated(), tmp_path / "tagger.etrecord"):
        table = ow.size_table(pte, names=names, trusted=True)
        assert by_module(table) == TAGGER
        assert table.node.tolist() == ow.size_table(pte).node.tolist()


def test_a_stage_of_another_lowering_is_refused(pte):
    retrained = programs.lower(programs.tagger(seed=1))
    for names in (retrained, programs.busy(), programs.two_methods(), pte):
        with pytest.raises(ValueError, match=r"not of the lowering that made tagger\.pte"):
            ow.size_table(pte, names=names)
    with pytest.raises(ValueError, match="bytes differ"):
        ow.size_table(pte, names=finish(retrained))


def test_inline_delegates_and_wide_alignment_change_only_the_rest():
    program = finish(
        programs.lower(programs.tagger()), extract_delegate_segments=False, segment_alignment=4096
    )
    table, usual = ow.size_table(program), ow.size_table(programs.delegated())
    kinds, usual_kinds = (t.groupby("kind").bytes.sum() for t in (table, usual))
    blobs = program.executorch_program.backend_delegate_data
    assert table.bytes.sum() == len(program.buffer)
    assert by_module(table) == TAGGER
    assert kinds["delegate"] == usual_kinds["delegate"] == sum(len(blob.data) for blob in blobs)
    assert kinds["padding"] > 4 * 3000 > usual_kinds["padding"]


def test_trailing_bytes_have_their_own_row(pte, tmp_path):
    (tmp_path / "signed.pte").write_bytes(pte.read_bytes() + b"signature")
    table = ow.size_table(tmp_path / "signed.pte")
    assert table[table.kind == "trailing"].bytes.tolist() == [9]
    assert table.bytes.sum() == pte.stat().st_size + 9


def test_an_undecoded_delegate_is_counted_whole(pte, tmp_path):
    other = pte.read_bytes().replace(b"XnnpackBackend", b"UnknownBackend")
    (tmp_path / "other.pte").write_bytes(other)
    table = ow.size_table(tmp_path / "other.pte")
    assert table.bytes.sum() == len(other)
    delegated = sum(TAGGER[name] for name in ("stem.0", "fc", "head"))
    assert table[table.kind == "named data"].bytes.sum() == delegated
    assert "no installed plug-in decodes UnknownBackend" in repr(table)


def test_methods_share_a_weight_once(tmp_path):
    program = programs.two_methods()
    table = ow.size_table(program)
    assert by_module(table) == {"shared": 4 * 20, "first": 4 * 25, "second": 4 * 35}
    shared = table[table.module == "shared"].iloc[0]
    assert (shared.method, shared.shared_with) == ("decode, encode", "shared.weight in encode")
    assert table[table.method == "table"].bytes.tolist() == [4 * 9]
    assert "counted once" in repr(table)
    for stage in (program, save(program, tmp_path / "two.pte")):
        one = ow.size_table(stage, method="encode")
        assert one[one.kind == "other methods"].bytes.tolist() == [4 * (35 + 9)]
        assert one.bytes.sum() == ow.size_table(stage).bytes.sum() == len(program.buffer)


def test_equal_weights_are_stored_once_and_say_so():
    model = nn.Sequential(nn.LayerNorm(5), nn.LayerNorm(5))
    table = ow.size_table(finish(edge(torch.export.export(model, (torch.ones(2, 5),)))))
    assert by_module(table) == {"0": 40}
    assert set(table.shared_with.dropna()) == {"1.weight", "1.bias"}


def test_a_buffers_initial_value_and_external_weights():
    passes = [InitializedMutableBufferPass(["count"])]
    program = finish(programs.busy(), passes=passes, external_constants=True)
    table = ow.size_table(program)
    assert table.bytes.sum() == len(program.buffer)
    assert table[table.kind == "state"][["name", "bytes"]].values.tolist() == [["count", 12]]
    assert table[table.kind == "external"][["module", "bytes"]].values.tolist() == [["fc", 0]] * 2
    assert "in a .ptd" in repr(table)


def test_an_earlier_stage_is_refused_with_the_fix():
    with pytest.raises(TypeError, match=r"\.to_executorch\(\)"):
        ow.size_table(programs.busy())


def test_only_the_whole_table_shows_a_treemap():
    table = ow.size_table(programs.delegated())
    for whole in (table, table.sort_values("name"), pickle.loads(pickle.dumps(table))):
        shown = whole._repr_mimebundle_()
        assert {"application/vnd.jupyter.widget-view+json", "image/png"} <= set(shown)
        assert "<table" in shown["text/html"]
    changed = table.copy()
    changed.loc[0, "bytes"] = 1
    grouped = table.groupby("kind")[["bytes"]].sum()
    for part in (table.head(3), table[["name", "bytes"]], changed, grouped):
        assert getattr(part, "_repr_mimebundle_", lambda: None)() is None
    with pytest.raises(ValueError, match="before grouping"):
        ow.SizeView(grouped)
    assert repr(ow.SizeView(table[table.module == "fc"])) == "SizeView('runtime', 800 B)"


@settings(derandomize=True, deadline=None, database=None)
@given(st.lists(st.tuples(st.integers(-3, 33), st.integers(-3, 33))))
def test_the_ledger_hands_out_each_byte_once(ranges):
    ledger, free = ClaimedBytes(30), set(range(30))
    for start, stop in ranges:
        assert ledger.take(start, stop) == len(free & set(range(start, stop)))
        free -= set(range(start, stop))
    assert ledger.left == len(free)

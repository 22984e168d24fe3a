import struct

import pytest

import observatory_widgets as ow
from observatory_widgets._graph.matching.match import match
from observatory_widgets._records.record import stage_of
from tests.stages import programs
from tests.stages.programs import finish, write


def test_a_selection_follows_from_the_export_into_the_file():
    exported, path = programs.convnet(), programs.convnet_file()
    compare = ow.CompareView([exported, path])
    first, second = (view.record.graph for view in compare.views)

    def follow(module):
        compare.views[0].selected = [n.id for n in first if n.kind == "op" and n.module == module]
        return second[compare.views[1].selected[0]]

    assert follow("stem") is follow("norm")
    assert (follow("depthwise").target, follow("up").op) == (
        "xnnpack.depthwise_conv2d",
        "conv_transpose2d",
    )
    # The model returns `right` first, which is an independent way to tell the two apart.
    results = second.members[follow("left").owner][-1].inputs
    picked = [results[second[name].index] for name in second.nodes[-1].inputs]
    assert picked == [follow("right").id, follow("left").id]


def test_weights_tell_stages_from_other_models():
    exported = ow.Record(None, programs.mlp()).graph
    for file in (programs.mlp_file(int8=True), programs.mlp_file(delegate=False)):
        graph = ow.Record(None, file).graph
        found = match(exported, graph)
        widths = [graph[found.in_second(n)[0]].outputs[0].shape[-1] for n in ("linear", "linear_1")]
        assert widths == [32, 8]
    assert not match(exported, ow.Record(None, programs.convnet_file()).graph).related


@pytest.mark.parametrize("file", [programs.convnet_file, programs.methods_file])
def test_identical_files_have_no_rows(file):
    table = ow.diff_table(file(), write("copy.pte", file().read_bytes()))
    assert table.empty
    assert list(table.columns[:6]) == ["change", "before", "after", "module", "op", "detail"]


@pytest.mark.parametrize("delegate", [True, False])
def test_one_changed_value_is_found(delegate):
    path = programs.mlp_file(delegate=delegate)
    value = struct.pack("f", programs.mlp().state_dict["2.weight"][3, 5].item())
    assert path.read_bytes().count(value) == 1
    edited = write("edited.pte", path.read_bytes().replace(value, struct.pack("f", 0.125)))
    (row,) = ow.diff_table(path, edited).itertuples()
    assert (row.subject, row.change, row.detail) == (
        *("constant", "changed", "other values in its 1,024 bytes"),
    )
    compare = ow.CompareView([path, edited])
    assert compare.views[0].record.graph[row.before].outputs[0].shape == (8, 32)
    assert compare.colour_by == "Changes"


def test_delegating_changes_operators_delegates_and_memory():
    paths = programs.mlp_file(delegate=False), programs.mlp_file()
    table = ow.diff_table(*paths)
    rows = table.set_index("subject")
    assert rows.loc["delegate", "change"] == "added"
    assert table.query("op == 'addmm'").detail.str.contains("runs on XnnpackBackend").all()
    assert "constant" not in rows.index
    sizes = [sum(stage_of(ow.Record(None, p)).compiled.plan.non_const_buffer_sizes) for p in paths]
    assert f"{sizes[0]:,} → {sizes[1]:,} bytes" in rows.loc["memory", "detail"]
    assert f"{paths[1].stat().st_size:,} bytes" in rows.loc["file", "detail"]


def test_methods_that_only_one_file_has():
    renamed = {"encode": programs.methods()["encode"], "other": programs.methods()["encode"]}
    paths = (
        programs.methods_file(),
        write("other.pte", finish(renamed, constant_methods={"width": 4}).buffer),
    )
    table = ow.diff_table(*paths).query("subject != 'file'")
    assert list(zip(table.method, table.change, strict=True)) == [
        *(("decode", "removed"), ("other", "added"), ("width", "changed"))
    ]
    assert table.detail.iloc[-1] == "value 3 → 4"
    assert ow.diff_table(*paths, method="encode").empty
    with pytest.raises(ValueError, match=r"Neither .* has a method 'nope'"):
        ow.diff_table(*paths, method="nope")

    compare = ow.CompareView({"old": paths[0], "new": paths[1]})
    assert (compare.method, len(compare.methods)) == ("encode", 4)
    notes = {sheet["method"]: sheet["notes"] for sheet in compare._encode_sheets()}
    assert notes["decode"] == ["new has no method decode."]
    compare.method = "other"
    assert [len(view.nodes.query("kind == 'op'")) for view in compare.views] == [0, 2]

import functools
import json
import re

import pytest
import torch
from executorch.exir import to_edge, to_edge_transform_and_lower
from hypothesis import given
from hypothesis import strategies as st
from observatory_backends.xnnpack.kernel_alignment import align_kernels
from torch import nn

import observatory_widgets as ow
from examples.pretrained import XnnpackPartitioner
from observatory_widgets._runtime.etdump_tensors import read_etdump
from tests.cases.pipeline import Net, Pipeline
from tests.profiling.etdumps import dump, event
from tests.runtime.programs import convnet, finish, record, save, two_methods

IDLE = "(no kernel)"


@functools.cache
def branches():
    """Three 1x1 convolutions side by side, of which one is 64 times as wide, and a portable op."""

    def forward(self, x):
        wide = self.norm(self.heavy(x)).relu().mean((2, 3), keepdim=True)
        return (self.left(x) + self.right(x)).relu(), wide.flatten(1).cumsum(1)

    torch.manual_seed(0)
    sizes = {"left": 4, "heavy": 512, "right": 4}
    layers = {name: nn.Conv2d(512, width, 1) for name, width in sizes.items()}
    stages = Pipeline(
        Net(forward, norm=nn.BatchNorm2d(512), **layers).eval(), (torch.randn(1, 512, 24, 24),)
    )
    stages.programs = [
        to_edge_transform_and_lower(
            ep, partitioner=[XnnpackPartitioner()], generate_etrecord=True
        ).to_executorch()
        for ep in (stages.float, stages.quantized)
    ]
    stages.traces = [ow.profile(each, stages.args, runs=9, threads=1) for each in stages.programs]
    return stages


@pytest.mark.parametrize("which", [0, 1], ids=["float", "int8"])
def test_the_heavy_layer_comes_first_and_nothing_is_counted_twice(which):
    trace = branches().traces[which]
    table = trace.table()
    kernels = table[table.name != IDLE]
    assert table.sort_values("p50_ms").iloc[-1][["module", "op"]].tolist() == [
        "heavy",
        "convolution",
    ]
    assert kernels.node.notna().all()
    assert set(table.calls) == {9}
    assert list(kernels.name[kernels.backend.isna()]).count("cumsum.out") == 1
    assert table.total_ms.sum() == pytest.approx(trace.runs().ms.sum())
    for by in (None, "node", "module", "op", "backend"):
        assert trace.table(by).share.sum() == pytest.approx(1)
    modules = trace.table("module").set_index("name")
    assert set(modules.index) >= {"left", "heavy", "right", "(root)", IDLE}
    assert modules.total_ms["heavy"] == pytest.approx(table.total_ms[table.module == "heavy"].sum())
    ow.GraphView(branches().programs[which]).add_layer("Time", trace.table("node"), column="p50_ms")


def test_an_etdump_gives_its_own_times_with_each_source_of_names(tmp_path):
    stages = convnet()
    program = branches().programs[1]
    etdump = record(program, [branches().args] * 3, tmp_path, size=0)["etdump"]
    events = [e.profile_event for run in read_etdump(etdump).run_data for e in run.events]
    took = [(e.end_time - e.start_time) / 1e6 for e in events if e.name == "native_call_cumsum.out"]
    whole = [(e.end_time - e.start_time) / 1e6 for e in events if e.name == "Method::execute"]
    pte, etrecord = save(program, tmp_path / "m.pte"), tmp_path / "m.etrecord"
    program.get_etrecord().save(str(etrecord))

    def modules(*args, **options):
        trace = ow.load_trace(etdump, *args, trusted=True, **options)
        table = trace.table()
        assert list(trace.runs().ms) == pytest.approx(whole)
        assert sum(took) < table.total_ms[table.name == "cumsum.out"].item() < sum(whole)
        heavy = table[table.name.str.startswith("Fully")]
        return list(heavy.module.dropna()), table.node.notna().sum(), " ".join(trace.notes)

    named, count, _ = modules(program)
    assert sorted(named) == ["heavy", "left", "right"]
    assert modules(pte, etrecord=etrecord)[0] == named
    assert modules(pte)[:2] == ([], count)
    saved = ow.load_trace(etdump, program).compare(ow.load_trace(etdump, pte)).set_index("layer")
    assert list(saved.saved_ms[["conv2d", "conv2d_1", "conv2d_2"]]) == pytest.approx([0, 0, 0])
    assert modules()[:2] == ([], 0)
    assert modules(etrecord)[1] == 1
    branches().programs[0].get_etrecord().save(str(tmp_path / "float.etrecord"))
    with pytest.raises(ValueError, match="ETRecord is of another program"):
        modules(pte, etrecord=tmp_path / "float.etrecord")
    assert "Pass the .pte" in modules(etrecord)[2]
    with pytest.raises(ValueError, match=r"run\.etdump is not from this program"):
        ow.load_trace(etdump, stages.program)
    with pytest.raises(TypeError, match="result of to_executorch"):
        ow.load_trace(etdump, stages.float)


def test_each_run_is_told_its_method(tmp_path):
    _, program, _ = two_methods()
    etdump = record(program, [(torch.ones(3, 6),)], tmp_path, "heads")["etdump"]
    assert list(ow.load_trace(etdump, program).runs().method) == ["heads"]
    table = ow.profile(save(program, tmp_path / "m.pte"), torch.ones(3, 6), method="heads").table()
    assert list(table.op).count("linear") == 3


def test_ops_that_lowering_rebuilds_or_splits_keep_their_layers(tmp_path):
    def forward(self, x):
        y = self.last(self.first(self.norm(x)))
        self.seen.add_(y.sum())
        return torch.addcmul(y, y, x, value=2)

    linears = {name: nn.Linear(4, 4) for name in ("first", "last")}
    net = Net(forward, norm=nn.BatchNorm2d(2), seen=torch.zeros(1), **linears)
    args = (torch.randn(1, 2, 3, 4),)
    ep = torch.export.export(net.eval().requires_grad_(False), args)
    program = to_edge(ep, generate_etrecord=True).to_backend(XnnpackPartitioner()).to_executorch()
    etdump = record(program, [args], tmp_path, size=0)["etdump"]
    pte, etrecord = save(program, tmp_path / "m.pte"), tmp_path / "m.etrecord"
    program.get_etrecord().save(str(etrecord))
    full = ow.load_trace(etdump, program)
    for trace in (full, ow.load_trace(etdump, pte, etrecord=etrecord, trusted=True)):
        table = trace.table().sort_values("name")
        assert list(table.module[table.name.str.match("Convolution|Fully")]) == ["norm", *linears]
        assert table.node[table.name.str.match("Multiply")].nunique() == 2


def test_a_file_is_charged_for_the_same_work_as_its_manager(tmp_path):
    net = Net(lambda s, x: s.fc(x).sigmoid().expand(3, 4), fc=nn.Linear(4, 4))
    args = (torch.ones(3, 4),)
    program = to_edge(torch.export.export(net, args)).to_executorch()
    etdump = record(program, [args], tmp_path, size=0)["etdump"]
    file = ow.load_trace(etdump, save(program, tmp_path / "m.pte"))
    saved = ow.load_trace(etdump, program).compare(file).set_index("layer").saved_ms
    assert list(saved[["linear", "sigmoid"]]) == pytest.approx([0, 0])


def test_methods_are_compared_apart_and_a_constant_one_is_no_run(tmp_path):
    whole, call = event("Method::execute", 0, 9_000_000), event("DELEGATE_CALL", 0, 2_000_000)
    heads = [call, event("OPERATOR_CALL", 3_000_000, 8_000_000, at=1), whole]
    later = [
        [event("DELEGATE_CALL", n, n + 1_000_000), event("Method::execute", n, n + 1_000_000)]
        for n in (10_000_000, 20_000_000)
    ]
    constant = [event("Method::execute", 30_000_000, 30_000_001)]
    path = dump(tmp_path / "two.etdump", constant, heads, *later)
    trace = ow.load_trace(path, two_methods()[1])
    assert list(trace.runs().method) == ["heads", "scale", "scale"]
    table = trace.compare(trace)
    assert table.groupby("method").before_ms.sum().to_dict() == {"heads": 9, "scale": 1}
    assert table.before_ms[table.layer == "cumsum"].item() == 5
    backends = ow.load_trace(path).table("backend").set_index("name").total_ms
    assert (backends["portable"], backends["(unattributed)"]) == (5, 4)


def test_torch_profiles_of_different_lengths_are_compared_step_by_step(tmp_path):
    def trace(steps):
        events = [
            {"ph": "X", "pid": 1, "tid": 1, "ts": 5000 * n, "name": name, "cat": kind, "dur": took}
            for n in range(steps)
            for name, kind, took in [
                (f"ProfilerStep#{n}", "user_annotation", 4000),
                ("aten::mm", "cpu_op", 3000),
            ]
        ]
        (tmp_path / "t.json").write_text(json.dumps(events))
        return ow.load_trace(tmp_path / "t.json")

    table = trace(2).compare(trace(5)).set_index("layer")
    assert list(table.loc["aten::mm", ["before_ms", "after_ms"]]) == [3, 3]


def test_two_traces_side_by_side_with_the_cost_in_accuracy(tmp_path):
    stages = branches()
    layers = ow.layer_table(stages.float, stages.quantized)
    table = stages.traces[0].compare(stages.traces[1], layers).set_index("layer")
    heavy, errors = table.loc["conv2d"], layers.set_index("node").local_sqnr_db
    assert (heavy.module, heavy.op) == ("heavy", "conv2d")
    medians = [trace.table("module").set_index("name").p50_ms["heavy"] for trace in stages.traces]
    assert [heavy.before_ms, heavy.after_ms] == pytest.approx(medians)
    assert heavy.saved_ms == pytest.approx(medians[0] - medians[1])
    assert heavy.local_sqnr_db == min(errors["batch_norm"], errors["relu"])
    assert table.local_sqnr_db["conv2d_1"] == errors["conv2d_1"]
    file = ow.profile(save(stages.programs[1], tmp_path / "m.pte"), stages.args, runs=1)
    paired = stages.traces[0].compare(file).set_index("layer")
    assert (paired.after_ms[["conv2d", "conv2d_1", "conv2d_2"]] > 0).all()
    with pytest.raises(ValueError, match="unrelated models"):
        stages.traces[0].compare(
            ow.profile(two_methods()[1], torch.ones(3, 6), method="heads", runs=1)
        )


def test_a_profile_survives_the_chrome_format(tmp_path):
    trace = branches().traces[1]
    again = ow.load_trace(trace.to_chrome(tmp_path / "t.json"))
    assert list(again.table().name) == list(trace.table().name)
    assert list(again.table().total_ms) == pytest.approx(list(trace.table().total_ms))
    assert json.loads((tmp_path / "t.json").read_text())


def test_cycles_stay_cycles(tmp_path):
    inner = {
        "conv:OpId_1 (cycles)": 3000,
        "relu:OpId_2 (cycles)": 1000,
        "Accelerator (execute) time (cycles)": 4000,
    }
    events = [event(None, 0, count, name) for name, count in inner.items()]
    events += [event("DELEGATE_CALL", 1_000, 901_000), event("Method::execute", 0, 1_000_000)]
    path = dump(tmp_path / "npu.etdump", events)
    table = ow.load_trace(path).table()
    assert list(table.share.dropna()) == pytest.approx([0.9, 0.1])
    assert list(table.mean_cycles.dropna()) == [3000, 1000]
    assert list(table.cycle_share.dropna()) == [0.75, 0.25]
    assert table.mean_ms[table.mean_cycles.notna()].isna().all()
    assert not any(name.endswith("_ms") for name in ow.load_trace(path, unit="cycles").table())


def test_the_lens_times_each_finished_program_against_the_last():
    stages = branches()
    obs = ow.Observatory(lenses=["accuracy", "latency"], config={"latency": {"runs": 2}})
    for stage in (stages.float, *stages.programs):
        obs.collect(None, stage)
    assert "latency" not in obs[0].data
    data = obs[2].data["latency"]
    assert (data["runs"], data["against"]) == (2, "runtime")
    assert sum(row["share"] for row in data["nodes"]) == pytest.approx(1, abs=0.01)
    (heavy,) = (row for row in data["layers"] if row["layer"] == "conv2d")
    assert 20 < heavy["local_sqnr_db"] < 60
    assert [type(block).__name__ for block in obs[2].blocks["latency"]] == [
        "Headline",
        "Layer",
        "Table",
        "Table",
    ]


def test_the_lens_has_a_row_and_a_note_for_the_time_that_it_does_not_list():
    obs = ow.Observatory(lenses=["latency"], config={"latency": {"runs": 1, "rows": 2}})
    for stage in (branches().float, *branches().programs):
        obs.collect(None, stage)
    data, (_, layer, slowest, against) = obs[2].data["latency"], obs[2].blocks["latency"]
    for table, rows, column in (
        (slowest, data["nodes"], "share"),
        (against, data["layers"], "after_ms"),
    ):
        shown = [row[table.columns.index(column)] for row in table.rows]
        assert len(shown) == 3
        assert sum(shown) == pytest.approx(sum(row[column] for row in rows), abs=1e-3)
    off = sum(row["share"] for row in data["nodes"] if not row["node"])
    assert stated_share(layer.options["note"]) == pytest.approx(off, abs=1e-3)


def stated_share(note):
    return float(re.match(r"On no layer: [<>]?([\d.]+)%", note)[1]) / 100


@pytest.mark.parametrize("which", [0, 1], ids=["float", "int8"])
def test_a_linked_graph_and_its_note_add_up_to_the_run(which, tmp_path):
    stages = branches()
    pte = save(stages.programs[which], tmp_path / "m.pte")
    for trace in (stages.traces[which], ow.profile(pte, stages.args, runs=2)):
        view = ow.GraphView(stages.float)
        ow.link(ow.TimelineView(trace), view)
        layer = view._pane.layers["Time"]
        # The layer's values are medians, which do not add up. Its shares are of the total time.
        shares = layer.fields["Share of all runs"].values()
        placed = sum(float(share.removesuffix("%")) for share in shares) / 100
        assert placed + stated_share(layer.note) == pytest.approx(1, abs=6e-3)
        # A change of layout goes to the op that it is made for, though the export has no such op.
        kernels = trace.table().query("backend.notna() and node.notna()")
        assert placed > 0.95 * kernels.share.sum()
        assert "On no layer" in view.to_svg(tmp_path / "view.svg").read_text()
        assert "a device will differ" in layer.note


def test_a_layer_from_a_table_says_what_its_rows_without_a_node_hold():
    table, view = branches().traces[1].table("node"), ow.GraphView(branches().programs[1])
    view.add_layer("Time", table, column="p50_ms")
    off = table.share[table.node.isna()].sum()
    assert stated_share(view._pane.layers["Time"].note) == pytest.approx(off, abs=1e-3)


def test_what_cannot_be_profiled_is_explained():
    with pytest.raises(TypeError, match="result of to_executorch"):
        ow.profile(convnet().float)
    with pytest.raises(ValueError, match="runs must be a whole number from 1"):
        ow.profile(finish(convnet().float), runs=0)


def blob(*ops):
    nodes = [
        {"id": f"n{i}", "target": f"xnnpack.{kind}", "arguments": settings}
        for i, (kind, settings) in enumerate(ops)
    ]
    return ow.DecodedBlob(ow.Graph.from_dict({"nodes": nodes}))


# Each op, with the lists of kernels that XNNPACK may make of it.
_BECOMES = [
    (("conv2d", {"kernel": "[3, 3]"}), [["Convolution (NHWC) #1"]]),
    (("conv2d", {"kernel": "[1, 1]"}), [["Convolution (NHWC)"], ["Fully Connected (NC) GEMM #2"]]),
    (("fully_connected", {}), [["Fully Connected (NC)"]]),
    (("add", {"activation": "relu"}), [["Add (ND)"], ["Add (ND)", "Clamp (NC)"]]),
    (("static_reshape", {}), [["Static Reshape (NC)"], []]),
    (("static_constant_pad", {}), [["Constant Pad (ND)"], []]),
    (("gelu", {}), [["GELU (NC)"], ["Invalid Unary Op #1"]]),
]


@given(st.lists(st.tuples(st.sampled_from(_BECOMES), st.integers(0, 1)), max_size=25))
def test_a_kernel_gets_its_own_op_or_none(drawn):
    kernels = [
        (f"n{i}", k) for i, ((_, forms), pick) in enumerate(drawn) for k in forms[pick % len(forms)]
    ]
    decoded = blob(("convert", {}), *(op for (op, _), _ in drawn))
    found = align_kernels(decoded, [name for _, name in kernels])
    for (owner, name), placed in zip(kernels, found, strict=True):
        right = f"n{int(owner[1:]) + 1}"
        assert placed in ((right, None) if name.startswith(("Static", "Constant")) else (right,))


def test_a_kernel_that_two_ops_could_be_is_left_alone():
    linear = ("fully_connected", {})
    assert align_kernels(blob(linear, linear), ["Fully Connected (NC)"]) == [None]
    assert align_kernels(blob(linear), ["Novel (NC)", "Fully Connected (NC)"]) == [None, "n0"]


def test_the_kernels_of_another_blob_are_left_alone():
    decoded = blob(("conv2d", {"kernel": "[3, 3]"}), ("fully_connected", {}))
    assert align_kernels(decoded, ["Fully Connected (NC)"]) == [None]

"""Qualcomm's flow, on the real HTP compiler and simulator."""

import logging
from types import SimpleNamespace

import pandas as pd
import pytest
import torch

import observatory_widgets as ow
from tests.backends import qualcomm_flow as flow

pytestmark = pytest.mark.needs("qualcomm")

SKIP = ["aten.tanh.default"]
# A node of the export, the converted module's, QNN's tensor, and whether that is channels last.
TENSORS = [
    ("batch_norm", "conv2d", "aten_convolution_default@0", True),
    ("relu", "relu", "aten_relu_default@0", True),
    ("add", "add", "aten_add_tensor@0", True),
    ("max_pool2d", "max_pool2d", "aten_max_pool2d_with_indices_default@0", True),
    ("mul", "mul", "aten_mul_tensor@0", False),
    ("transpose", "transpose", "aten_permute_copy_default@0", False),
    ("linear", "linear", "aten_linear_default@0", False),
    ("layer_norm", "layer_norm", "aten_native_layer_norm_default@0", False),
    ("softmax", "softmax", "aten__softmax_default@0", False),
]


@pytest.fixture(scope="module")
def cube():
    """Captured, and lowered without the dump."""
    model, samples = flow.cube()
    with ow.Observatory(inputs=samples[:1]).capture() as obs:
        ep = torch.export.export(model, samples[0])
        converted = flow.quantize(ep, samples)
        finished = flow.lower(converted, samples[0], SKIP).to_executorch()
    return SimpleNamespace(
        obs=obs, ep=ep, converted=converted, finished=finished, sample=samples[0]
    )


@pytest.fixture(scope="module")
def dumped(cube, tmp_path_factory):
    """Lowered with the dump, and run by hand."""
    lowered = flow.lower(cube.converted, cube.sample, SKIP, dump_intermediate_outputs=True)
    finished = lowered.to_executorch()
    output, tensors, files = flow.run(finished.buffer, cube.sample, tmp_path_factory.mktemp("run"))
    values = flow.float_values(cube.ep, cube.sample)
    expected = {
        name: flow.sqnr(
            values[name], flow.decoded(tensors[tensor], cube.converted, twin, nhwc=nhwc)
        )
        for name, twin, tensor, nhwc in TENSORS
    }
    assert min(expected.values()) > 20  # The wrong layout gives about 0 dB.
    return SimpleNamespace(
        finished=finished, output=output, tensors=tensors, files=files, expected=expected
    )


def test_capture_has_each_stage_of_one_model(cube):
    assert [record.name for record in cube.obs] == [
        *("exported", "annotated", "calibrated", "quantized", "re-exported", "edge"),
        *("transformed edge", "QNN graph (partition 0)", "QNN graph (partition 1)"),
        *("delegated", "final program"),
    ]
    assert {record.reference.name for record in list(cube.obs)[1:]} == {"exported"}
    blocks = [block for record in cube.obs for shown in record.blocks.values() for block in shown]
    assert not [block for block in blocks if type(block).__name__ == "Failure"]


def test_capture_leaves_the_program_as_it_is(cube, tmp_path):
    plain = flow.lower(cube.converted, cube.sample, SKIP).to_executorch()
    ours, theirs = (flow.run(p.buffer, cube.sample, tmp_path) for p in (cube.finished, plain))
    assert torch.equal(ours[0], theirs[0])
    assert not ours[1]  # The copy that dumps was not put in its place.


def test_qnn_graph_has_tensor_names_layouts_and_scales(cube, dumped, tmp_path):
    first, second = (cube.obs[f"QNN graph (partition {i})"].graph for i in range(2))
    details = {node.id: dict(node.details) for node in first}
    names = {dict(node.details).get("QNN tensor") for node in (*first, *second)}
    assert names >= dumped.tensors.keys()
    assert details["x"]["QNN tensor"] == "input_0_x@0"
    assert details["aten_relu_default"]["QNN layout"] == "NHWC [1, 8, 8, 8]"
    assert sum(node.op == "permute_copy" for node in first) == 2
    assert "QNN layout" not in dict(second["aten_mul_tensor"].details)

    (add,) = (node for node in cube.converted.graph.nodes if node.name == "add")
    _, scale, zero, *_ = next(iter(add.users)).args
    found = first["aten_add_tensor"].outputs[0].quantization
    assert (found.dtype, found.scale[0], found.zero_point[0]) == ("uint8", scale, zero)
    assert details["aten_add_tensor"]["QNN encoding"].endswith(f"offset {-zero}")

    cube.obs.save(tmp_path / "run.zip")
    loaded = ow.load(tmp_path / "run.zip")["QNN graph (partition 0)"].graph
    assert {node.id: dict(node.details) for node in loaded} == details


def test_simulating_in_python_keeps_the_folded_quantizers(cube):
    scores = [
        cube.obs[name].data["accuracy"]["sqnr_db"]
        for name in ("quantized", "transformed edge", "delegated")
    ]
    assert scores == pytest.approx([scores[0]] * 3, abs=0.5)
    found = ow.diagnose(cube.ep, cube.obs["delegated"], cube.sample)
    assert "changed_result" not in set(found.findings.kind)


def test_casts_of_scales_are_no_ops_of_the_model(cube):
    assert "_to_copy" not in set(ow.delegation_table(cube.finished).op)


def test_an_etrecord_that_lost_its_quantizers_is_not_measured(cube, tmp_path):
    lowered = flow.lower(cube.converted, cube.sample, SKIP, generate_etrecord=True)
    lowered.to_executorch().get_etrecord().save(tmp_path / "run.etrecord")
    table = ow.accuracy_table([cube.ep, tmp_path / "run.etrecord"], cube.sample, trusted=True)
    expected = flow.sqnr(cube.ep.module()(*cube.sample), cube.converted(*cube.sample).detach())
    assert table.sqnr_db["edge"] == pytest.approx(expected, abs=0.01)
    assert pd.isna(table.sqnr_db["edge_after_transform"])
    assert "lost its activation quantizers" in table.note["edge_after_transform"]


def test_nor_is_one_that_holds_only_the_transformed_program(cube, tmp_path):
    from executorch.devtools.etrecord._etrecord import ETRecord

    record = ETRecord()
    record.add_edge_dialect_program(cube.obs["transformed edge"].artifact)
    record.add_executorch_program(cube.finished)
    record.save(tmp_path / "run.etrecord")
    with pytest.raises(ValueError, match="lost its activation quantizers"):
        ow.layer_table(cube.ep, tmp_path / "run.etrecord", cube.sample, trusted=True)


def test_accuracy_is_the_simulators_and_says_so(cube, dumped):
    row = ow.accuracy_table([cube.ep, dumped.finished], cube.sample).iloc[-1]
    assert row.executed_on == "simulator"
    assert "HTP simulator" in row.note
    assert row.sqnr_db == pytest.approx(flow.sqnr(cube.ep.module()(*cube.sample), dumped.output))


def test_without_the_libraries_accuracy_names_the_install_step(cube, monkeypatch, tmp_path):
    monkeypatch.setenv("QNN_SDK_ROOT", str(tmp_path))
    monkeypatch.setenv("LD_LIBRARY_PATH", "")
    row = ow.accuracy_table([cube.ep, cube.finished], cube.sample).iloc[-1]
    assert row.executed_on == "simulation"
    assert "QNN_SDK_ROOT" in row.note


@pytest.mark.parametrize("source", ["dump", "copy", "recording"])
def test_layers_agree_with_the_dump_read_by_hand(cube, dumped, source):
    files = dict(zip(("etdump", "debug_buffer"), dumped.files, strict=True))
    program, level = (
        cube.finished if source == "copy" else dumped.finished,
        logging.root.manager.disable,
    )
    table = ow.runtime_layer_table(
        cube.ep, program, cube.sample, **(files if source == "recording" else {})
    )
    found = table.set_index("node").sqnr_db
    assert found[list(dumped.expected)].to_dict() == pytest.approx(dumped.expected, abs=0.01)
    assert found[["getitem", "getitem_1", "sub", "tanh"]].min() > 20
    assert table.attrs["executed_on"] == ("device" if source == "recording" else "simulator")
    assert ("compiled again" in " ".join(table.attrs["notes"])) == (source == "copy")
    assert ("same_outputs" in table.attrs) == (source == "copy")
    assert logging.root.manager.disable == level


def test_the_lens_has_the_simulators_layers(cube, dumped):
    data = cube.obs["final program"].data["layer_accuracy"]
    found = {row["reference_node"]: row["sqnr_db"] for row in data["layers"]}
    assert data["executed_on"] == "simulator"
    assert {name: found[name] for name in dumped.expected} == pytest.approx(
        dumped.expected, abs=0.02
    )


def test_a_quantized_reference_is_compared_after_its_quantizers(cube):
    table = ow.runtime_layer_table(cube.converted, cube.finished, cube.sample).set_index("node")
    assert table.note["max_pool2d"] == "measured after its quantizer"
    assert table.local_sqnr_db["flatten"] == 100


def test_a_recording_without_the_dump_says_what_to_set(cube, tmp_path):
    etdump, buffer = flow.run(cube.finished.buffer, cube.sample, tmp_path)[2]
    table = ow.runtime_layer_table(
        cube.ep, cube.finished, cube.sample, etdump=etdump, debug_buffer=buffer
    ).set_index("node")
    assert pd.isna(table.sqnr_db["relu"])
    assert "dump_intermediate_outputs=True" in table.note["relu"]
    assert table.sqnr_db["softmax"] > 20


def test_a_file_has_no_scales_so_nothing_inside_is_guessed(cube, dumped, tmp_path):
    (tmp_path / "model.pte").write_bytes(dumped.finished.buffer)
    table = ow.runtime_layer_table(cube.ep, tmp_path / "model.pte", cube.sample).set_index("node")
    assert pd.isna(table.sqnr_db["relu"])
    assert "inside its delegates" in table.note["relu"]
    assert "no values from inside" in " ".join(table.attrs["notes"])


def test_a_float16_program_has_layers_too():
    model, samples = flow.cube()
    finished = flow.lower(model, samples[0], fp16=True).to_executorch()
    table = ow.runtime_layer_table(torch.export.export(model, samples[0]), finished, samples[0])
    assert table.set_index("node").sqnr_db[[name for name, *_ in TENSORS]].min() > 35


def test_without_the_root_nothing_is_compiled_so_nothing_is_downloaded(cube, monkeypatch):
    started = []
    lifecycle = "executorch.backends.qualcomm.utils.qnn_manager_lifecycle"
    monkeypatch.setattr(f"{lifecycle}.setup_qnn_sdk", lambda: started.append(True))
    monkeypatch.delenv("QNN_SDK_ROOT")
    table = ow.runtime_layer_table(cube.ep, cube.finished, cube.sample).set_index("node")
    assert not started
    assert "set QNN_SDK_ROOT" in table.note["relu"]


def test_an_op_whose_second_result_qnn_forgets_is_simulated():
    class Largest(torch.nn.Module):
        def forward(self, x):
            return (x * x).max(1).values

    sample = (torch.linspace(-2, 1, 32).reshape(4, 8),)
    ep = torch.export.export(Largest(), sample)
    converted = flow.quantize(ep, [sample])
    table = ow.accuracy_table([ep, flow.lower(converted, sample)], sample)
    expected = flow.sqnr(Largest()(*sample), converted(*sample))
    assert table.sqnr_db.iloc[-1] == pytest.approx(expected, abs=0.01)


def test_reasons_are_on_the_very_node():
    from executorch.backends.qualcomm.serialization.qc_schema import QcomChipset
    from executorch.backends.qualcomm.utils import utils as qnn

    class Mixed(torch.nn.Module):
        def forward(self, x):
            return (x * x).sin().erf() * x

    specs = qnn.generate_qnn_executorch_compiler_spec(
        QcomChipset.SM8650, qnn.generate_htp_compiler_spec(use_fp16=True)
    )
    with ow.partition_reasons():
        lowered = qnn.to_edge_transform_and_lower_to_qnn(
            Mixed(), (torch.ones(2, 4),), specs, skip_node_id_set={"aten_mul_tensor"}
        )
    table = ow.delegation_table(lowered).set_index("node")
    assert "skip_node_id_set" in table.reason["aten_mul_tensor"]
    assert "no QNN builder" in table.reason["aten_erf_default"]
    assert "QnnBackend" in set(table.backend[table.op == "mul"])


def test_a_profile_has_cycles_for_each_op_and_no_time(cube):
    trace = ow.profile(cube.finished, cube.sample, runs=2, warmup=0)
    table = trace.table()
    assert not [column for column in (*table, *trace.runs()) if column.endswith("ms")]
    assert set(table.module[table.op == "convolution"]) == {"first", "second"}
    assert table.total_cycles.sum() == trace.runs().cycles.sum() > 0
    assert table.node[table.op == "quantize_per_tensor"].isna().tolist() == [True] * 3
    assert "HTP simulator" in trace.notes[0]
    assert any("outside the delegates" in note for note in trace.notes)
    free = (table.node.notna() & table.total_cycles.eq(0)).sum()
    assert any(note.startswith(f"Ops with 0 cycles: {free}.") for note in trace.notes)
    assert ow.TimelineView(trace).unit == "cycles"

    record = cube.obs["final program"]
    assert "p50_ms" not in record.data["latency"]
    assert not [block for block in record.blocks["latency"] if isinstance(block, ow.Headline)]


def test_a_program_that_dumps_can_be_profiled(cube, dumped):
    trace = ow.profile(dumped.finished, cube.sample, runs=1, warmup=0)
    assert trace.runs().cycles[0] > 0
    assert any("logs its tensors" in note for note in trace.notes)


def test_a_recorded_profile_keeps_cycles_and_time_apart(cube, tmp_path):
    from executorch.devtools.etdump.serialize import deserialize_from_etdump_flatcc

    finished = flow.lower(cube.converted, cube.sample, profile_level=2).to_executorch()
    etdump = flow.run(finished.buffer, cube.sample, tmp_path)[2][0]
    blocks = deserialize_from_etdump_flatcc(etdump.read_bytes()).run_data
    events = [e.profile_event for block in blocks for e in block.events if e.profile_event]
    counts = {
        e.delegate_debug_id_str.split(":")[0]: e.end_time
        for e in events
        if ":OpId" in (e.delegate_debug_id_str or "")
    }
    table = ow.load_trace(etdump, finished).table().set_index("name")
    assert table.total_cycles[list(counts)].to_dict() == counts
    assert table.total_ms[list(counts)].isna().all()
    assert table.module["aten_linear_default"] == "linear"


@pytest.mark.filterwarnings("ignore:Mutation on a buffer")
def test_a_buffer_inside_the_delegate_is_carried_and_pointed_out():
    class Total(torch.nn.Module):
        def __init__(self):
            super().__init__()
            self.register_buffer("total", torch.zeros(1, 8))

        def forward(self, x):
            return self.total.add_(x).relu() + x

    x = torch.ones(1, 8)
    ep, lowered = torch.export.export(Total(), (x,)), flow.lower(Total(), (x,), fp16=True)
    stages = [ep, ow.Record("lowered", lowered), lowered.to_executorch()]
    table = ow.accuracy_table(stages, ow.Calls([x, x]))
    assert table.max_abs_err["lowered"] == 0
    assert "buffer total is kept inside a delegate" in table.note["runtime"]

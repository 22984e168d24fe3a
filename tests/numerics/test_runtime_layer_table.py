import pytest
import torch
from torch import nn

import observatory_widgets as ow
from examples.pretrained import XnnpackPartitioner, lower
from tests import oracle
from tests.cases import models
from tests.cases.pipeline import Net, Pipeline, edge, export_function
from tests.runtime.programs import convnet, counter, finish, record, run, save, two_methods


def tap(reference, candidate, inputs=None, **options):
    options = options if "lower" in options else {"partitioner": XnnpackPartitioner(), **options}
    return ow.runtime_layer_table(reference, candidate, inputs, **options)


def test_values_inside_a_quantized_delegate(tmp_path):
    stages = convnet()
    code, state = stages.quantized.graph_module.code, torch.get_rng_state()
    path = save(stages.program, tmp_path / "net.pte")
    table = tap(stages.float, stages.quantized, stages.samples, program=path)
    assert stages.quantized.graph_module.code == code
    assert torch.equal(torch.get_rng_state(), state)
    simulated = ow.layer_table(stages.float, stages.quantized, stages.samples)
    assert list(table.columns) == list(simulated.columns)
    assert list(table.node) == list(simulated.node)
    assert [table.attrs[k] for k in ("same_partitions", "same_outputs")] == [True, True]
    assert table.attrs["executed_on"] == "runtime"

    rows, simulated = table.set_index("node"), simulated.set_index("node")
    for node in ("relu_", "conv2d_1"):
        assert rows.sqnr_db[node] == pytest.approx(simulated.sqnr_db[node], abs=0.2)
    assert rows.sqnr_db["conv2d"] == rows.sqnr_db["relu_"]
    assert rows.note["conv2d"] == "measured after batch_norm and relu_"
    assert rows.note["flatten"] == "not tapped: it only moves or casts values"
    with torch.no_grad():
        expected = [stages.module(*sample) for sample in stages.samples]
    outputs = [run(stages.program, sample)[0] for sample in stages.samples]
    assert rows.sqnr_db["linear"] == pytest.approx(oracle.sqnr(expected, outputs))


def test_the_local_error_is_from_the_runtimes_own_inputs():
    torch.manual_seed(0)
    nets = [nn.Sequential(nn.Linear(4, 4), nn.Linear(4, 4)).requires_grad_(False) for _ in "ab"]
    nets[1][1], x = nets[0][1], torch.randn(8, 4)
    reference, candidate = (torch.export.export(net, (x,)) for net in nets)
    table = tap(reference, candidate, partitioner={"forward": [XnnpackPartitioner()]})
    first = oracle.sqnr([nets[0][0](x)], [nets[1][0](x)])
    assert list(table.local_sqnr_db) == pytest.approx([first, 100], abs=1e-3)
    assert table.sqnr_db[1] == pytest.approx(oracle.sqnr([nets[0](x)], [nets[1](x)]), abs=1e-3)


def copied_and_overwritten():
    net = Net(
        lambda s, x: s.drop(s.b(s.a(x).cumsum_(0).clone())),
        a=nn.Linear(4, 4),
        b=nn.Linear(4, 4),
        drop=nn.Dropout(),
    )
    return net.eval(), (torch.randn(3, 4),), {}


@pytest.mark.parametrize(
    ("case", "measured"),
    [(models.multi_output_ops, 6), (models.dynamic_batch, 2), (copied_and_overwritten, 5)],
)
def test_a_float_runtime_that_is_right_reads_so(case, measured):
    stages = Pipeline(*case())
    table = tap(stages.float, stages.float.module())
    assert list(table.sqnr_db.dropna()) == list(table.local_sqnr_db.dropna()) == [100] * measured
    assert all(table.note[table.sqnr_db.isna()])
    assert table.attrs["same_outputs"]


def test_the_write_back_of_an_input_is_no_change_of_partitions():
    ep = export_function(lambda x, y: y.add_(x).sigmoid(), torch.ones(2), torch.ones(2))
    assert tap(ep, ep).attrs["same_partitions"]


def test_it_says_when_tapping_changes_the_program():
    ep = export_function(lambda x: x.sigmoid().tanh(), torch.randn(4))
    other = export_function(lambda x: x.sigmoid().cumsum(0), torch.randn(4))
    table = tap(
        ep, ep, lower=lambda p: lower(p if len(p.graph_signature.user_outputs) > 1 else other)
    )
    assert [table.attrs[k] for k in ("same_partitions", "same_outputs")] == [False, False]
    assert "Tapping changed the partitions: 1 ops joined the delegates (cumsum)" in repr(table)
    assert "Tapping changed the final output" in repr(table)


def test_a_failure_that_tapping_caused_is_not_laid_on_the_program():
    ep = export_function(torch.sigmoid, torch.rand(2))
    broken = edge(export_function(torch.lgamma, torch.rand(2)))
    with pytest.raises(RuntimeError, match=r"no kernel aten::lgamma.*the program itself runs"):
        tap(ep, ep, lower=lambda _: broken, program=finish(ep))


@pytest.mark.since("1.5")
def test_results_of_one_shape_are_paired_by_position(tmp_path):
    eps, program, _ = two_methods()
    samples = [(torch.randn(3, 6),) for _ in range(2)]
    files = record(program, samples, tmp_path, "heads")
    path = save(program, tmp_path / "two.pte")
    for candidate, source in ((program, {}), (program, files), (path, files)):
        table = ow.runtime_layer_table(eps["heads"], candidate, samples, method="heads", **source)
        assert dict(zip(table.module, table.sqnr_db, strict=True)) == dict.fromkeys(
            [*"abc", ""], 100
        )
        assert table.attrs["executed_on"] == ("device" if source else "runtime")
        assert table.attrs["notes"] == []


@pytest.mark.since("1.5")
def test_a_dump_has_no_values_from_inside_a_delegate():
    stages = convnet()
    *inner, last = ow.runtime_layer_table(stages.float, stages.program).itertuples()
    assert "inside a delegate" in inner[-3].note
    assert all(row.sqnr_db != row.sqnr_db for row in inner)
    assert last.sqnr_db == ow.accuracy_table([stages.float, stages.program]).sqnr_db["runtime"]
    assert last.note == "the local error includes 4 earlier ops"


@pytest.mark.since("1.5")
def test_a_dump_of_several_runs_may_have_carried_state(tmp_path):
    program, samples = finish(counter(0.0)), [(torch.ones(2),)] * 2
    for count in (1, 2):
        files = record(program, samples[:count], tmp_path)
        table = ow.runtime_layer_table(counter(0.0), program, samples[:count], **files)
        assert ("changes its buffer total" in repr(table)) == (count == 2)


def test_an_output_that_the_runtime_cannot_log_is_explained():
    ep = export_function(lambda x: (x.sigmoid(), None), torch.ones(2))
    with pytest.raises(RuntimeError, match=r"returns None.*partitioner="):
        ow.runtime_layer_table(ep, finish(ep))


@pytest.mark.since("1.5")
def test_a_dtype_that_the_runtime_cannot_log_is_explained():
    ep = export_function(torch.sigmoid, torch.ones(2).half())
    with pytest.raises(RuntimeError, match=r"cannot log .* float16.*partitioner="):
        ow.runtime_layer_table(ep, finish(ep))


@pytest.mark.since("1.5")
def test_a_dump_that_does_not_fit_is_refused(tmp_path):
    stages = convnet()
    files = record(stages.program, stages.samples[:1], tmp_path)

    def refused(problem, inputs=stages.samples[0], **changed):
        with pytest.raises(ValueError, match=problem):
            ow.runtime_layer_table(stages.float, stages.program, inputs, **files | changed)

    refused("had another .* than sample 0", stages.samples[1])
    refused("1 runs, and none for sample 1", stages.samples)
    refused("debug.bin is not an ETDump", etdump=files["debug_buffer"])
    refused("both etdump= and debug_buffer=", debug_buffer=None)
    whole, bad = files["etdump"].read_bytes(), tmp_path / "bad"
    for content, problem in (
        (b"", "empty"),
        (whole[:99], "cut short"),
        (whole[:12] + b"\x7f" * len(whole), "damaged"),
    ):
        bad.write_bytes(content)
        refused(f"bad is .*{problem}", etdump=bad)
    bad.write_bytes(bytes(40))
    refused("bad has 40 bytes", debug_buffer=bad)
    files = record(two_methods()[1], [(torch.ones(3, 6),)], tmp_path, "heads")
    refused("not from a run of 'runtime'")


def test_a_candidate_that_cannot_be_tapped_is_explained():
    stages = convnet()
    with pytest.raises(ValueError, match="partitioner=XnnpackPartitioner"):
        ow.runtime_layer_table(stages.float, stages.quantized)
    with pytest.raises(TypeError, match="takes an instance"):
        tap(stages.float, stages.quantized, partitioner=XnnpackPartitioner)
    ep = export_function(torch.sigmoid, torch.ones(2))
    for late in (edge(ep), finish(ep)):
        with pytest.raises(TypeError, match="past the point where taps can be added"):
            tap(ep, late)


@pytest.mark.since("1.5")
def test_a_quantizer_is_not_held_against_the_float_value_before_it(tmp_path):
    torch.manual_seed(0)
    net = nn.Sequential(nn.LayerNorm(8), nn.Linear(8, 8), nn.LayerNorm(8)).eval()
    quantized = Pipeline(net, (torch.randn(4, 8),)).quantized
    table = ow.runtime_layer_table(quantized, save(finish(quantized), tmp_path / "net.pte"))
    assert table.sqnr_db.count() >= 2
    assert table.sqnr_db.min() == table.local_sqnr_db.min() == 100

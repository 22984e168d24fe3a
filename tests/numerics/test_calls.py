"""Samples that are several calls, on a model so small that every number can be worked out."""

import copy
import math
from concurrent.futures import ThreadPoolExecutor

import pandas as pd
import pytest
import torch
from executorch.exir import ExecutorchBackendConfig, to_edge
from executorch.exir.passes import MemoryPlanningPass
from torch.utils.data import DataLoader

import observatory_widgets as ow
from observatory_widgets._observatory.capture.device_records import DeviceRecorder

pytestmark = pytest.mark.filterwarnings("ignore:Mutation on a buffer")


class Adder(torch.nn.Module):
    """`add` sums into a buffer, and `read` only looks at it."""

    def __init__(self, gain: float, method: str = "add", path: str = "total") -> None:
        super().__init__()
        self.gain, self.method, self.path = gain, method, path
        self.register_buffer(path, torch.zeros(1, 3))

    def forward(self, x):
        total = getattr(self, self.path)
        if self.method == "add":
            total.add_(x * self.gain)
        return total * 2 + x


def methods(gain):
    return {m: torch.export.export(Adder(gain, m), (torch.ones(1, 3),)) for m in ("add", "read")}


def finish(programs, *, share):
    planning = MemoryPlanningPass(share_mutable_buffers=share)
    return to_edge(programs).to_executorch(ExecutorchBackendConfig(memory_planning_pass=planning))


def call(value, method=None, label=None):
    return ow.Sample(torch.full((1, 3), float(value)), method=method, label=label)


# With a gain of 1.5 for 1, the total is off by half of what was added, and the output by all of it.
SAMPLES = [
    ow.Calls([call(1, "add"), call(9, "read"), call(2, "add"), call(9, "read")]),
    ow.Calls([call(4, "add"), call(9, "read")]),
]
ERRORS = [1, 1, 3, 3, 4, 4]


@pytest.fixture(scope="module")
def right():
    return methods(1.0)


@pytest.fixture(scope="module")
def wrong():
    return methods(1.5)


@pytest.fixture(scope="module")
def finished(wrong):
    return finish(wrong, share=True)


def test_state_passes_between_methods_in_every_kind_of_stage(right, wrong, finished, tmp_path):
    (path := tmp_path / "model.pte").write_bytes(finished.buffer)
    for name, program in wrong.items():
        torch.export.save(program, tmp_path / f"{name}.pt2")
    stages = {
        "right": right,
        "exported": wrong,
        "modules": {name: program.module() for name, program in wrong.items()},
        "functional": {name: program.run_decompositions() for name, program in wrong.items()},
        "saved": {name: tmp_path / f"{name}.pt2" for name in wrong},
        "edge": to_edge(wrong),
        "runtime": finished,
        "file": path,
    }
    table = ow.accuracy_table(stages, SAMPLES, per_sample=True, per_call=True, trusted=True)
    for name in list(stages)[1:]:
        assert table.loc[name].max_abs_err.tolist() == ERRORS, name
    assert table.loc["file"].method.tolist() == ["add", "read"] * 3
    assert set(table.loc["file"].executed_on) == {"runtime"}
    assert not any(buffer.any() for program in wrong.values() for buffer in program.buffers())


def test_a_sample_is_scored_as_a_whole(right, wrong):
    row = ow.accuracy_table([right, wrong], SAMPLES).iloc[1]
    assert row.mse == pytest.approx(sum(error**2 for error in ERRORS) / 6)
    assert (row.mse_min, row.mse_max, row.mse_worst_sample) == (5, 16, 1)


def test_method_picks_the_calls_to_measure(right, wrong):
    table = ow.accuracy_table([right, wrong], SAMPLES, method="read", per_call=True)
    assert table.loc["float #2"].max_abs_err.to_dict() == {1: 4, 3: 3}
    assert "Calls of 'add' were not measured" in table.attrs["notes"][0]


def test_a_program_without_methods_serves_every_call(right, wrong):
    table = ow.accuracy_table([right["add"], wrong["add"]], SAMPLES[1], per_call=True)
    assert table.loc["float #2"].max_abs_err.tolist() == [4, 13]


def test_methods_that_do_not_share_their_buffers_give_no_number(right, wrong):
    apart = finish(wrong, share=False)
    with pytest.raises(RuntimeError, match=r"do not share their buffers.*share_mutable_buffers"):
        ow.accuracy_table([right, apart], SAMPLES)
    alone = ow.Calls([call(1, "add"), call(2, "add")])
    assert ow.accuracy_table([right, apart], alone).max_abs_err.iloc[1] == 3
    summary = ow.diagnose(right, apart, SAMPLES, method="add").summary
    assert summary.startswith("Not measured in the runtime")
    assert "do not share" in summary


def test_buffers_under_other_paths_are_pointed_out(right):
    other = torch.export.export(Adder(1.0, path="sum"), (torch.ones(1, 3),))
    table = ow.accuracy_table([{"add": right["add"], "read": other}], SAMPLES)
    assert "no buffer in common" in table.note.iloc[0]


def test_a_buffer_that_a_method_only_reads_is_no_constant(right, wrong):
    table = ow.layer_table(right, wrong, SAMPLES, method="read").set_index("op")
    assert table.max_abs_err["mul"] == 4
    assert table.local_sqnr_db["mul"] == 100


def test_a_fault_is_not_blamed_on_the_method_that_reads_its_result(right, wrong):
    reader = ow.diagnose(right, wrong, SAMPLES, method="read")
    assert reader.sqnr_db < 30
    assert "changed_result" not in set(reader.findings.kind)
    assert any("100.0 dB from those" in note for note in reader.findings.attrs["notes"])
    writer = ow.diagnose(right, wrong, SAMPLES, method="add").findings
    assert (writer.kind[0], writer.node[0]) == ("changed_result", "mul")


def test_recorded_outputs_hold_every_call(right):
    device = ow.Recorded("device", [tuple(torch.full((1, 3), v) for v in (13.0, 19.0))])
    table = ow.accuracy_table([right, device], SAMPLES[1], per_call=True)
    assert table.loc["device"].max_abs_err.tolist() == [1, 2]
    with pytest.raises(ValueError, match="every call"):
        ow.accuracy_table([right, ow.Recorded("device", [torch.ones(1, 3)])], SAMPLES[1])


def test_a_device_runs_its_samples_on_one_load(right, tmp_path):
    obs = ow.Observatory(lenses=["accuracy"])
    obs.collect("float", right["add"])
    obs.collect("finished", to_edge(right["add"]).to_executorch())
    files = [[tmp_path / "first"], [tmp_path / "second"]]
    for (path,), value in zip(files, (3.0, 8.0), strict=True):
        torch.full((1, 3), value).numpy().tofile(path)
    inputs = [call(1).args, call(2).args]
    records = DeviceRecorder(obs._collector)
    device = records.collect_outputs("device", files, program=obs["finished"], inputs=inputs)
    assert device.data["accuracy"]["max_abs_err"] == 0


@pytest.mark.parametrize("method", [None, "read"])
def test_labels_have_an_entry_for_each_call(right, method):
    inputs = torch.eye(3)[:, None] * torch.tensor([1.0, 9, 1])[:, None, None]
    sample = ow.Calls(map(lambda x, m: ow.Sample(x, method=m), inputs, ["add", "read", "add"]))
    with ThreadPoolExecutor(1) as pool:
        for executor in (None, pool):
            options = {"method": method, "per_call": True, "executor": executor}
            table = ow.accuracy_table([right], sample, labels=[0, 1, 0], **options)
            assert table.masked_token_accuracy.tolist() == ([1] if method else [1, 1, 0])


def test_the_runtime_times_one_method_after_the_others(finished):
    trace = ow.profile(finished, SAMPLES, method="read", runs=5, warmup=1)
    assert len(trace.runs()) == 5
    assert not any("copy_" in name for name in trace.table().name)  # Only `add` has one.


def test_a_tapped_method_runs_after_the_others(right, wrong):
    table = ow.runtime_layer_table(right, wrong, SAMPLES, lower=to_edge, method="add")
    assert table.max_abs_err.tolist() == [2, 2, 4, 4]
    assert table.attrs["same_outputs"]


class Cache(torch.nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.seen = torch.nn.Buffer(torch.zeros(8))

    def forward(self, values, positions):
        self.seen[positions] = values.exp()
        return self.seen.sin()


def test_a_cache_with_a_dynamic_length_can_be_tapped():
    calls = [(torch.ones(3), torch.arange(3)), (torch.ones(2), torch.arange(3, 5))]
    length = {0: torch.export.Dim("length", max=7)}
    ep = torch.export.export(Cache(), calls[0], dynamic_shapes=(length, length))
    table = ow.runtime_layer_table(ep, ep, ow.Calls(calls), lower=to_edge).set_index("op")
    assert (table.sqnr_db[["exp", "index_put_", "sin"]] > 80).all()


def test_an_observatory_measures_each_method_on_its_calls(right, wrong, finished):
    obs = ow.Observatory(inputs=SAMPLES, lenses=["accuracy"])
    for name, stage in {"right": right, "wrong": wrong, "runtime": finished}.items():
        obs.collect(name, stage)
    for name in ("wrong (add)", "wrong (read)", "runtime (read)"):
        assert obs[name].data["accuracy"]["mse"] == pytest.approx(26 / 3)


def test_a_method_that_changed_after_recording_is_refused(right):
    programs = copy.deepcopy(right)
    record = ow.Record("float", programs, method="read")
    (node, *_) = programs["add"].graph.find_nodes(
        op="call_function", target=torch.ops.aten.mul.Tensor
    )
    node.target = torch.ops.aten.div.Tensor
    with pytest.raises(ValueError, match="has changed since"):
        ow.accuracy_table([record], SAMPLES)


@pytest.mark.parametrize(
    ("inputs", "options", "message"),
    [
        (ow.Calls([call(1, "sum")]), {}, r"'sum', and stage 'float' has only \['add', 'read'\]"),
        (ow.Calls([call(1)]), {}, "several methods"),
        (call(1, "add"), {"method": "read"}, "No call is of the method 'read'"),
        (ow.Calls([call(1, "add"), torch.ones(2)]), {"method": "add"}, "Sample 0, call 1, does"),
        (tuple(SAMPLES), {}, "put several in a list"),
    ],
)
def test_samples_that_do_not_fit(right, inputs, options, message):
    with pytest.raises((TypeError, ValueError), match=message):
        ow.accuracy_table([right], inputs, **options)


@pytest.mark.parametrize("calls", [[], torch.ones(2), ["text"], [SAMPLES[0]], call(1)])
def test_what_is_no_list_of_calls(calls):
    with pytest.raises((TypeError, ValueError), match="Call"):
        ow.Calls(calls)


class Same(torch.nn.Module):
    def forward(self, x):
        return x + 0


def scores(reference, logits, labels=None) -> pd.Series:
    stage = torch.export.export(Same(), (reference,))
    sample = ow.Sample(reference, label=labels)
    return ow.accuracy_table([stage, ow.Recorded("device", logits)], sample, logits=0).iloc[1]


def test_divergence_and_perplexity_of_a_large_vocabulary():
    generator = torch.Generator().manual_seed(0)
    reference, noise = torch.randn(2, 2, 7, 60_000, generator=generator)
    logits, labels = 3 * reference + noise, torch.randint(60_000, (2, 7), generator=generator)
    labels[0, :3] = -100
    row = scores(reference, logits, labels)
    p, q = (each.double().flatten(0, 1).log_softmax(-1) for each in (reference, logits))
    divergence = torch.nn.functional.kl_div(q, p, reduction="batchmean", log_target=True)
    assert row.kl_divergence == pytest.approx(float(divergence))
    loss = torch.nn.functional.cross_entropy(logits.double().flatten(0, 1), labels.flatten())
    assert row.perplexity == pytest.approx(math.exp(loss))


def test_masked_and_broken_logits():
    masked, labels = torch.tensor([[[0.0, 0.0, -math.inf]]]), torch.tensor([[0]])
    row = scores(masked, torch.zeros(1, 1, 3), labels)
    assert (row.kl_divergence, row.perplexity) == pytest.approx((math.log(1.5), 3))
    assert scores(torch.zeros(1, 1, 3), masked).kl_divergence == math.inf
    row = scores(masked, torch.full((1, 1, 3), math.nan), labels)
    assert (row.kl_divergence, row.perplexity) == (math.inf, math.inf)


def test_probabilities_get_no_second_softmax():
    row = scores(torch.tensor([[[1.0, 0]]]), torch.tensor([[[0.25, 0.75]]]), torch.tensor([[0]]))
    assert (row.kl_divergence, row.perplexity) == pytest.approx((math.log(4), 4))


def outputs_by_step(dbg):
    last, seen = dbg._session.source.tensor_map.graph.nodes[-1].inputs[-1], []
    while dbg.status != "finished":
        dbg.next_step()
        seen += [dbg.tensor(last)[0, 0].item()] * (dbg.step == len(seen))
    return seen


@pytest.mark.parametrize(
    "form", [list, iter, lambda s: DataLoader(s, None, collate_fn=lambda x: x)]
)
@pytest.mark.parametrize(("method", "expected"), [("add", [3, 8, 12]), ("read", [11, 15, 17])])
def test_the_debugger_makes_a_step_of_each_call(right, form, method, expected):
    dbg = ow.Debugger(right, form(SAMPLES), method=method)
    assert outputs_by_step(dbg) == expected
    dbg.restart()
    assert outputs_by_step(dbg) == expected
    assert f"each call of {method!r} is a step" in dbg.notes[0]
    assert not any(buffer.any() for program in right.values() for buffer in program.buffers())


def test_the_debugger_carries_state_in_its_reference_and_its_dump(right, wrong, tmp_path):
    functional = {name: program.run_decompositions() for name, program in wrong.items()}
    dbg = ow.Debugger(functional, SAMPLES, reference=right, method="read")
    dbg.next_node()
    stored = ow.Debugger.open(dbg.dump(tmp_path))
    for each in (dbg, stored):
        each.watch("diverged", "mul", sqnr_lt=50)
        # Half as much again in the total is an error of half the signal.
        assert each.run(stop_on_hit=False).actual.tolist() == pytest.approx([6.02] * 3, abs=0.01)
    assert [stored.tensor("mul", step)[0, 0] for step in range(3)] == [3, 9, 12]


def test_the_debugger_needs_a_call_of_its_method(right):
    assert outputs_by_step(ow.Debugger(right["add"], SAMPLES[1])) == [12, 35]
    with pytest.raises(ValueError, match="No call is of the method 'read'"):
        ow.Debugger(right, call(1, "add"), method="read")


def test_the_debugger_gets_past_a_call_that_raises():
    ep = torch.export.export(torch.nn.Embedding(2, 3), (torch.tensor([0]),))
    dbg = ow.Debugger(ep, [ow.Calls([torch.tensor([5]), torch.tensor([0])]), torch.tensor([1])])
    for where in ("In step 0", "Before step 1, in call 0"):
        with pytest.raises(RuntimeError, match=where):
            dbg.run()
    dbg.run()
    assert (dbg.status, dbg.step) == ("finished", 2)

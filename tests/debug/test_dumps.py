"""Dumps: several ranks and graphs, files that are cut short or damaged, and ETDumps."""

import errno
import json
import math
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from safetensors.torch import load_file

import observatory_widgets as ow
from observatory_widgets._debug.dumps import format as dump_format
from tests.cases.pipeline import edge, export_function
from tests.debug.small import logarithm, mlp, rows, values_of
from tests.runtime import programs

HERE = Path(__file__).parent
PART = "quantized/rank-0"


@pytest.fixture
def dump(tmp_path):
    return shutil.copytree(HERE / "dump_v1", tmp_path / "dump")


def look_at_everything(folder):
    dbg = ow.Debugger.open(folder)
    for condition in ("nonfinite", "saturated", "diverged", "unchanged"):
        dbg.watch(condition)
    dbg.watch("too_large", max_gt=2)
    hits = dbg.run(stop_on_hit=False)
    for node in dbg._session.graph:
        dbg._session.around(node.id)
    return hits


def test_version_1_still_opens():
    """`log(x)` with x quantized to halves from -2 to 1.5, on [1, 0.5] and then [-1, 9]."""
    hits = look_at_everything(HERE / "dump_v1")
    assert rows(hits[hits.condition == "nonfinite"], "step", "origin") == [(1, "log")]
    assert rows(hits[hits.condition == "saturated"], "step", "actual") == [(1, 0.5)]
    assert ow.Debugger.open(HERE / "dump_v1").tensor("quantize_per_tensor", 1).tolist() == [-2, 3]
    assert ow.Debugger.open(HERE / "dump_v1").watchpoints.empty


def test_the_files_are_plain_safetensors_with_steady_weights_once(tmp_path):
    ep, samples = logarithm()
    dbg = ow.Debugger(ep, samples)
    dbg.run_to("log")
    part = dbg.dump(tmp_path, steps=2) / "float/rank-0"
    assert (dbg.step, dbg.node) == (0, "log")
    first, second = (load_file(path) for path in sorted(part.glob("*.safetensors")))
    assert (torch.equal(second["x"], samples[1]), "p_fc_bias" in second) == (True, False)
    assert torch.equal(first["p_fc_bias"], ep.state_dict["fc.bias"])
    assert str(HERE) not in (part / "graph.json").read_text()
    assert len({path.stat().st_mode for path in part.iterdir()}) == 1

    opened = ow.Debugger.open(tmp_path)
    opened.tensor("p_fc_bias", 1).zero_()
    assert torch.equal(opened.tensor("p_fc_bias", 1), first["p_fc_bias"])
    with pytest.raises(LookupError, match="steps 0 to 1"):
        opened.tensor("x", 2)


@pytest.mark.skipif(sys.platform != "linux", reason="It reads /proc.")
def test_a_slice_does_not_load_its_tensor(tmp_path):
    def resident():
        return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")

    ep = export_function(lambda x: x.expand(4096, 4096), torch.arange(4096.0))
    dbg = ow.Debugger.open(ow.Debugger(ep).dump(tmp_path))
    before, tensor = resident(), dbg.tensor("expand")
    assert tensor[-1, 5:7].tolist() == [5, 6]
    assert resident() - before < tensor.nbytes / 4


def test_an_earlier_dump_is_replaced_only_on_request(tmp_path):
    ep, samples = logarithm()
    old = ow.Debugger.open(ow.Debugger(ep, samples).dump(tmp_path))
    (mine := tmp_path / "float/rank-0/notes.txt").write_text("mine")
    dbg = ow.Debugger(ep, samples[1])
    with pytest.raises(FileExistsError, match="overwrite=True"):
        dbg.dump(tmp_path)
    with pytest.raises(ValueError, match="being read"):
        old.dump(tmp_path, overwrite=True)
    dbg.dump(tmp_path, overwrite=True)
    assert (len(ow.Debugger.open(tmp_path).statistics("x")), mine.exists()) == (1, True)
    with pytest.raises(ValueError, match="open it again"):
        old.tensor("x")


def test_a_full_disk_leaves_the_whole_steps(tmp_path, monkeypatch):
    def save(values, path, metadata, real=dump_format.save_file):
        real(values, path, metadata)
        if path.name.startswith("step-000002-1"):
            os.truncate(path, 20)
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(dump_format, "save_file", save)
    monkeypatch.setattr(dump_format, "_PART_BYTES", 150)
    with pytest.raises(OSError, match="No space"):
        ow.Debugger(*logarithm()).dump(tmp_path)
    dbg = ow.Debugger.open(tmp_path)
    dbg.watch("nonfinite")
    assert (len(dbg.run(stop_on_hit=False)), dbg.step) == (3, 1)
    assert "cut short" in dbg.notes[0]


@pytest.mark.parametrize("name", ["steps.jsonl", "step-000001.json", "step-000001-0.safetensors"])
@pytest.mark.parametrize("missing", [20, None])
def test_a_dump_that_was_cut_opens_up_to_its_last_whole_step(dump, name, missing):
    path = dump / PART / name
    os.truncate(path, path.stat().st_size - missing) if missing else path.unlink()
    if (name, missing) == ("steps.jsonl", None):
        with pytest.raises(ValueError, match="before its first whole step"):
            ow.Debugger.open(dump)
    else:
        assert "It has 1 whole step." in look_at_everything(dump).attrs["notes"][-1]


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("index.json", '"version": 1', '"version": 2', "version 2.*Upgrade"),
        ("index.json", "{", "[" * 100_000, "damaged"),
        ("graph.json", '"inputs": ["x"]', '"inputs": ["y"]', r"graph\.json is damaged"),
        ("step-000001.json", '"at": [1, 0]', '"at": ["../../x", 0]', "damaged"),
        ("step-000001.json", '"at": [1, 0]', '"at": [1, 7]', "missing"),
        ("step-000001.json", '"shape": [2]', '"shape": [2000000000000]', "not the tensor"),
        ("step-000001.json", '"float32"', '"__import__"', "not the tensor"),
        ("step-000001.json", '"block": []', '"block": [1]', "do not fit"),
    ],
    ids=range(8),
)
def test_a_damaged_index_is_refused(dump, name, old, new, message):
    path = dump / PART / name
    path.write_text(path.read_text().replace(old, new))
    with pytest.raises(ValueError, match=message):
        look_at_everything(dump)


def places(data):
    for key in data if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from places(data[key])


@settings(max_examples=80)
@given(
    name=st.sampled_from(["index.json", "graph.json", "step-000001.json"]),
    place=st.integers(0, 1000),
    value=st.sampled_from([None, -1, 0, 1.0, 2**70, True, "", "log", "../x", [], [[]], {}]),
)
def test_any_change_to_an_index_opens_or_is_a_value_error(tmp_path_factory, name, place, value):
    folder = shutil.copytree(HERE / "dump_v1", tmp_path_factory.mktemp("dump"), dirs_exist_ok=True)
    data = json.loads((folder / PART / name).read_text())
    parent, key = (found := list(places(data)))[place % len(found)]
    parent[key] = value
    (folder / PART / name).write_text(json.dumps(data, indent=1))
    try:
        outcome = set(look_at_everything(folder).step)
    except ValueError as error:
        outcome = str(error)
    assert outcome <= {0, 1} if isinstance(outcome, set) else outcome.endswith(".")


def test_graphs_and_ranks_share_a_folder(tmp_path):
    ep, samples = logarithm()
    for rank in (0, 2, 10):
        inputs = [samples[0], samples[2] + (rank == 2)]
        ow.Debugger(ep, inputs).dump(tmp_path, rank=rank, graph="../Encoder")
    ow.Debugger(mlp().float).dump(tmp_path, nodes="relu", graph="decoder")
    dbg = ow.Debugger.open(tmp_path, graph="../Encoder")
    assert (dbg.graphs, dbg.ranks) == (["../Encoder", "decoder"], [0, 2, 10])

    table = dbg.compare_ranks()
    assert (table.attrs["suspect"], set(table["rank"]), set(table.step)) == (2, {2}, {1})
    assert (table.node[0], table.max_abs_err[0]) == ("x", pytest.approx(1))
    assert "agree on all 8" in repr(dbg.compare_ranks(nodes="weight"))

    dbg.watch("too_large", "x", max_gt=2)
    dbg.next_step(), dbg.run_to("log")
    assert dbg.hits.empty
    dbg.select(rank=2)
    assert (dbg.step, dbg.node, rows(dbg.hits, "step", "outdated")) == (1, "log", [(1, False)])
    dbg.select(graph="decoder")
    assert (dbg.run().empty, dbg.node, list(dbg.watchpoints.tensors)) == (True, "relu", [0])
    with pytest.raises(LookupError, match="not recorded"):
        dbg.tensor("linear")
    with pytest.raises(ValueError, match=r"ranks are \[0\]"):
        dbg.select(rank=2)

    shutil.rmtree(next(tmp_path.glob("*/rank-10")))
    table = ow.Debugger.open(tmp_path).compare_ranks()
    assert (table.attrs["suspect"], "No majority" in repr(table)) == (None, True)


def test_two_gloo_processes_write_one_dump_and_the_faulty_rank_is_found(tmp_path):
    loopback = "lo" if sys.platform == "linux" else "lo0"
    environment = os.environ | {"GLOO_SOCKET_IFNAME": loopback, "OMP_NUM_THREADS": "1"}
    commands = [[sys.executable, HERE / "rank.py", str(rank), tmp_path] for rank in (0, 1)]
    processes = [subprocess.Popen(command, env=environment) for command in commands]
    try:
        assert [process.wait(300) for process in processes] == [0, 0]
    finally:
        for process in processes:
            process.kill()
    dbg = ow.Debugger.open(tmp_path / "dump")
    table = dbg.compare_ranks()
    assert table.attrs["suspect"] == 1
    assert table.attrs["notes"][0].startswith("Rank 1 is the suspect: at p_2_weight in step 1")
    dbg.watch("nonfinite", "activation")
    assert dbg.run().empty
    dbg.select(rank=1)
    assert rows(dbg.hits, "step", "node", "origin")[0] == (1, "linear_1", "p_2_weight")


def test_an_etdump_opens_with_and_without_its_program(tmp_path):
    ep, samples = logarithm()
    program = edge(ep).to_executorch()
    files = programs.record(program, [(x,) for x in samples], tmp_path)
    expected = values_of(ep.module(), samples[1:2])["log"].float()
    for known in (program, programs.save(program, tmp_path / "model.pte"), None):
        dbg = ow.Debugger.open(files["etdump"], debug_buffer=files["debug_buffer"], program=known)
        dbg.watch("nonfinite")
        (hit,) = dbg.run().itertuples()
        assert (hit.step, hit.actual) == (1, expected.isnan().sum())
        assert dbg._session.graph[hit.origin].op == "log"
        torch.testing.assert_close(dbg.tensor(hit.node), expected, equal_nan=True)
        assert set(dbg.run(stop_on_hit=False).origin) == {hit.node}
        assert dbg.step == 2

    with pytest.raises(ValueError, match="debug_buffer="):
        ow.Debugger.open(files["etdump"])
    with pytest.raises(ValueError, match="what was run"):
        ow.Debugger.open(files["etdump"], debug_buffer=files["debug_buffer"], program=ep)
    short = tmp_path / "short.bin"
    short.write_bytes(files["debug_buffer"].read_bytes()[:100])
    with pytest.raises(ValueError, match="cut short"):
        ow.Debugger.open(files["etdump"], debug_buffer=short)


def test_in_an_etdump_a_branch_comes_before_its_cond(tmp_path):
    x = -torch.ones(2)
    ep = export_function(
        lambda x: torch.cond(x.sum() < 0, lambda t: t.log(), lambda t: -t, (x,)), x
    )
    program = edge(ep).to_executorch()
    files = programs.record(program, [(x,)], tmp_path)
    dbg = ow.Debugger.open(files.pop("etdump"), **files, program=program)
    dbg.watch("nonfinite")
    hits = dbg.run(stop_on_hit=False)
    assert [dbg._session.graph[node].op for node in hits.node] == ["log", "cond"]
    assert set(hits.origin) == {hits.node[0]}


def test_a_delegate_s_result_in_an_etdump_is_compared_with_a_float_dump(tmp_path):
    stages = mlp()
    program = programs.finish(stages.quantized)
    files = programs.record(program, stages.samples[:3], tmp_path)
    reference = ow.Debugger(stages.float, stages.samples[:3]).dump(tmp_path / "float")
    dbg = ow.Debugger.open(files.pop("etdump"), **files, program=program, reference=reference)
    dbg.watch("diverged", sqnr_lt=15)
    hit = dbg.run(stop_on_hit=False).iloc[-1]
    ours, theirs = programs.run(program, stages.samples[2])[0], stages.module(*stages.samples[2])
    sqnr = 10 * (theirs.square().sum() / (ours - theirs).square().sum()).log10()
    assert (hit.step, hit.actual) == (2, pytest.approx(sqnr.item(), abs=1e-3))


def test_a_rank_is_not_blamed_for_the_mask_of_its_own_batch(tmp_path):
    ep = export_function(lambda x, mask: x.log() * mask, torch.ones(2), torch.ones(2))
    for rank, (x, mask) in enumerate([(2.0, 1.0), (-3.0, 1.0), (4.0, 0.0)]):
        ow.Debugger(ep, [(torch.full((2,), x), torch.full((2,), mask))]).dump(tmp_path, rank=rank)
    assert ow.Debugger.open(tmp_path).compare_ranks().attrs["suspect"] == 1


def trainee():
    """A linear layer, and a generator that adds 1 to its weights after each of three steps."""
    layer = torch.nn.Linear(2, 1, bias=False)
    layer.weight.detach().fill_(1)
    model = torch.export.export(layer, (torch.ones(2),)).module()

    def training():
        for _ in range(3):
            yield (torch.ones(2),)
            model.weight.detach().add_(1)

    return model, training()


def dumped(folder, node, **options):
    dbg = ow.Debugger.open(folder)
    steps = dbg.statistics(node).step
    return [dbg.tensor(node, step, **options).flatten()[0].item() for step in steps]


@pytest.mark.parametrize("steps_run", [0, 1, 2, 3, 4])
def test_each_step_is_dumped_with_its_own_weights(tmp_path, steps_run):
    dbg = ow.Debugger(*trainee(), loss=lambda output: output.square().sum())
    for _ in range(steps_run):
        dbg.next_step()
    dbg.dump(tmp_path)
    assert dumped(tmp_path, "weight") == [1, 2, 3]
    assert dumped(tmp_path, "linear") == [2, 4, 6]
    assert dumped(tmp_path, "weight", gradient=True) == [4, 8, 12]
    assert ow.Debugger.open(tmp_path).notes == []


def test_steps_whose_values_are_gone_are_not_dumped(tmp_path):
    dbg = ow.Debugger(*trainee())
    dbg.run()
    dbg.dump(tmp_path, nodes="activation")
    with pytest.raises(ValueError, match=r"Step 0 cannot be dumped.*weight was overwritten"):
        dbg.dump(tmp_path, overwrite=True)
    assert dumped(tmp_path, "linear") == [2, 4, 6]

    dbg.restart()
    dbg.run()
    assert "present weights" in dbg.notes[0]
    with pytest.raises(ValueError, match="new Debugger"):
        dbg.dump(tmp_path, nodes="activation", overwrite=True)


def test_steps_that_a_dump_has_trained_past_do_not_run_again(tmp_path):
    dbg = ow.Debugger(*trainee())
    dbg.dump(tmp_path)
    with pytest.raises(ValueError, match="Step 0 cannot be dumped"):
        dbg.dump(tmp_path, overwrite=True)
    with pytest.raises(ValueError, match="trained past step 0"):
        dbg.run()


def test_a_list_of_samples_can_be_dumped_before_and_after_training(tmp_path):
    model, _ = trainee()
    dbg = ow.Debugger(model, [torch.ones(2)] * 2)
    dbg.dump(tmp_path / "before")
    model.weight.detach().add_(1)
    assert dumped(dbg.dump(tmp_path / "after"), "linear") == [4, 4]

    dbg.next_step()
    model.weight.detach().add_(1)
    assert dumped(dbg.dump(tmp_path / "between", "activation"), "linear") == [4, 6]
    dbg.restart()
    assert dumped(dbg.dump(tmp_path / "restarted"), "linear") == [6, 6]


def test_a_dump_keeps_its_watchpoints(tmp_path):
    stages = mlp()
    dbg = ow.Debugger(stages.quantized, stages.samples[:2], reference=stages.float)
    dbg.unwatch(dbg.watch("all_zero"))
    dbg.watch("nonfinite", neginf=False)
    dbg.watch("out_of_range", ["activation", "linear*"], low=-math.inf, high=0.5)
    dbg.watch("diverged", sqnr_lt=90)
    expected, hits = dbg.watchpoints, dbg.run(stop_on_hit=False)
    dbg.watch(torch.any)

    opened = ow.Debugger.open(dbg.dump(tmp_path / "all"))
    assert opened.watchpoints.equals(expected)
    assert opened.run(stop_on_hit=False).equals(hits)
    assert set(hits.watchpoint) == {3, 4}
    assert any("Watchpoint 5 was the function any" in note for note in opened.notes)

    opened = ow.Debugger.open(dbg.dump(tmp_path / "part", "weight"))
    assert any("tensors of watchpoint 3" in note for note in opened.notes)


def test_each_graph_brings_its_watchpoints_once(tmp_path):
    for graph, condition in (("a", "all_zero"), ("b", "unchanged")):
        dbg = ow.Debugger(*logarithm())
        dbg.watch("nonfinite")
        dbg.watch(condition)
        dbg.dump(tmp_path, graph=graph)
    dbg = ow.Debugger.open(tmp_path)
    dbg.unwatch(2)
    dbg.select(graph="b")
    dbg.select(graph="a")
    assert rows(dbg.watchpoints, "watchpoint", "condition") == [(1, "nonfinite"), (3, "unchanged")]


def test_an_unknown_condition_does_not_keep_a_dump_from_opening(dump):
    path = dump / PART / "index.json"
    later = {"id": 1, "condition": "later", "nodes": None, "thresholds": {}}
    path.write_text(json.dumps(json.loads(path.read_text()) | {"watchpoints": [later]}))
    dbg = ow.Debugger.open(dump)
    assert dbg.watchpoints.empty
    assert "Watchpoint 1 of the dump was not set" in dbg.notes[-1]


def test_a_small_budget_costs_a_dump_nothing(tmp_path):
    stages, found = mlp(), []
    for budget in (0, 1 << 20):
        dbg = ow.Debugger(stages.quantized, stages.args, reference=stages.float, budget=budget)
        dbg = ow.Debugger.open(dbg.dump(tmp_path / str(budget)))
        dbg.watch("diverged", sqnr_lt=200)
        found.append(rows(dbg.run(stop_on_hit=False), "node", "actual"))
        assert dbg.unchecked.empty
    assert found[0] == found[1] != []

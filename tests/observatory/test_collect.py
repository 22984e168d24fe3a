import functools
import random
from dataclasses import dataclass
from importlib.metadata import EntryPoint, version
from typing import ClassVar

import numpy as np
import pandas as pd
import pytest
import torch
from torch import nn

import observatory_widgets as ow
from observatory_widgets._core.blocks import Failure
from observatory_widgets._observatory import lens_registry
from tests import oracle
from tests.cases import models
from tests.cases.pipeline import export_function, quantized_case
from tests.runtime.programs import convnet, save, two_methods


@dataclass
class Count:
    name: str = "count"
    op: str = "relu"

    def observe(self, record, records):
        return {
            "n": np.int64(sum(node.op == self.op for node in record.graph)),
            "seen": len(records),
        }

    @staticmethod
    def present(record, records):
        yield ow.Text(f"{record.data['count']['n']} found")


@functools.cache
def relu():
    return export_function(torch.relu, torch.tensor([-1.0, 0.5, 2.0]))


@pytest.fixture(scope="module")
def run():
    stages = convnet()
    with torch.no_grad():
        labels = [stages.module(*sample).argmax(1) for sample in stages.samples]
    obs = ow.Observatory(iter(stages.samples), labels)
    for name, stage in {
        "float": stages.float,
        "int8": stages.quantized,
        "pte": stages.program,
    }.items():
        obs.collect(name, stage)
    return obs, stages, labels


def test_a_repeated_name_is_numbered():
    obs = ow.Observatory(lenses=[])
    records = [obs.collect(name, relu()) for name in ("a", "a #2", "a", None)]
    records.append(obs.collect("a", records[0]))
    assert [record.name for record in records] == ["a", "a #2", "a #3", "float", "a #4"]
    assert obs.records == records
    assert obs["a #3"] is obs[2] is records[2]
    with pytest.raises(TypeError, match="name comes first"):
        obs.collect(relu(), "a")


def test_the_built_in_lenses_give_what_the_functions_do(run):
    obs, stages, labels = run
    table = ow.accuracy_table(
        [stages.float, stages.quantized, stages.program], stages.samples, labels=labels
    )
    for column in ("sqnr_db", "top1", "worst_sample", "executed_on"):
        assert [record.data["accuracy"][column] for record in obs] == list(table[column])
    worst = stages.samples[table.worst_sample.iloc[1]]
    layers = ow.layer_table(stages.float, stages.quantized, worst).dropna(subset="candidate_node")
    found = pd.DataFrame(obs["int8"].data["layer_accuracy"]["layers"])
    assert list(found.reference_node) == list(layers.node)
    assert list(found.local_sqnr_db) == pytest.approx(list(layers.local_sqnr_db), abs=0.005)
    data = obs["pte"].data
    assert (
        data["size"]["bytes"] == sum(data["size"]["kinds"].values()) == len(stages.program.buffer)
    )
    assert (data["delegation"]["fallback_share"], data["delegation"]["partitions"]) == (0, 1)
    assert data["metadata"]["versions"]["torch"] == version("torch")
    assert data["stack_trace"]["frames"][-1]["code"] == "obs.collect(name, stage)"
    assert not data.keys() & {"diagnosis", "layer_accuracy"}
    sqnr = [figures[0] for figures in obs._run.figures()]
    assert [figure.change for figure in sqnr] == [None, *table.sqnr_db.diff()[1:]]


def test_functions_take_an_observatory_and_its_samples(run):
    obs, stages, _ = run
    table = ow.accuracy_table(obs)
    assert list(table.index) == ["float", "int8", "pte"]
    assert list(table.sqnr_db) == [record.data["accuracy"]["sqnr_db"] for record in obs]
    assert table.top1["float"] == 1
    assert ow.layer_table(obs[0], obs[1]).attrs["samples"] == len(stages.samples)
    assert [view.record.name for view in ow.CompareView(obs).views] == list(table.index)


def test_what_cannot_take_a_run_or_an_archive_says_so(run, tmp_path):
    with pytest.raises(TypeError, match=r"as in obs\['pte'\]"):
        ow.size_table(run[0])
    loaded = ow.load(run[0].save(tmp_path / "run.json"))
    for function, given in ((ow.size_table, loaded["pte"]), (ow.accuracy_table, loaded)):
        with pytest.raises(ValueError, match="is from an archive"):
            function(given)


def test_a_ruined_stage_is_diagnosed_once():
    ep, converted, _ = quantized_case(models.mask_minus_1e4)
    obs = ow.Observatory()
    for stage in (ep, converted, converted):
        obs.collect(None, stage)
    assert [f["kind"] for f in obs[1].data["diagnosis"]["findings"]] == ["mask"]
    assert [record.name for record, *_ in obs._run.alerts()] == ["quantized"]
    assert "layer_accuracy" not in obs[2].data


def test_a_cache_that_was_filled_is_blamed_and_no_op():
    class Cached(nn.Module):
        def __init__(self):
            super().__init__()
            self.register_buffer("cache", torch.zeros(3))

        def forward(self, x):
            return self.cache.add_(x).tanh()

    x, obs = torch.ones(3), ow.Observatory(lenses=["accuracy", "diagnosis"])
    module = obs.collect("fresh", torch.export.export(Cached(), (x,))).artifact.module()
    module(x)
    assert "buffer cache starts from" in obs.collect("used", module).data["accuracy"]["note"]
    ((_, _, alert),) = obs._run.alerts()
    assert "reset them" in alert.text
    assert not obs["used"].data["diagnosis"]["findings"]


def test_models_and_methods_are_measured_against_their_own(tmp_path):
    eps, program, _ = two_methods()
    obs = ow.Observatory(lenses=["accuracy"])
    for name, ep in {**eps, "relu": relu()}.items():
        obs.collect(name, ep)
    obs.collect("done", program)
    obs.collect("file", save(program, tmp_path / "two.pte"), method="heads")
    assert {r.name: r.reference and r.reference.name for r in obs} == {
        **dict.fromkeys(["heads", "scale", "relu"]),
        "done (heads)": "heads",
        "done (scale)": "scale",
        "file": "heads",
    }
    assert {record.data["accuracy"]["sqnr_db"] for record in obs} == {100}


def test_a_float_stage_with_other_weights_starts_a_model():
    torch.manual_seed(0)
    x, obs = torch.randn(2, 8), ow.Observatory(lenses=["accuracy"])
    for name, seed, scale in [("a", 1, 1), ("b", 2, 1), ("scaled a", 1, 2), ("scaled b", 2, 2)]:
        torch.manual_seed(seed)
        net = nn.Linear(8, 8, bias=False)
        net.weight.data *= scale
        obs.collect(name, torch.export.export(net, (x,)))
    assert [r.reference and r.reference.name for r in obs] == [None, None, "a", "b"]
    assert "reference='a'" in obs["b"].blocks["accuracy"][0].text
    assert not obs._run.figures()[1]
    assert list(ow.accuracy_table(obs).note) == ["", "was collected as another model than 'a'"] * 2
    assert obs.collect("told", obs["b"], reference="a").data["accuracy"]["sqnr_db"] < 3


def test_only_the_first_samples_are_held_and_they_are_copies():
    def samples():
        buffer = torch.empty(1, 3)
        while True:
            yield buffer.normal_()

    torch.manual_seed(0)
    nets = [nn.Linear(3, 4).requires_grad_(False) for _ in "ab"]
    obs = ow.Observatory(samples(), range(4), ["accuracy"], max_samples=2)
    first, second = (
        obs.collect("n", torch.export.export(net, (torch.ones(1, 3),))) for net in nets
    )
    assert not torch.equal(*first.inputs)
    expected = oracle.sqnr(*([net(x) for x in first.inputs] for net in nets))
    assert second.data["accuracy"]["sqnr_db"] == pytest.approx(expected)
    assert second.data["accuracy"]["notes"] == ["Measured on the first 2 samples from the inputs."]


def test_inputs_that_do_not_fit_a_model_are_not_replaced_by_others():
    obs = ow.Observatory([torch.ones(3), torch.ones(9), torch.ones(3)], lenses=["accuracy"])
    for name in "ab":
        data = obs.collect(name, relu()).data["accuracy"]
        assert (data["status"], "sqnr_db" in data) == ("not_measured", False)
        assert "Sample 1 does not fit" in data["not_measured"]
    assert [record.name for record, *_ in obs._run.alerts()] == ["a"]


def test_a_short_last_batch_is_left_out():
    obs = ow.Observatory(list(torch.ones(7).split(3)), lenses=["accuracy"])
    data = obs.collect("a", relu()).data["accuracy"]
    assert data["samples"] == 2
    assert "the last does not fit" in data["notes"][0]


def test_a_static_export_of_a_dynamic_model_is_measured_on_its_example():
    obs, shapes = ow.Observatory(lenses=["accuracy"]), ({0: torch.export.Dim("n")},)
    dynamic = torch.export.export(nn.ReLU(), (torch.ones(5),), dynamic_shapes=shapes)
    obs.collect("dynamic", dynamic)
    static = torch.export.export(dynamic.module(), (torch.ones(2),))
    data = obs.collect("static", static).data["accuracy"]
    assert (data["reference"], data["sqnr_db"]) == ("dynamic", 100)
    assert obs["static"].inputs[0].args[0].shape == (2,)
    assert obs.collect("no example", static.module()).data["accuracy"]["sqnr_db"] == 100


def test_a_graph_module_borrows_the_example_inputs_of_a_later_stage():
    obs = ow.Observatory(lenses=["accuracy"])
    assert "not_measured" in obs.collect("module", relu().module()).data["accuracy"]
    for stage in (relu(), relu().module()):
        data = obs.collect(None, stage).data["accuracy"]
        assert (data["reference"], data["sqnr_db"]) == ("module", 100)


def test_regions_nest_and_override_options():
    obs = ow.Observatory(lenses=[Count, "metadata"])
    with obs.region("outer", config={"count": {"op": "tanh"}, "metadata": False}):
        obs.collect("a", relu())
        with pytest.raises(KeyError), obs.region("inner", {"metadata": True}):  # noqa: PT012
            obs.collect("b", relu())
            raise KeyError
    obs.collect("c", relu())
    assert [record.region for record in obs] == [("outer",), ("outer", "inner"), ()]
    assert [record.data["count"] for record in obs] == [
        {"n": n, "seen": i + 1} for i, n in enumerate([0, 0, 1])
    ]
    assert ["metadata" in record.data for record in obs] == [False, True, True]
    for config, problem in (({"cuont": {}}, "no lens 'cuont'"), ({"count": {"x": 1}}, "It has op")):
        with pytest.raises(ValueError, match=problem), obs.region("r", config):
            pass


@pytest.mark.parametrize(
    ("observe", "present", "problem"),
    [
        (lambda: 1 / 0, list, "ZeroDivisionError"),
        (lambda: {"x": torch.ones(2)}, list, "not Tensor. Call .tolist()"),
        (dict, lambda: ["text"], "must give Table"),
        (dict, lambda: [ow.Layer("l", {"nowhere": 1})], "node 'nowhere'"),
        (dict, lambda: [ow.Table([{"w": torch.ones(2)}])], "not Tensor"),
    ],
)
def test_a_lens_that_fails_is_shown_so_and_the_rest_go_on(observe, present, problem):
    members = {"name": "bad", "observe": lambda *_: observe(), "present": lambda *_: present()}
    record = ow.Observatory(lenses=[type("Bad", (), members), Count()]).collect("a", relu())
    (failure,) = record.blocks["bad"]
    assert isinstance(failure, Failure)
    assert problem in failure.error
    assert failure.traceback.startswith("Traceback")
    assert record.blocks["count"] == [ow.Text("1 found")]


def test_a_lens_is_set_up_and_cannot_move_a_random_generator():
    class Noisy(Count):
        def __enter__(self):
            events.append("in")

        def __exit__(self, *_):
            events.append("out")

        def observe(self, record, records):
            events.append(random.random() + np.random.rand() + torch.rand(1).item())

    events, ep = [], relu()
    obs = ow.Observatory(lenses=[Noisy()])
    for _ in range(2):
        assert obs.collect("a", ep).blocks == {}
    assert events == ["in", events[1], "out"] * 2


def test_a_careless_lens_spoils_nothing_else():
    @dataclass(frozen=True)
    class Careless:
        name: ClassVar[str] = "careless"

        def observe(self, record, records):
            record.inputs[0].mul_(3)
            torch.set_grad_enabled(False)
            return {}

        def present(self, record, records):
            record.data["careless"]["scratch"] = object()

    obs = ow.Observatory(torch.ones(3), lenses=["accuracy", Careless])
    with torch.enable_grad():
        for name in "ab":
            obs.collect(name, relu())
        assert torch.is_grad_enabled()
    assert torch.equal(obs["b"].inputs[0], torch.ones(3))
    assert obs["b"].data["careless"] == {}


def test_lenses_register_by_entry_point(monkeypatch):
    group = "observatory_widgets.lenses"
    entries = [
        EntryPoint("gone", "no_such_module:Lens", group),
        EntryPoint("count", f"{__name__}:Count", group),
    ]
    monkeypatch.setattr(lens_registry, "entry_points", lambda group: entries)
    obs = ow.Observatory()
    assert obs.collect("a", relu()).data["count"]["n"] == 1
    assert [error.title for error in obs._run.errors] == ["The lens 'gone' did not load"]
    with pytest.raises(ValueError, match=r"no lens 'acuracy'.*'accuracy'.*'count'"):
        ow.Observatory(lenses=["acuracy"])


def test_blocks_take_the_usual_forms():
    frame = pd.DataFrame(
        {"node": ["a", "b"], "n": pd.array([1, None], "Int64"), "x": [np.nan, np.inf]}
    )
    assert ow.Table(frame.sort_values("x")).rows == [["b", None, np.inf], ["a", 1, None]]
    assert ow.Table(frame.set_index("node")).columns == ["node", "n", "x"]
    assert ow.Table({"n": [1, 2]}) == ow.Table([{"n": 1}, {"n": 2}])
    assert ow.Table({"shape": (2, 3)}).rows == [["shape", "[2, 3]"]]
    assert ow.Layer("l", frame).values["a"] == {"n": 1, "x": None}
    with pytest.raises(TypeError, match="data comes first"):
        ow.Table("Ops")

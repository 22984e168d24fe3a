"""Every condition against a calculation of its own, online and from a dump."""

import math

import pytest
import torch

import observatory_widgets as ow
from tests.cases import models
from tests.cases.pipeline import Net, export_function
from tests.debug.small import export, logarithm, mlp, rows, values_of


@pytest.fixture(params=["online", "dump"])
def debug(request, tmp_path):
    def make(stage, inputs=None, **options):
        dbg = ow.Debugger(stage, inputs, **options)
        return dbg if request.param == "online" else ow.Debugger.open(dbg.dump(tmp_path))

    return make


def assert_hits(dbg, expected):
    hits = dbg.run(stop_on_hit=False)
    assert expected
    assert rows(hits, "step", "node") == [row[:2] for row in expected]
    assert list(hits.actual) == pytest.approx([row[2] for row in expected], rel=1e-6)
    assert dbg.unchecked.empty


def ratio(now, before):
    return (now - before).abs().mean() / before.abs().mean()


CASES = {
    "abs_mean_gt": ("too_large", 0.6, lambda t, _: t.abs().mean()),
    "max_gt": ("too_large", 2.0, lambda t, _: t.max()),
    "min_gt": ("too_large", -1.0, lambda t, _: t.min()),
    "mean_gt": ("too_large", 0.1, lambda t, _: t.mean()),
    "abs_mean_lt": ("too_small", 0.6, lambda t, _: t.abs().mean()),
    "max_lt": ("too_small", 2.0, lambda t, _: t.max()),
    "min_lt": ("too_small", -1.0, lambda t, _: t.min()),
    "mean_lt": ("too_small", 0.1, lambda t, _: t.mean()),
    "share_ge": ("all_zero", 0.3, lambda t, _: (t == 0).double().mean()),
    "share_gt": ("out_of_range", 0.2, lambda t, _: ((t < -1) | (t > 2)).double().mean()),
    "ratio_gt": ("changed_too_much", 0.5, ratio),
    "ratio_lt": ("changed_too_little", 0.05, ratio),
    "atol": ("unchanged", 0.015, lambda t, before: (t - before).abs().max()),
}


@pytest.mark.parametrize("keyword", CASES)
def test_thresholds(debug, keyword):
    (condition, limit, measure), stages = CASES[keyword], mlp()
    runs = [values_of(stages.float.module(), sample) for sample in stages.samples]
    expected = []
    for step, run in list(enumerate(runs))["change" in condition :]:
        for node, value in run.items():
            actual = float(measure(value, runs[step - 1][node]))
            if actual > limit if keyword.endswith(("gt", "ge")) else actual < limit:
                expected.append((step, node, actual))
    dbg = debug(stages.float, stages.samples)
    bounds = {"low": -1, "high": 2} if condition == "out_of_range" else {}
    number = dbg.watch(condition, "activation", **{keyword: limit}, **bounds)
    assert_hits(dbg, expected)
    shown = set(rows(dbg.hits, "watchpoint", "condition", "threshold", "measure"))
    assert shown == {(number, condition, limit, keyword)}
    assert (
        " ".join(dbg.hits.columns[:7]) == "step node module watchpoint condition actual threshold"
    )


def test_nonfinite_points_to_the_op_that_made_it(debug):
    ep, samples = logarithm()
    counts = {
        n: int((~t.isfinite()).sum()) for n, t in values_of(ep.module(), samples[1:2]).items()
    }
    dbg = debug(ep, samples)
    dbg.watch("nonfinite")
    assert_hits(dbg, [(1, node, count) for node, count in counts.items() if count])
    assert rows(dbg.hits, "node", "origin") == [(n, "log") for n in ("log", "tanh", "linear_1")]


def test_the_origin_need_not_be_watched_or_dumped(tmp_path):
    online = ow.Debugger(*logarithm())
    for dbg in (online, ow.Debugger.open(online.dump(tmp_path, nodes="out"))):
        dbg.watch("nonfinite", "out")
        assert rows(dbg.run(), "node", "module", "origin") == [("linear_1", "out", "log")]


def test_a_mask_is_not_blamed_for_a_later_overflow_or_nan(debug):
    def attend(x):
        masked = x.masked_fill(x < 0, -math.inf)
        return masked.exp(), masked.softmax(-1)

    x = torch.tensor([[-1.0, -2.0], [-1.0, 500.0]])
    dbg = debug(export_function(attend, x))
    everything, real = dbg.watch("nonfinite"), dbg.watch("nonfinite", neginf=False)
    hits = dbg.run(stop_on_hit=False)
    found = rows(hits[hits.watchpoint == real], "node", "measure", "actual", "origin")
    assert found == [("exp", "posinf", 1, "exp"), ("softmax", "nan", 2, "softmax")]
    assert rows(hits, "node", "watchpoint", "actual")[0] == ("masked_fill", everything, 3)
    assert "may be meant" in hits.note[0]
    assert "infinity from masked_fill" in hits.note.iloc[-1]


def test_a_nan_written_through_a_view_is_traced_to_its_maker(debug):
    def poison(x):
        y = x * 2
        y[0].sqrt_()
        return y + 1

    dbg = debug(export_function(poison, -torch.ones(2, 2)))
    dbg.watch("nonfinite", "add")
    assert rows(dbg.run(), "actual", "origin") == [(2, "sqrt_")]
    assert torch.equal(dbg.tensor("mul"), torch.full((2, 2), -2.0))


def test_a_nan_is_traced_out_of_a_loop(debug):
    def roots(x):
        start = torch.zeros((), dtype=torch.int64)
        body = lambda n, t: (n + 1, t.sqrt() - 2)  # noqa: E731
        return torch.while_loop(lambda n, t: n < 3, body, (start, x))[1] * 2

    dbg = debug(export_function(roots, torch.ones(2)))
    dbg.watch("nonfinite")
    hits = dbg.run(stop_on_hit=False)
    assert (hits.node[0].split("/")[-1], hits.call[0], hits.node.iloc[-1]) == ("sqrt", 1, "mul")
    assert set(hits.origin) == {hits.node[0]}


def test_saturated(debug):
    stages, expected = mlp(), []
    module = stages.quantized.module()
    quantizers = [n for n in module.graph.nodes if n.name.startswith("quantize_per_tensor")]
    for step, sample in enumerate(stages.samples):
        values = values_of(module, sample)
        for node in quantizers:
            source, scale, zero, low, high, _ = node.args
            unclipped = (values[source.name.replace("input_1", "input")] / scale).round() + zero
            if (share := float((unclipped != unclipped.clamp(low, high)).double().mean())) > 0.1:
                expected.append((step, node.name, share))
    dbg = debug(stages.quantized, stages.samples)
    dbg.watch("saturated", share_gt=0.1)
    assert_hits(dbg, expected)

    dbg.restart()
    dbg.change(1, nodes="relu", share_gt=0)
    assert set(dbg.run(stop_on_hit=False).node) == {quantizers[1].name}


def test_diverged(debug):
    stages, expected = mlp(), []
    for step, sample in enumerate(stages.samples):
        ours, theirs = (values_of(s.module(), sample) for s in (stages.quantized, stages.float))
        for node in ("relu", "linear_1"):
            noise = (ours[node] - theirs[node]).square().sum()
            if (sqnr := float(10 * (theirs[node].square().sum() / noise).log10())) < 15:
                expected.append((step, node, sqnr))
    dbg = debug(stages.quantized, stages.samples, reference=stages.float)
    dbg.watch("diverged", ["relu", "linear_1"], sqnr_lt=15)
    assert_hits(dbg, expected)


def test_results_that_only_a_decomposed_op_has_are_not_missed(debug):
    ep = export(models.multi_output_ops)
    dbg = debug(ep.run_decompositions(), reference=ep)
    dbg.watch("diverged", "native_layer_norm", sqnr_lt=math.inf)
    assert (rows(dbg.run(), "output"), dbg.unchecked.empty) == ([(0,)], True)


def test_a_reference_can_come_later_or_from_another_dump(tmp_path):
    stages = mlp()
    first = ow.Debugger(stages.quantized, stages.samples[2], reference=stages.float)
    first.watch("diverged")
    expected = rows(first.run(stop_on_hit=False), "node", "actual")
    assert len(expected) > 3

    later = ow.Debugger(stages.quantized, stages.samples[2])
    dumped = ow.Debugger.open(later.dump(tmp_path / "int8"))
    folder = ow.Debugger(stages.float, stages.samples[2]).dump(tmp_path / "float")
    for dbg, reference in ((later, stages.float), (dumped, folder)):
        dbg.run()
        dbg.watch("diverged", reference=reference)
        assert rows(dbg.recheck(), "node", "actual") == expected


def test_a_predicate_gets_a_copy(debug):
    stages = mlp()
    values = values_of(stages.float.module(), stages.args)
    dbg = debug(stages.float, stages.args)
    dbg.watch(lambda t: (t > 1).sum() + t.zero_().sum(), "activation")
    assert_hits(dbg, [(0, n, int((t > 1).sum())) for n, t in values.items() if (t > 1).any()])
    assert torch.equal(dbg.tensor("linear_1").double(), values["linear_1"])


def test_infinities_are_large_and_a_steady_mask_has_not_changed(debug):
    x = torch.tensor([math.nan, math.inf, 2.0])
    dbg = debug(export_function(torch.neg, x), [x, x, torch.tensor([math.nan, math.inf, 3.0])])
    dbg.watch("too_large", "neg", max_gt=-3, abs_mean_gt=1e9)
    dbg.watch("unchanged", "neg")
    dbg.watch("changed_too_much", "neg")
    hits = dbg.run(stop_on_hit=False)
    large = [("abs_mean_gt", math.inf), ("max_gt", -2)]
    expected = [*large, *large, ("atol", 0), large[0], ("ratio_gt", 0.5)]
    assert rows(hits, "measure", "actual") == expected


def test_every_dtype(debug):
    module, (x,), _ = models.odd_dtypes()

    def rare(x):
        spectrum = torch.fft.rfft(x.double()).conj()
        views = x.half().t()[::2], x[:1, :1].expand(3, 3)
        return x.to(torch.float8_e4m3fn), spectrum, x.abs().to(torch.uint16), *views

    net = Net(lambda _, x: (*module.forward(x), *rare(x)))
    dbg = debug(torch.export.export(net, (x,)), [x, x])
    for condition in ("nonfinite", "all_zero", "changed_too_much"):
        dbg.watch(condition)
    dbg.watch("out_of_range", low=-1e3, high=1e3)
    dbg.watch("too_large", max_gt=1e3)
    assert dbg.run().empty
    for output, (found, wanted) in enumerate(zip(dbg.tensor("output"), net(x), strict=True)):
        assert (found.dtype, found.shape) == (wanted.dtype, wanted.shape)
        assert torch.equal(found.to(torch.complex128), wanted.to(torch.complex128))
        wide = wanted.abs().double() if wanted.is_complex() else wanted.double()
        mean = dbg.statistics("output", output=output)["mean"][1]
        assert mean == pytest.approx(float(wide.mean()), nan_ok=True)


def test_results_of_one_op_are_told_apart(debug):
    dbg = debug(export(models.multi_output_ops))
    dbg.watch("too_large", "topk", max_gt=2.5)
    dbg.watch("too_large", "getitem_3", max_gt=2.5)
    assert rows(dbg.run(), "node", "output", "actual") == [("topk", 1, 3), ("getitem_3", 0, 3)]
    assert torch.equal(dbg.tensor("topk")[1], dbg.tensor("getitem_3"))


@pytest.mark.parametrize(
    ("arguments", "thresholds", "message"),
    [
        (["nan"], {}, "no condition 'nan'.*nonfinite, too_large"),
        (["too_large"], {"max_lt": 1}, "no threshold 'max_lt'.*abs_mean_gt, max_gt"),
        (["too_large"], {}, "at least one.*max_gt"),
        (["too_large"], {"max_gt": "1"}, "must be a number"),
        (["too_large"], {"max_gt": math.nan}, "must be a number"),
        (["all_zero"], {"share_ge": 90}, "from 0 to 1"),
        (["out_of_range"], {}, "low, high or both"),
        (["out_of_range"], {"low": 2, "high": 1}, "Swap"),
        (["nonfinite", "lineer"], {}, "'lineer' names no node.*'linear'.*'fc'.*weight, activation"),
        (["nonfinite", ["log", "weight"]], {}, "'log' names no node in the category weight"),
        (["nonfinite", []], {}, "nodes takes"),
        (["nonfinite", "gradient"], {}, "loss="),
        (["saturated"], {}, "No node has a quantizer"),
        (["diverged"], {}, "reference="),
        ([torch.any], {"max_gt": 1}, "takes no thresholds"),
    ],
)
def test_a_wrong_watchpoint_is_refused_at_once(arguments, thresholds, message):
    dbg = ow.Debugger(*logarithm())
    with pytest.raises((ValueError, TypeError), match=message):
        dbg.watch(*arguments, **thresholds)
    assert dbg.watchpoints.empty


@pytest.mark.parametrize(
    ("nodes", "expected"),
    [
        ("fc", {"p_fc_weight", "p_fc_bias", "linear"}),
        ("fc.weight", {"p_fc_weight"}),
        (["o*", "weight"], {"p_out_weight", "p_out_bias"}),
        (["log", "linear*"], {"log", "linear", "linear_1"}),
    ],
)
def test_nodes(nodes, expected):
    dbg = ow.Debugger(*logarithm())
    dbg.watch(lambda _: True, nodes)
    assert set(dbg.next_step().node) == expected


def test_a_module_with_the_name_of_another_s_node_can_be_watched():
    layers = {name: torch.nn.Linear(2, 2) for name in ("fc", "linear")}
    ep = torch.export.export(Net(lambda s, x: s.linear(s.fc(x)), **layers), (torch.ones(2),))
    dbg = ow.Debugger(ep)
    dbg.watch(lambda _: True, ["linear.", "activation"])
    assert not any("'linear.'" in note for note in dbg.notes)
    dbg.watch(lambda _: True, "linear")
    hits = dbg.run(stop_on_hit=False)
    assert rows(hits, "watchpoint", "module") == [(2, "fc"), (1, "linear")]
    assert any("'linear.'" in note for note in hits.attrs["notes"])


@pytest.mark.parametrize(
    ("answer", "actual"), [("too big", 1), ([3], 1), (torch.tensor([2.5]), 2.5)]
)
def test_anything_true_from_a_predicate_is_a_hit(answer, actual):
    dbg = ow.Debugger(*logarithm())
    dbg.watch(lambda _: answer)
    assert dbg.run().actual.tolist() == [actual]


@pytest.mark.parametrize(
    ("condition", "limits"),
    [
        ("too_large", {"max_gt": 5}),
        ("too_small", {"min_lt": -5}),
        ("out_of_range", {"low": -5, "high": 5}),
        ("diverged", {}),
    ],
)
def test_a_tensor_of_nans_does_not_pass_a_limit(condition, limits):
    ep = export_function(torch.log, -torch.ones(2))
    dbg = ow.Debugger(ep, reference=ep)
    dbg.watch(condition, "log", **limits)
    assert dbg.run().empty
    assert rows(dbg.unchecked, "first", "tensors") == [("log", 1)]

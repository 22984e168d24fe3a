"""Targets, limits, held-out data and candidates."""

import multiprocessing
from concurrent.futures import ProcessPoolExecutor

import pytest
import torch
from torch import nn

import observatory_widgets as ow
from tests import oracle
from tests.cases import models
from tests.cases.builders import Chain, draw, int8, lower
from tests.cases.pipeline import Net, stock_quantizer
from tests.pipeline.test_changes import uneven_block
from tests.troubleshoot.faulty import run


@pytest.fixture(scope="module")
def block():
    torch.manual_seed(0)
    net, samples = uneven_block()
    return net, torch.export.export(net, samples[0]), samples


@pytest.fixture(scope="module")
def text():
    torch.manual_seed(0)
    net = Chain(embed=nn.Embedding(4096, 64), up=nn.Linear(64, 64), head=nn.Linear(64, 8))
    samples = [(torch.randint(4096, (8, 16)),) for _ in range(4)]
    return torch.export.export(net, samples[0]), samples


def test_the_figure_is_the_runtimes_on_samples_that_were_held_out(block):
    net, ep, samples = block
    fixed = ow.repair(ep, stock_quantizer(), samples, options=["rescale"])
    real = oracle.sqnr([net(*samples[3])], run(fixed.program, samples[3]))
    assert (fixed.reached, fixed.sqnr_db) == (True, pytest.approx(real, abs=0.01))
    assert "last 1 of 4 samples" in repr(fixed)
    (chosen,) = fixed.candidates.query("chosen").itertuples()
    assert (chosen.executed_on, chosen.size_bytes) == ("runtime", len(fixed.program.buffer))
    assert chosen.latency_ms > 0
    assert chosen.partitions == ow.delegation_table(fixed.program).partition.nunique()
    assert "Nothing was held out" in repr(
        ow.repair(ep, stock_quantizer(), samples[0], target_sqnr_db=0)
    )


def test_static_int8_is_fixed_with_no_multiply_in_float(block):
    net, ep, samples = block
    options = ["rescale", "ranges", "bias_correction"]
    fixed = ow.repair(ep, stock_quantizer(), samples, options=options, max_float_share=0)
    assert (fixed.reached, fixed.float_share) == (True, 0)
    assert "dynamic" not in fixed.code
    plain_steps = lower(torch.export.export(fixed.model, samples[0])).to_executorch()
    assert oracle.sqnr([net(*samples[3])], run(plain_steps, samples[3])) > 20


def test_the_code_works_on_a_used_up_generator_and_another_export(block):
    net, ep, samples = block
    scope = {"quantizer": stock_quantizer(), "calibration": (sample for sample in samples)}
    fixed = ow.repair(ep, *scope.values(), options=[], max_float_share=1)
    assert "linear_" not in fixed.code
    exec(fixed.code, scope := scope | {"ep_float": torch.export.export(net, samples[0])})
    assert torch.equal(scope["model"](*samples[3]), fixed.model(*samples[3]))


def test_tables_are_listed_until_a_limit_or_an_option_asks_for_them(text):
    ep, samples = text
    free = ow.repair(ep, stock_quantizer(), samples)
    assert free.candidates.chosen.tolist() == [True, False]
    assert free.candidates.change[1] == "embedding: int8 tables"
    full = len(free.program.buffer)
    for goal, share in (
        ({"options": ["embedding"]}, 0.3),
        ({"max_size_growth": -0.5}, 0.3),
        ({"max_size_bytes": full / 5, "target_sqnr_db": 15}, 0.2),
    ):
        fixed = ow.repair(ep, stock_quantizer(), samples, **goal)
        assert fixed.reached
        assert len(fixed.program.buffer) < share * full


def test_another_candidate_can_be_picked(text):
    ep, samples = text
    fixed = ow.repair(ep, stock_quantizer(), samples)
    estimate = fixed.candidates.size_bytes[1]
    assert fixed.pick(1) is fixed
    assert len(fixed.program.buffer) == pytest.approx(estimate, rel=0.02)
    assert fixed.candidates.executed_on.tolist() == ["runtime"] * 2
    assert 'embedding=["embed"]' in fixed.code
    with pytest.raises(ValueError, match="from 0 to 1"):
        fixed.pick(2)


@pytest.mark.parametrize(
    "limit", [{"max_size_bytes": 1000}, {"max_partitions": 0}, {"max_float_islands": 0}]
)
def test_a_limit_that_nothing_meets_is_named(text, limit):
    ep, samples = text
    fixed = ow.repair(ep, stock_quantizer(), samples, **limit, options=["embedding"])
    assert not fixed.reached
    assert next(iter(limit)) in fixed.summary
    assert fixed.program is not None


def test_every_output_must_reach_the_target():
    net = Net(lambda s, x: (s.a(x) * 1000, s.b(x)[:, 1:]), a=nn.Linear(8, 8), b=nn.Linear(8, 8))
    net.b.bias.data[0] = 100
    samples = draw(32, 8)
    ep = torch.export.export(net, samples[0])
    stuck = ow.repair(ep, stock_quantizer(), samples, options=[], max_float_share=0)
    assert (stuck.reached, stuck.sqnr_db > 30) == (False, True)
    assert "output 1" in stuck.summary
    by_metric = {"metric": "sqnr_db", "target": 20, "time_limit": 1e-3}
    assert not ow.repair(ep, stock_quantizer(), samples, **by_metric).reached
    fixed = ow.repair(ep, stock_quantizer(), samples, options=[], max_float_share=0.5)
    assert (fixed.reached, '"b"' in fixed.code) == (True, True)


def test_a_wiped_out_part_is_not_reached_and_is_repaired_where_that_is_allowed():
    module, args, _ = models.boxes_and_scores()
    ep = torch.export.export(module, args)
    rushed = ow.repair(ep, stock_quantizer(), args, time_limit=1e-3)
    assert (rushed.reached, rushed.sqnr_db > 20, len(rushed.candidates)) == (False, True, 1)
    assert "4 to 6 on axis 1 is wiped out" in rushed.summary
    assert "ran out of time" in repr(rushed)
    assert ow.repair(ep, stock_quantizer(), args).reached


def test_the_goal_can_be_a_metric_with_labels(block):
    net, ep, samples = block
    labels = [net(*sample).argmax(1) for sample in samples]
    goal = {"metric": "top1", "target": 0.9, "labels": labels, "options": ["rescale"]}
    fixed = ow.repair(ep, stock_quantizer(), samples, **goal)
    real = (run(fixed.program, samples[3])[0].argmax(1) == labels[3]).float().mean()
    assert fixed.candidates.top1[0] < 0.9 <= fixed.candidates.query("chosen").top1.item() == real
    worst = ow.Metric("worst", lambda ref, out: (ref - out).abs().max(), higher_is_better=False)
    assert not ow.repair(
        ep, stock_quantizer(), samples, metric=worst, target=0, time_limit=1e-3
    ).reached


def test_a_process_pool_gives_the_same_candidates(block):
    _, ep, samples = block
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        there = ow.repair(ep, stock_quantizer(), samples, executor=pool, options=["rescale"])
    here = ow.repair(ep, stock_quantizer(), samples, options=["rescale"])
    assert there.candidates.change.tolist() == here.candidates.change.tolist()
    assert there.candidates.sqnr_db.tolist() == pytest.approx(here.candidates.sqnr_db.tolist())


def test_a_build_that_does_not_lower_is_not_reached(text):
    def broken(_):
        raise OSError("no SDK")

    fixed = ow.repair(text[0], int8(), text[1], lower=broken, options=[])
    assert (fixed.reached, fixed.program) == (False, None)
    assert "no SDK" in fixed.summary


@pytest.mark.parametrize(
    ("goal", "problem"),
    [
        ({"target": 0.9}, "Pass metric="),
        ({"max_size_bytes": "1 MB"}, "max_size_bytes must be a number"),
        ({"time_limit": 0}, "time_limit"),
        ({"metric": "top1"}, "needs labels"),
        ({"executor": 4}, "Executor"),
    ],
)
def test_a_bad_goal_is_an_error(text, goal, problem):
    with pytest.raises((TypeError, ValueError), match=problem):
        ow.repair(text[0], stock_quantizer(), text[1], **goal)


def test_the_float_multiplies_of_attention_do_not_use_up_the_default_share():
    def forward(self, x):
        heads = self.up(x)[:, None]
        return nn.functional.scaled_dot_product_attention(heads, heads, heads)

    ep = torch.export.export(Net(forward, up=nn.Linear(64, 16)), (x := torch.randn(2, 24, 64),))
    fixed = ow.repair(ep, stock_quantizer(), [(x,)])
    assert (fixed.reached, fixed.float_share) == (True, pytest.approx(48 / (48 + 64)))
    assert not ow.repair(ep, stock_quantizer(), [(x,)], max_float_share=0.25).reached

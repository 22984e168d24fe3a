"""Moving through steps, the values that stay behind, and what must not leak."""

import copy
import signal
import threading

import pytest
import torch

import observatory_widgets as ow
from observatory_widgets._debug.live import step_inputs as supply
from observatory_widgets._debug.steps.quantizer_parameters import read_affine
from observatory_widgets._debug.steps.statistics import statistics
from tests.cases import models
from tests.cases.pipeline import Net, export_function
from tests.debug.small import export, logarithm, mlp, rows, values_of


def place(dbg):
    return dbg.status, dbg.step, dbg.node


def test_the_controls():
    dbg = ow.Debugger(*logarithm())
    dbg.watch("nonfinite")
    assert place(dbg) == ("ready", None, None)
    dbg.next_node(), dbg.next_node()
    assert place(dbg) == ("paused", 0, "linear")
    with pytest.raises(LookupError, match="log has not run in step 0"):
        dbg.tensor("log")
    dbg.run_to("tanh")
    assert place(dbg) == ("paused", 0, "tanh")
    dbg.next_step()
    assert place(dbg) == ("paused", 0, "output")
    assert list(dbg.run().node) == ["log"]
    assert list(dbg.run().node) == ["tanh"]
    assert repr(dbg) == "Debugger('float', hit at tanh in step 1, 2 hits)"
    dbg.terminate()
    assert dbg.tensor("log").isnan().any()
    with pytest.raises(ValueError, match="restart"):
        dbg.run()
    dbg.restart()
    assert dbg.hits.empty
    assert len(dbg.run(stop_on_hit=False)) == 3
    assert place(dbg) == ("finished", 2, "output")
    with pytest.raises(ValueError, match=r"no node 'tan'.*'tanh'"):
        dbg.run_to("tan")


def test_recheck_replaces_the_outdated_hits_of_this_step():
    dbg = ow.Debugger(*logarithm())
    large, gone = dbg.watch("too_large", "x", max_gt=0), dbg.watch("too_small", "x", min_lt=9)
    dbg.next_step(), dbg.run_to("tanh")
    assert list(dbg.hits.outdated) == [False] * 4
    dbg.change(large, max_gt=100)
    dbg.unwatch(gone)
    added = dbg.watch("nonfinite", "tanh")
    assert list(dbg.hits.outdated) == [True] * 4
    assert "recheck()" in repr(dbg.hits)
    dbg.recheck()
    assert rows(dbg.hits, "step", "watchpoint", "outdated") == [(0, large, True), (1, added, False)]
    assert (dbg.hits.origin[1], place(dbg)) == ("log", ("paused", 1, "tanh"))
    assert dbg.watchpoints.thresholds[0] == {"max_gt": 100}
    with pytest.raises(ValueError, match="watchpoints are: 1, 3"):
        dbg.unwatch(gone)


@pytest.mark.parametrize(
    "case", [c for c in models.HARD_TO_DRAW + models.HEALTHY if c is not models.deep_shared_mask]
)
def test_awkward_models_run_and_dump(case, tmp_path):
    module, args, extra = case()
    online = ow.Debugger(torch.export.export(module, args, **extra))
    expected = torch.utils._pytree.tree_leaves(module(*args, **extra.get("kwargs", {})))
    found = []
    for dbg in (online, ow.Debugger.open(online.dump(tmp_path))):
        dbg.watch("nonfinite")
        dbg.watch("too_large", max_gt=0.5)
        found.append(dbg.run(stop_on_hit=False))
        outputs = torch.utils._pytree.tree_leaves(dbg.tensor("output"))
        torch.testing.assert_close(outputs, expected, equal_nan=True)
        for node in dbg._session.graph:
            assert all(port.entry or port.why for port in dbg._session.around(node.id))
    assert len(found[0])
    assert found[0].equals(found[1])


def test_it_enters_branches_loops_and_delegates():
    dbg = ow.Debugger(export(models.while_loop_halving))
    (halving,) = (node.id for node in dbg._session.graph if node.op == "div")
    dbg.run_to(halving), dbg.run_to(halving)
    assert [dbg.tensor(halving, call=call)[0] for call in (0, -1)] == [4, 2]
    assert dbg._session.around(halving, call=0)[0].entry.load()[0] == 8

    dbg = ow.Debugger(export(models.nested_cond))
    dbg.run()
    with pytest.raises(LookupError, match="not entered"):
        dbg.tensor(next(node.id for node in dbg._session.graph if node.op == "cos"))

    stages = mlp()
    dbg = ow.Debugger(stages.lowered, stages.samples[2], reference=stages.float)
    dbg.watch("saturated")
    dbg.watch("diverged")
    hits = dbg.run(stop_on_hit=False)
    assert set(hits[hits.node.str.contains("/")].condition) == {"saturated", "diverged"}
    assert "simulated" in dbg.notes[0]


def test_in_a_traced_graph_a_row_is_not_taken_for_a_result():
    x = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    dbg = ow.Debugger(torch.fx.symbolic_trace(lambda x: x[0] + x.chunk(2)[1]), x)
    dbg.run()
    assert (dbg.tensor("getitem").tolist(), dbg.tensor("getitem_1").tolist()) == ([1, 2], [[3, 4]])
    assert len(dbg.tensor("chunk")) == 2


def test_kept_values_are_those_that_were_computed():
    ep = export(models.inplace_after_linear)
    x = torch.randn(8, 16)
    expected, dbg = values_of(ep.module(), (x,)), ow.Debugger(ep, x)
    dbg.run()
    x.zero_(), dbg.tensor("linear").zero_(), dbg.tensor("p_fc_weight").zero_()
    assert all(torch.equal(dbg.tensor(node).double(), value) for node, value in expected.items())
    assert ep.state_dict["fc.weight"].any()


def test_buffers_and_inputs_are_not_written_to_and_do_not_carry_over():
    net = Net(lambda self, x: x.mul_(2) + self.total.add_(1), total=torch.zeros(2))
    x = torch.ones(2)
    dbg = ow.Debugger(torch.export.export(net, (x.clone(),)).module(), [x, x])
    dbg.run()
    assert [dbg.tensor("output", step).tolist() for step in (0, 1)] == [[3, 3], [3, 3]]
    assert (net.total.tolist(), x.tolist()) == ([0, 0], [1, 1])
    assert "do not reach the next step" in dbg.notes[0]


@pytest.mark.parametrize("write", [lambda p: p.detach().add_(1), lambda p: p.data.add_(1)])
def test_a_weight_that_was_overwritten_is_not_shown_as_it_was(write):
    net = torch.nn.Linear(2, 2)
    dbg = ow.Debugger(torch.export.export(net, (torch.ones(2),)))
    dbg.run()
    write(net.weight)
    with pytest.raises(LookupError, match="overwritten"):
        dbg.tensor("p_weight")


def test_no_mode_or_random_state_leaks_while_paused():
    def noise():
        for _ in range(2):
            yield torch.randn(32, 16)

    ep = export(models.left_in_train_mode)
    state, dbg = torch.get_rng_state(), ow.Debugger(ep, noise())
    for mode in (torch.enable_grad, torch.no_grad, torch.inference_mode, torch.enable_grad):
        with mode():
            dbg.run_to("dropout" if dbg.node != "dropout" else "linear_1")
            assert torch.is_grad_enabled() == (mode is torch.enable_grad)
    assert torch.equal(state, torch.get_rng_state())
    first, second = dbg.tensor("dropout", 0), dbg.tensor("dropout", 1)
    assert not torch.equal(dbg.tensor("input", 0), dbg.tensor("input", 1))
    dbg.restart(), dbg.run()
    assert torch.equal(first, dbg.tensor("dropout", -1))
    assert torch.equal(second, dbg.tensor("dropout"))


def test_a_long_generator_cannot_be_restarted(monkeypatch):
    monkeypatch.setattr(supply, "_MOST_CACHED", 50)
    ep, samples = logarithm()
    dbg = ow.Debugger(ep, iter(samples))
    dbg.run()
    with pytest.raises(ValueError, match="generator"):
        dbg.restart()
    assert place(dbg) == ("finished", 2, "output")


def test_the_budget_drops_the_oldest_and_says_so():
    x = torch.ones(256)  # 1 KiB a node.
    ep = export_function(lambda x: ((x + 1) * 2).sin().view(16, 16), x)
    dbg = ow.Debugger(ep, [x, x * 2, x * 3], budget=6 << 10)
    dbg.watch("too_large", "add", max_gt=100)
    dbg.run()
    assert dbg._session.cache.used == 6 << 10
    assert rows(dbg.dropped, "step", "tensors", "bytes") == [(0, 5, 4096), (1, 2, 2048)]
    with pytest.raises(LookupError, match=r"add of step 1 was dropped.*6,144 bytes"):
        dbg.tensor("add", 1)
    assert list(dbg.statistics("add")["max"]) == [2, 3, 4]
    assert ["dropped" in note for note in dbg.statistics("mul").note] == [True, False, False]


def test_what_is_compared_is_dropped_last_and_never_silently():
    x = torch.ones(256)
    ep = export_function(lambda x: ((x + 1) * 2).sin().cos().exp(), x)
    for budget, found in ((4 << 10, ["add"] * 2), (0, [])):
        dbg = ow.Debugger(ep, [x] * 3, budget=budget)
        dbg.watch("unchanged", "add")
        assert list(dbg.run(stop_on_hit=False).node) == found
    assert rows(dbg.unchecked, "tensors", "first") == [(2, "add")]
    assert "did not check 2 tensors" in repr(dbg.hits)
    assert dbg.tensor("exp").shape == (256,)


def test_a_run_goes_on_after_a_predicate_or_the_model_raises():
    ep = export_function(lambda table, at: table[at].neg(), torch.ones(3), torch.tensor([0]))
    dbg = ow.Debugger(ep, [(torch.ones(3), torch.tensor([at])) for at in (7, 1)])
    vague = dbg.watch(lambda t: t > 0, "args_0")
    dbg.watch("too_large", "args_0", max_gt=0)
    with pytest.raises(RuntimeError, match=r"watchpoint 1 raised at args_0.*\.any\(\)"):
        dbg.run()
    dbg.unwatch(vague)
    with pytest.raises(RuntimeError, match=r"step 0.*'index'"):
        dbg.run(stop_on_hit=False)
    assert (dbg.status, dbg.tensor("args_1").item()) == ("failed", 7)
    dbg.run(stop_on_hit=False)
    assert (dbg.status, list(dbg.hits.step)) == ("finished", [0, 1])


_interrupts = []


@torch.library.custom_op("ow_debug::interrupted", mutates_args=())
def interrupted(x: torch.Tensor) -> torch.Tensor:
    while _interrupts:
        signal.raise_signal(_interrupts.pop())
    return x + 1


interrupted.register_fake(torch.empty_like)


@pytest.mark.parametrize(("presses", "node"), [(1, "interrupted"), (2, "neg")])
def test_ctrl_c_pauses_and_nothing_is_lost_or_doubled(presses, node, request):
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    request.addfinalizer(lambda: signal.signal(signal.SIGINT, before))
    dbg = ow.Debugger(export_function(lambda x: interrupted(-x).abs(), torch.ones(1)))
    dbg.watch(lambda _: True)
    _interrupts.extend([signal.SIGINT] * presses)
    with pytest.raises(KeyboardInterrupt):
        dbg.run(stop_on_hit=False)
    assert place(dbg) == ("paused", 0, node)
    assert signal.getsignal(signal.SIGINT) is signal.default_int_handler
    dbg.run(stop_on_hit=False)
    assert list(dbg.hits.node)[1:] == ["neg", "interrupted", "abs_1"]


def test_time_slices_listeners_and_other_threads():
    dbg = ow.Debugger(*logarithm())
    session, seen, refusals = dbg._session, [], []
    dbg.watch("nonfinite")
    stop = session.listeners.add(lambda: seen.append(session.status))
    session.start("hit")
    while session.status == "running":
        session.advance(seconds=0)
    assert (len(seen) > 10, seen[-1], dbg.node) == (True, "hit", "log")
    stop(), seen.clear()

    def meddle():
        with pytest.raises(ValueError, match="running already") as refusal:
            dbg.next_node()
        refusals.append(refusal)
        dbg.pause()

    def from_outside(_):
        thread = threading.Thread(target=meddle)
        thread.start(), thread.join()

    dbg.watch(from_outside, "linear")
    dbg.run(stop_on_hit=False)
    assert (place(dbg), len(refusals), seen) == (("paused", 2, "linear"), 1, [])


def test_a_quantized_weight_is_dequantized_by_slices():
    stages = mlp()
    dbg = ow.Debugger(stages.quantized, stages.args)
    dbg.run()
    ports = dbg._session.around("dequantize_per_channel")
    stored, real = ports[0].entry, ports[-1].entry.load().double()
    assert stored.affine.describe().startswith("per channel (axis 0)")
    for index in [(), (3,), (slice(2, 9, 3), -1), (slice(None), slice(1, 4))]:
        found = stored.affine.dequantize(stored.load(), index)
        torch.testing.assert_close(found, real[index], rtol=1e-6, atol=0)


def test_groups_and_statistics_over_many_pieces():
    torch.manual_seed(0)
    x, scales = torch.randn(150_000, 2).t(), torch.rand(2, 1500) + 0.1
    arguments = {"scales": scales, "quant_min": -2, "quant_max": 1, "group_size": 100}
    rounded = (x.double() / scales.repeat_interleave(100, 1)).round()
    clipped = read_affine("quantize_per_channel_group", arguments, x.shape).clipped(x)
    assert clipped == pytest.approx(float(((rounded < -2) | (rounded > 1)).double().mean()))

    x = copy.deepcopy(x) + 1e4
    x[1, -3:] = torch.tensor([torch.nan, -torch.inf, 0])
    finite = x[x.isfinite()].double()
    ends = (0, float(finite.max()), float(finite.mean()), float(finite.mean()))
    assert statistics(x) == pytest.approx((300_000, *ends, 1, 0, 1, 1, 1, 299_997), rel=1e-12)

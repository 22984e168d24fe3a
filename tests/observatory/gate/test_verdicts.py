"""What the report and the gate say of each kind of damage, and of what was not measured."""

import itertools
import json
import math
from pathlib import Path

import pytest
import torch
from executorch.exir import to_edge
from torch import nn
from torch.export import export
from torchao.quantization import IntxWeightOnlyConfig, quantize_

import observatory_widgets as ow
from tests import oracle
from tests.cases.pipeline import Net, export_function
from tests.observatory.gate import small
from tests.observatory.gate.small import SAMPLES, values
from tests.observatory.gate.trials import compare
from tests.observatory.saved_runs import WITH_MEASUREMENTS, check_schema

GATE = ("--max-drop-db", 1)
X = values(4, 8)
# `small.quantize()` under capture, as the first release saved it. Never write it again.
FIRST_RELEASE = Path(__file__).with_name("captured_v1.json")


@pytest.fixture
def saved(tmp_path):
    numbers = itertools.count()
    return lambda obs: obs.save(tmp_path / f"{next(numbers)}.json")


@pytest.fixture
def report(tmp_path):
    def write(obs):
        found = json.loads(obs.to_json(tmp_path / "report.json").read_text())
        check_schema("report", found)
        return found

    return write


def pair(reference, stage, inputs=X, lenses=("accuracy",), **options):
    """An Observatory of two functions, the second as a stage of the first."""
    obs = ow.Observatory(inputs, lenses=lenses, **options)
    example = inputs[0] if isinstance(inputs, list) else inputs
    obs.collect("float", export_function(reference, example))
    obs.collect("stage", export_function(stage, example), reference="float")
    return obs


def captured(*args, **kwargs):
    with ow.Observatory(lenses=["accuracy"]).capture() as obs:
        small.quantize(*args, **kwargs)
    return obs


def alerts(obs):
    return [(record.name, block.text) for record, _, block in obs._run.alerts()]


def test_a_small_output_is_judged_on_its_own(saved, report):
    def outputs(error):
        return lambda x: (x * 1000 * 1.01, x * (1 + error))

    good, bad = (pair(lambda x: (x * 1000, x * 1), outputs(error)) for error in (0.001, 0.5))
    accuracy = report(bad)["records"][1]["accuracy"]
    assert accuracy["sqnr_db"] == pytest.approx(20 * math.log10(2), abs=1e-4)
    assert (accuracy["worst_output"], report(bad)["status"]) == ("1", "alert")
    assert report(good)["status"] == "ok"
    status, said = compare(saved(good), saved(bad), *GATE)
    assert (status, "SQNR of output 1 fell from 60.00 dB to 6.02 dB" in said) == (1, True)


def test_an_output_that_is_not_the_worst_cannot_fall_unseen(saved):
    def outputs(error):
        return lambda x: (x * 1000 * 1.01, x * (1 + error))

    good, bad = (pair(lambda x: (x * 1000, x * 1), outputs(error)) for error in (0.001, 0.005))
    assert good[1].data["accuracy"]["sqnr_db"] == bad[1].data["accuracy"]["sqnr_db"]
    assert compare(saved(good), saved(bad), *GATE)[0] == 1


def test_a_channel_that_becomes_zero_is_noticed_among_many(saved):
    x, keep = values(16, 400) + 2, (torch.arange(400) != 7).float()
    good, bad = (
        pair(torch.clone, lambda x: x * 1.09, x),
        pair(torch.clone, lambda x: x * keep * 1.07, x),
    )
    assert bad[1].data["accuracy"]["sqnr_db"] > good[1].data["accuracy"]["sqnr_db"]
    assert "wiped out at 7 on axis 1" in alerts(bad)[0][1]
    assert compare(saved(good), saved(bad), *GATE)[0] == 1
    assert compare(saved(bad), saved(bad), *GATE)[0] == 0
    assert compare(saved(bad), "--min-sqnr-db", 10)[0] == 1


@pytest.mark.parametrize(
    ("function", "origin"),
    [
        (lambda x: (x * 2).log().tanh(), "The first op with NaN is log."),
        (lambda x: (x * 1e4).exp() + 1, "The first op with infinity is exp."),
        (lambda x: (y := (x * 1e4).exp()) - y, "sub, which reads an infinity that starts at exp."),
        # The mask's infinities come first, and do no harm.
        (lambda x: (x.masked_fill(x < 0, -math.inf).softmax(-1) - 1).sqrt(), "NaN is sqrt."),
        (lambda x: (x + 0).sqrt_() * 2, "NaN is sqrt_."),
    ],
)
def test_a_value_that_is_not_finite_is_an_alert_at_its_first_stage_and_op(function, origin, report):
    obs = pair(torch.clone, function)
    obs.collect("later", obs["stage"].artifact, reference="float")
    ((name, text),) = alerts(obs)
    assert (name, origin in text) == ("stage", True), text
    found = report(obs)
    assert [each["accuracy"]["status"] for each in found["records"]][1:] == ["not_finite"] * 2
    assert (found["status"], found["records"][2]["headlines"][0]["value"]) == ("alert", "-inf")


def test_outputs_that_are_all_nan_on_both_sides_are_no_match():
    ep = export_function(lambda x: x * math.nan, X)
    assert ow.accuracy_table([ep, ep], X).sqnr_db.tolist() == [-math.inf] * 2
    assert ow.layer_table(ep, ep, X).sqnr_db.isna().all()
    with pytest.raises(ValueError, match="is all NaN"):
        ow.diagnose(ep, ep, X)


def test_a_mask_that_the_baseline_has_too_is_an_alert_and_is_still_scored(saved, report):
    def masked(factor):
        return lambda x: (x * factor).masked_fill(x < -0.5, -math.inf)

    good, bad = (pair(masked(1), masked(factor)) for factor in (1.001, 1.01))
    assert report(good)["status"] == "alert"
    assert compare(saved(good), saved(good), *GATE)[0] == 0
    assert compare(saved(good), saved(bad), *GATE)[0] == 1


def test_a_stage_that_raises_is_an_alert_and_fails_any_limit(saved, report):
    table = values(3, 8)
    good = pair(lambda x: table[x.long()], lambda x: table[x.long()] * 1.01, torch.ones(2))
    bad = pair(lambda x: table[x.long()], lambda x: table[x.long() * 9], torch.ones(2))
    accuracy = report(bad)["records"][1]["accuracy"]
    assert (accuracy["status"], "raised at node" in accuracy["raised"]) == ("raised", True)
    assert compare(saved(good), saved(bad), *GATE)[0] == 1


def test_integer_outputs_are_counted(saved, report):
    good, bad = pair(torch.argsort, torch.argsort), pair(torch.argsort, lambda x: (-x).argsort())
    assert [report(obs)["status"] for obs in (good, bad)] == ["ok", "alert"]
    assert [compare(saved(good), saved(obs), *GATE)[0] for obs in (good, bad)] == [0, 1]
    assert [compare(saved(obs), "--min-sqnr-db", 20)[0] for obs in (good, bad)] == [0, 1]


def test_an_exception_in_a_capture_is_raised_and_fails_the_run(saved, report):
    obs = ow.Observatory(lenses=["accuracy"])
    with pytest.raises(KeyError), obs.capture(), obs.capture():  # noqa: PT012
        export(nn.ReLU(), (X,))
        raise KeyError("w")
    found = report(obs)
    assert (found["status"], [each["error"] for each in found["errors"]]) == (
        "failed",
        ["KeyError: 'w'"],
    )
    with pytest.raises(SystemExit), ow.Observatory().capture() as ended:
        raise SystemExit(0)
    assert report(ended)["status"] == "empty"


def test_a_model_that_was_quantized_elsewhere_is_not_measured(saved, report):
    ep, obs = export(small.quantize(), (SAMPLES[0],)), ow.Observatory(lenses=["accuracy"])
    for name in ("checkpoint", "later"):
        obs.collect(name, ep)
    found = report(obs)
    assert found["status"] == "incomplete"
    for record in found["records"]:
        assert record["accuracy"]["status"] == "not_measured"
        assert "sqnr_db" not in record["accuracy"]
        assert [headline["value"] for headline in record["headlines"]] == [None]
    assert obs["later"].data["accuracy"]["lowering"]["sqnr_db"] == 100
    for words in ((saved(obs), *GATE), ("--min-sqnr-db", 0), ("--max-kl", 9)):
        status, said = compare(saved(obs), *words)
        assert (status, "is quantized already" in said, "100.00" in said) == (1, True, False)


def test_a_run_without_the_accuracy_lens_is_not_ok(saved, report):
    obs = pair(torch.clone, torch.clone, lenses=["graph"])
    assert report(obs)["status"] == "incomplete"
    assert compare(saved(obs), saved(obs), *GATE)[0] == 1
    assert "1 check could not be made" in compare(saved(obs), saved(obs))[1]


def test_runs_are_compared_on_the_samples_that_they_share(saved):
    def run(inputs):
        return saved(pair(torch.clone, lambda x: x.clamp(-1, 1) * 1.01, inputs))

    baseline = run(SAMPLES[:2])
    status, said = compare(baseline, run([SAMPLES[1], SAMPLES[2] * 9]), *GATE)
    assert (status, "compared on 1 of its 2 samples" in said) == (0, True)
    ones = torch.ones(2, 8)
    status, said = compare(run([ones, SAMPLES[0]]), run([ones, SAMPLES[1]]), *GATE)
    assert (status, "share only constant samples" in said) == (1, True)
    status, said = compare(baseline, run(SAMPLES[2:]), *GATE)
    assert (status, "share no samples. Give both the same --inputs" in said) == (1, True)


def test_fewer_samples_than_were_given_are_said_everywhere(report):
    obs = pair(torch.clone, torch.clone, SAMPLES, max_samples=3)
    accuracy = report(obs)["records"][1]["accuracy"]
    assert (accuracy["samples"], accuracy["samples_given"]) == (3, 4)
    assert "the first 3 of 4 samples" in obs["stage"].blocks["accuracy"][-2].notes[0]


def test_only_a_fall_into_more_than_rounding_counts(saved):
    exact, rounded, rough = (
        saved(pair(torch.clone, lambda x, e=error: x * (1 + e))) for error in (0, 3e-5, 1e-3)
    )
    assert compare(exact, rounded, *GATE)[0] == 0
    assert [compare(exact, rough, "--max-drop-db", limit)[0] for limit in (39, 41)] == [1, 0]


def test_limits_on_kl_and_perplexity(saved):
    logits, labels = values(1, 6, 8) * 4, torch.arange(6).view(1, 6)
    good, bad = (
        saved(pair(torch.clone, lambda x, f=factor: x * f, logits, labels=[labels]))
        for factor in (1.1, 2)
    )
    exact = logits[0].log_softmax(-1)
    rough = [(logits[0] * factor).log_softmax(-1) for factor in (1.1, 2)]
    kl = [float((exact.exp() * (exact - each)).sum(-1).mean()) for each in rough]
    perplexity = [float(nn.functional.nll_loss(each, labels[0]).exp()) for each in rough]
    limits = {
        "--max-kl": kl[1],
        "--max-kl-rise": kl[1] - kl[0],
        "--max-perplexity-growth": 100 * (perplexity[1] / perplexity[0] - 1),
    }
    for option, value in limits.items():
        assert [compare(good, bad, option, value * f)[0] for f in (0.999, 1.001)] == [1, 0], option
    unlabelled = saved(pair(torch.clone, torch.clone, logits))
    status, said = compare(unlabelled, unlabelled, "--max-perplexity-growth", 5)
    assert (status, "It needs a label for each token" in said) == (1, True)


def test_a_new_stage_fails_only_if_it_is_damaged(saved):
    baseline = saved(pair(torch.clone, torch.clone))
    for factor, status in ((1.01, 0), (2, 1)):
        obs = pair(torch.clone, torch.clone)
        obs.collect("new", export_function(lambda x, f=factor: x * f, X), reference="float")
        assert compare(baseline, saved(obs), *GATE)[0] == status


def test_a_float_stage_never_stands_in_for_a_quantized_one(saved):
    ep, runs = export(small.model(), (SAMPLES[0],)), []
    for stage in (small.quantize(), ep):
        runs.append(obs := ow.Observatory(lenses=["accuracy"]))
        obs.collect("float", ep)
        obs.collect("shipped", stage)
    status, said = compare(*map(saved, runs), *GATE)
    assert (status, "was made from something else" in said) == (1, True)
    assert compare(*map(saved, runs), *GATE, "--pair", "shipped=shipped")[0] == 0


def test_a_reference_that_was_cast_to_bfloat16_is_another_reference(saved):
    runs = []
    for dtype in (torch.float32, torch.bfloat16):
        runs.append(obs := ow.Observatory(lenses=["accuracy"]))
        ep = export(small.model().to(dtype), (SAMPLES[0].to(dtype),))
        obs.collect("float", ep)
        obs.collect("stage", ep)
    status, said = compare(*map(saved, runs), *GATE)
    assert (status, "against a bfloat16 model" in said) == (1, True)


def test_an_archive_of_the_first_release_is_a_baseline(saved):
    assert compare(FIRST_RELEASE, saved(captured()), *GATE)[0] == 0
    status, said = compare(FIRST_RELEASE, saved(captured([*SAMPLES[1:], SAMPLES[1] * 30])), *GATE)
    assert (status, "quantized: SQNR on the calibration fell" in said) == (1, True)
    status, said = compare(FIRST_RELEASE, saved(captured([SAMPLES[1] / 255])), *GATE)
    assert (status, "share no samples" in said) == (1, True)


def test_an_archive_with_measurements_is_a_baseline(saved):
    assert compare(WITH_MEASUREMENTS, saved(captured()), *GATE)[0] == 0
    status, said = compare(WITH_MEASUREMENTS, saved(captured([SAMPLES[1] / 255])), *GATE)
    assert (status, "quantized: SQNR on the example inputs fell" in said) == (1, True)


def test_a_stage_has_one_figure_and_its_tab_starts_with_its_row(report):
    samples = [SAMPLES[0] * scale for scale in (1, 1.1, 1.2, 3, 4, 5)]
    converted, obs = small.quantize(), ow.Observatory(samples)
    obs.collect("float", export(small.model(), (SAMPLES[0],)))
    record = obs.collect("int8", converted)
    with torch.no_grad():
        expected = oracle.sqnr(*([each(x) for x in samples] for each in (small.model(), converted)))
    found = report(obs)
    (alert,), (headline, *_) = found["alerts"], found["records"][1]["headlines"]
    assert headline["value"] == pytest.approx(expected)
    assert f"is {expected:.1f} dB" in alert["text"]
    assert "measured on 4 of the 6 samples" in record.data["diagnosis"]["notes"][0]
    own, before = (block for block in record.blocks["accuracy"] if isinstance(block, ow.Table))
    assert [row[own.columns.index("sqnr_db")] for row in own.rows] == [pytest.approx(expected)]
    assert [row[0] for row in before.rows] == ["float"]
    assert ow.accuracy_table(obs).sqnr_db["int8"] == pytest.approx(expected)


@pytest.mark.parametrize("bias", [False, True])
def test_an_example_of_zeros_measures_no_quantized_model(bias, report):
    model = nn.Linear(8, 5, bias=bias)
    with ow.Observatory(lenses=["accuracy"]).capture() as obs:
        quantize_(model, IntxWeightOnlyConfig(torch.int2))
        export(model, (torch.zeros(2, 8),))
    found = report(obs)
    assert found["status"] == "incomplete"
    assert "Export with a real sample" in found["records"][-1]["accuracy"]["not_measured"]


def test_the_example_of_the_export_that_ships_is_measured_too():
    scaled = [sample / 255 for sample in SAMPLES]
    with ow.Observatory(lenses=["accuracy"]).capture() as obs:
        export(converted := small.quantize(scaled[1:], scaled[0]), (SAMPLES[0],))
    expected = oracle.sqnr([small.model()(SAMPLES[0])], [converted(SAMPLES[0])])
    assert obs["quantized"].data["accuracy"]["sqnr_db"] > 30
    assert obs["re-exported"].data["accuracy"]["sqnr_db"] == pytest.approx(expected)


def test_a_baseline_with_nan_is_no_baseline(saved):
    broken, poor = pair(torch.clone, torch.sqrt), pair(torch.clone, lambda x: x * 2)
    status, said = compare(saved(broken), saved(poor), *GATE)
    assert (status, "the baseline has no figure" in said) == (1, True)


def test_kl_is_that_of_the_worst_output_that_may_be_logits(saved):
    def heads(**options):
        return saved(pair(lambda x: (x * 1, x * 2), lambda x: (x * 1, x * 4), **options))

    assert compare(heads(), "--max-kl", 0.01)[0] == 1
    assert compare(heads(config={"accuracy": {"logits": 0}}), "--max-kl", 0.01)[0] == 0


def test_one_input_with_two_labels_is_two_samples(saved):
    def run(*labels):
        return saved(pair(torch.clone, torch.clone, [X, X], labels=labels))

    right, wrong = X.argmax(1), X.argmin(1)
    assert compare(run(right, wrong), run(right, wrong), "--max-top1-drop", 0)[0] == 0
    status, said = compare(run(right, right), run(wrong, wrong), "--max-top1-drop", 0)
    assert (status, "have other labels" in said) == (1, True)


def test_a_float_stage_with_other_weights_is_not_measured(saved, report):
    obs, other = ow.Observatory(lenses=["accuracy"]), small.model()
    for weight in other.parameters():
        weight.copy_(values(*weight.shape, step=13))
    for name, model in {"float": small.model(), "same": small.model(), "other": other}.items():
        obs.collect(name, export(model, (SAMPLES[0],)))
    assert (report(obs)["status"], compare(saved(obs), "--min-sqnr-db", 30)[0]) == ("incomplete", 1)
    obs.collect("other again", obs["other"].artifact)  # It is a second model after all.
    assert (report(obs)["status"], compare(saved(obs), "--min-sqnr-db", 30)[0]) == ("ok", 0)


def test_a_mask_in_uint8_does_not_make_a_model_quantized(report):
    model = Net(lambda m, x: x * m.mask)
    model.register_buffer("mask", torch.ones(4, 8, dtype=torch.uint8).tril())
    obs = ow.Observatory(lenses=["accuracy"])
    for name in ("float", "stage"):
        obs.collect(name, export(model, (X,)))
    assert report(obs)["status"] == "ok"


@pytest.mark.parametrize("mask", [-1e4, -1e9, torch.finfo(torch.float32).min])
def test_a_finite_mask_does_not_count_as_signal(mask):
    banned = torch.arange(8) == 3
    obs = pair(lambda x: x.masked_fill(banned, mask), lambda x: (x * 2).masked_fill(banned, mask))
    assert obs["stage"].data["accuracy"]["sqnr_db"] == pytest.approx(0, abs=1e-6)
    assert ow.accuracy_table(obs).note["stage"] == "4 masked values are left out"


def test_a_loud_sample_does_not_hide_those_that_are_wiped_out(saved):
    samples = [X * 100, X / 100, X / 50]
    obs = pair(torch.clone, torch.round, samples)
    assert obs["stage"].data["accuracy"]["sqnr_db"] > 40
    assert "wiped out on samples 1 to 2" in alerts(obs)[0][1]
    assert compare(saved(obs), "--min-sqnr-db", 20)[0] == 1


def test_an_offset_does_not_hide_an_output_that_has_become_constant(saved):
    obs = pair(lambda x: x / 100 + 1, lambda x: x * 0 + 1)
    assert obs["stage"].data["accuracy"]["sqnr_db"] > 40
    assert "is one value everywhere" in alerts(obs)[0][1]
    assert compare(saved(obs), "--min-sqnr-db", 20)[0] == 1


class Recurrent(nn.Module):
    def __init__(self, keep):
        super().__init__()
        self.keep = keep
        self.register_buffer("state", torch.zeros(4, 8))

    def forward(self, x):
        out = x + self.state
        self.state.copy_(x * self.keep)
        return out


def test_what_is_written_to_a_buffer_is_measured():
    obs = ow.Observatory(lenses=["accuracy"])
    for name, keep in {"float": 1, "same": 1, "flipped": -1}.items():
        obs.collect(name, export(Recurrent(keep), (X,)))
    assert obs["same"].data["accuracy"]["sqnr_db"] == 100
    expected = oracle.sqnr([X, X + X], [X, X - X])
    assert obs["flipped"].data["accuracy"]["sqnr_db"] == pytest.approx(expected)


def test_what_is_written_to_an_input_is_measured():
    def writing(factor):
        class Cached(nn.Module):
            def forward(self, x, cache):
                cache.copy_(x * factor)
                return x + 1

        return export(Cached(), (X, torch.zeros(4, 8)))

    obs, exports = ow.Observatory(lenses=["accuracy"]), [writing(1.0), writing(1.5)]
    obs.collect("float", exports[0])
    for stage in (exports[1], to_edge(exports[1]), to_edge(exports[1]).to_executorch()):
        data = obs.collect(None, stage, reference="float").data["accuracy"]
        assert (data["worst_output"], round(data["sqnr_db"], 2)) == ("cache", 6.02)
    assert data["executed_on"] == "runtime"


def test_weights_that_are_packed_in_int32_are_no_float_model():
    model = Net(lambda m, x: nn.functional.linear(x, (m.packed & 15).float() * m.scales))
    model.register_buffer("packed", (values(5, 8) * 900).int())
    model.register_buffer("scales", values(5, 1))
    assert ow.Record(None, export(model, (X,))).kind == "quantized"
    # A table of position biases is indexed by integers too, and is only added.
    model = Net(lambda m, x: (x + m.table[m.index]) @ x.T, table=values(9))
    model.register_buffer("index", torch.arange(32).view(4, 8) % 9)
    assert ow.Record(None, export(model, (X,))).kind == "float"


def test_a_wrapper_around_a_converted_module_is_measured_against_the_same_wrapper():
    with ow.Observatory(lenses=["accuracy"]).capture() as obs:
        wrapper = nn.Sequential(small.quantize(), nn.Softmax(-1))
        export(wrapper, (SAMPLES[0],))
    expected = oracle.sqnr([small.model()(SAMPLES[0]).softmax(-1)], [wrapper(SAMPLES[0])])
    assert obs[-1].data["accuracy"]["sqnr_db"] == pytest.approx(expected, abs=0.01)

"""Pairs that are easy to explain wrongly. Each case's docstring has its answer."""

import copy

import pytest
import torch
from torchao import quantization as ao
from torchao.quantization import qat
from torchao.quantization.pt2e.quantize_pt2e import prepare_qat_pt2e

import observatory_widgets as ow
from observatory_widgets._diagnosis.costs import slow
from tests import oracle
from tests.cases import builders, misjudged
from tests.cases.pipeline import Net, edge


def causes(diagnosis):
    return [(row.kind, row.module, row.tensor) for row in diagnosis.findings.itertuples()]


def kl(reference, candidate, samples):
    p, q = (
        torch.cat([stage.module()(*sample)["logits"] for sample in samples]).log_softmax(-1)
        for stage in (reference, candidate)
    )
    return float((p.exp() * (p - q)).sum(-1).mean())


def test_a_one_sided_outlier_is_no_clipping_and_gets_only_advice_that_helps():
    ep, quantized, samples = misjudged.one_sided_outlier()
    diagnosis = ow.diagnose(ep, quantized, samples)
    assert causes(diagnosis) == [("outlier", "up", "activation")]
    (row,) = diagnosis.findings.itertuples()
    # Every row has the outlier, so a dynamic scale would not help.
    assert (row.detail[:9], row.advice) == ("Channel 3", "Keep 'up' and 'down' in float.")


@pytest.mark.parametrize("stage", [lambda ep: ep, edge], ids=["export", "edge"])
@pytest.mark.parametrize("case", [misjudged.activation_inside_subclass, misjudged.eager_qat])
def test_an_activation_quantizer_inside_a_layer_is_seen(case, stage):
    reference, candidate, samples = case()
    diagnosis = ow.diagnose(reference, stage(candidate), samples)
    assert causes(diagnosis)[0] == ("outlier", "up", "activation")
    assert "changed_result" not in set(diagnosis.findings.kind)
    assert diagnosis.findings.keep_float[0] == ["down"]
    table = ow.sensitivity_table(reference, stage(candidate), samples)
    assert (len(table), table.tensor[0], table.impact_db[1:].max() < 1) == (4, "activation", True)


@pytest.mark.parametrize("mapping", [ao.MappingType.SYMMETRIC, ao.MappingType.ASYMMETRIC])
def test_without_its_activation_quantizer_a_subclass_gives_what_its_weights_alone_do(mapping):
    model, samples = misjudged._outlier()
    config = ao.Int8DynamicActivationInt8WeightConfig(act_mapping_type=mapping)
    stages = misjudged._with(config, model, samples, lambda _, name: name == "down")
    quantized = copy.deepcopy(model.down)
    ao.quantize_(quantized, config)
    weight = quantized.weight.dequantize()
    outputs = [model.up(x) @ weight.T + model.down.bias for (x,) in samples]
    expected = oracle.sqnr([model(x) for (x,) in samples], outputs)
    assert ow.diagnose(*stages).findings.sqnr_after_db[0] == pytest.approx(expected, abs=0.1)


def test_fake_quantize_ops_are_quantizers():
    model, samples = misjudged._outlier()
    ep = torch.export.export(model, samples[0])

    def forward(self, x):
        return self.down(torch.fake_quantize_per_tensor_affine(self.up(x), 11.8, 127, -128, 127))

    prepared = prepare_qat_pt2e(ep.module(), builders.int8(is_qat=True, is_per_channel=True))
    for sample in samples:
        prepared(*sample)
    for module in (Net(forward, up=model.up, down=model.down), prepared):
        diagnosis = ow.diagnose(ep, torch.export.export(module, samples[0]), samples)
        assert causes(diagnosis)[0] == ("outlier", "up", "activation")
        assert not {"changed_result", "unexplained"} & set(diagnosis.findings.kind)


def test_logits_are_judged_by_their_divergence():
    stages = misjudged.logits_with_an_offset()
    diagnosis = ow.diagnose(*stages)
    assert causes(diagnosis) == [("rounding", "lm_head", "weight")]
    assert diagnosis.findings.impact_kl_divergence[0] == pytest.approx(kl(*stages), rel=1e-3)
    assert "KL divergence of 0.522" in diagnosis.summary
    table = ow.sensitivity_table(*stages)
    assert table.impact_kl_divergence[0] == pytest.approx(kl(*stages), rel=1e-3)


def test_weights_that_were_trained_after_quantizing_are_one_finding():
    (row,) = ow.diagnose(*misjudged.trained_after_quantizing()).findings.itertuples()
    assert (row.kind, sorted(row.nodes)) == ("changed_result", ["linear", "linear_1"])


def test_a_bias_that_was_edited_after_quantizing():
    torch.manual_seed(0)
    model, samples = builders.Chain(fc=torch.nn.Linear(8, 8)), builders.draw(4, 8)
    quantizer = builders.int8(is_per_channel=True, is_dynamic=True)
    quantized = builders.pt2e(
        torch.export.export(copy.deepcopy(model), samples[0]), samples, quantizer
    )
    model.fc.bias += 1
    (row,) = ow.diagnose(
        torch.export.export(model, samples[0]), quantized, samples
    ).findings.itertuples()
    assert (row.kind, row.detail[:8]) == ("changed_result", "The bias")


def test_a_batch_norm_whose_eps_was_lost():
    reference, candidate, samples = misjudged.qat_resets_eps()
    row = ow.diagnose(reference, candidate, samples).findings.iloc[0]
    assert (row.kind, row.module) == ("changed_result", "norm")
    assert "an eps of 1e-05, and its own is 0.001" in row.detail


def test_a_changed_eps_is_named_in_a_float_stage_too():
    samples = builders.draw(4, 8)
    norms = (torch.nn.BatchNorm1d(8, eps=eps).eval() for eps in (0.5, 1e-5))
    (row,) = ow.diagnose(*(torch.export.export(n, samples[0]) for n in norms)).findings.itertuples()
    assert "Its eps is 1e-05 in the candidate, and 0.5 in the reference." in row.detail


def test_the_op_inside_a_delegate_is_found():
    (row,) = ow.diagnose(*misjudged.fractional_upsample()).findings.itertuples()
    assert (row.kind, row.module) == ("delegate_mismatch", "up")
    assert "runtime_layer_table" not in row.advice


def test_bfloat16_is_not_delegated_and_no_mismatch(monkeypatch):
    # The transposes of the weights then count as slow on any machine, and belong to the same row.
    monkeypatch.setattr(slow, "LEAST_MS", 0)
    (row,) = ow.diagnose(*misjudged.bfloat16_not_delegated()).findings.itertuples()
    assert (row.kind, "enable_bf16=True" in row.advice) == ("not_delegated", True)


def test_a_group_size_that_does_not_divide_a_width():
    (row,) = ow.diagnose(*misjudged.group_size_skips_layers()).findings.itertuples()
    assert row.advice == (
        "The group size 64 does not divide the input width of 'up' and 'query', which is 96. "
        "Use a group size of 32 there."
    )


def test_a_module_path_wins_over_an_op_of_that_name():
    ep, quantized, samples = misjudged.module_named_like_an_op()
    diagnosis = ow.diagnose(ep, quantized, samples)
    assert diagnosis.what_if(keep_float=["linear"]) > 40
    assert diagnosis.what_if(keep_float=["op:linear"]) == diagnosis.what_if(keep_float=["fc"]) < 3
    quantizer = ow.AdjustedQuantizer(builders.int8(), keep_float=diagnosis.findings.keep_float[0])
    assert (
        ow.accuracy_table([ep, builders.pt2e(ep, samples, quantizer)], samples).sqnr_db.iloc[1] > 35
    )


def test_what_if_runs_a_float16_module_in_float32():
    reference, half, ((x,),) = misjudged.half_overflow_kept_in_float()
    weights = {name: weight.half() for name, weight in reference.state_dict.items()}
    hidden = torch.nn.functional.linear(x.half(), weights["fc.weight"], weights["fc.bias"])
    normed = misjudged._Norm()(hidden.float()).half()
    output = torch.nn.functional.linear(normed, weights["out.weight"], weights["out.bias"])
    expected = oracle.sqnr([reference.module()(x)], [output])
    kept = ow.diagnose(reference, half, (x,)).what_if(keep_float=["norm"])
    assert kept == pytest.approx(expected, abs=0.1)


def _with_one_weight_changed(change):
    """Five int8 layers, of which `change` spoils the third. Also returns the SQNR before that."""
    torch.manual_seed(0)
    layers = {f"fc{n}": torch.nn.Linear(64, 64, bias=False) for n in range(5)}
    model, samples = builders.Chain(**layers), builders.draw(32, 64, count=1)
    samples[0][0][:, 0], model.fc0.weight[:, 0] = 18, 0  # It brings the healthy model under 30 dB.
    small = copy.deepcopy(model)
    ao.quantize_(small, ao.Int8DynamicActivationInt8WeightConfig())
    healthy = oracle.sqnr([model(*samples[0])], [small(*samples[0])])
    change(small.fc2, model.fc2.weight)
    return *(torch.export.export(each, samples[0]) for each in (model, small)), healthy


def _larger_scale(layer, exact):
    layer.weight.scale *= 14
    layer.weight.qdata = (exact / layer.weight.scale).round().char()


def _four_bits(layer, exact):
    layer.weight = exact
    ao.quantize_(layer, ao.Int8DynamicActivationIntxWeightConfig(torch.int4, ao.PerGroup(16)))


@pytest.mark.parametrize("change", [_larger_scale, _four_bits])
def test_a_weight_that_is_coarser_than_the_others_needs_only_half_of_the_error(change):
    reference, candidate, healthy = _with_one_weight_changed(change)
    diagnosis = ow.diagnose(reference, candidate)
    assert 20 < healthy - 6 < diagnosis.sqnr_db < healthy - 3
    assert causes(diagnosis)[0] == ("rounding", "fc2", "weight")
    assert ("scale is too large" in diagnosis.findings.advice[0]) == (change is _larger_scale)


def test_a_4_bit_weight_is_clipped_although_its_two_ends_differ():
    torch.manual_seed(0)
    model, (sample,) = builders.Chain(fc=torch.nn.Linear(64, 64)), builders.draw(8, 64, count=1)
    model.fc.weight += 0.02  # Most of the clipped values are then at the shorter, positive end.
    small = copy.deepcopy(model)
    config = qat.IntxFakeQuantizeConfig(torch.int4, group_size=64, is_dynamic=False)
    ao.quantize_(small, qat.QATConfig(weight_config=config))
    small(*sample)
    small.fc.weight_fake_quantizer.scale /= 10
    diagnosis = ow.diagnose(*(torch.export.export(each, sample) for each in (model, small)))
    assert causes(diagnosis) == [("clipping", "fc", "weight")]


def test_a_weight_outlier_that_erases_the_other_values_is_no_wrong_scale():
    torch.manual_seed(0)
    model, samples = builders.Chain(fc=torch.nn.Linear(64, 64)), builders.draw(8, 64, count=1)
    model.fc.weight[:, 3], samples[0][0][:, 3] = 100, 0
    stages = misjudged._with(ao.Int8DynamicActivationInt8WeightConfig(), model, samples)
    assert causes(ow.diagnose(*stages)) == [("outlier", "fc", "weight")]


def test_an_edited_float16_bias_is_found_although_its_layer_changes_little():
    torch.manual_seed(0)
    model = builders.Chain(up=torch.nn.Linear(16, 16), down=torch.nn.Linear(16, 16))
    model.up.weight[0] *= 300  # This channel hides the edit from the SQNR of `up`.
    model.down.weight[:, 0] = 0
    half, (x,) = copy.deepcopy(model).half(), builders.draw(8, 16, count=1)[0]
    half.up.bias += 0.2
    assert oracle.sqnr([model.up(x)], [half.up(x.half())]) > 30
    stages = torch.export.export(model, (x,)), torch.export.export(half, (x.half(),))
    assert causes(ow.diagnose(*stages)) == [("changed_result", "up", None)]


def test_an_outlier_that_comes_through_attention_is_charged_to_the_value_layer():
    def forward(self, x):
        mixed = torch.nn.functional.scaled_dot_product_attention(x, x, self.value(x))
        return self.out(mixed)

    model, _ = misjudged._outlier()
    net, samples = Net(forward, value=model.up, out=model.down), builders.draw(2, 8, 64, count=1)
    ep = torch.export.export(net, samples[0])
    diagnosis = ow.diagnose(ep, builders.pt2e(ep, samples, builders.int8()), samples)
    assert causes(diagnosis) == [("outlier", "value", "activation")]


def test_a_weight_that_is_computed_from_quantized_constants_was_not_edited():
    class FrozenNorm(torch.nn.Module):
        def __init__(self):
            super().__init__()
            self.register_buffer("gain", torch.rand(16) + 0.5)
            self.register_buffer("variance", torch.logspace(-4, 2, 16))

        def forward(self, x):
            return x * (self.gain * (self.variance + 1e-5).rsqrt())

    model = builders.Chain(norm=FrozenNorm(), head=torch.nn.Linear(16, 4))
    samples = [(x * torch.logspace(-2, 1, 16),) for (x,) in builders.draw(8, 16)]
    ep = torch.export.export(model, samples[0])
    findings = ow.diagnose(ep, builders.pt2e(ep, samples, builders.int8()), samples).findings
    assert "changed_result" not in findings.kind.tolist()
    assert {"add", "mul_1"} <= set(findings.keep_float[0])

"""A tiny Llama with a KV cache, two methods and 4-bit weights, against the eager model."""

import contextlib
import copy
import math

import pandas as pd
import pytest
import torch
from executorch.backends.xnnpack.quantizer.xnnpack_quantizer import (
    get_symmetric_quantization_config,
)
from torchao.quantization import Int8DynamicActivationIntxWeightConfig, PerGroup, quantize_

import observatory_widgets as ow
from examples import language_model as lm
from examples.pretrained import FloatOnlyQuantizer
from observatory_widgets._diagnosis.quantization.autograd_spill import SavedTensors
from tests.numerics.parallel.test_executors import Elsewhere

pytestmark = pytest.mark.filterwarnings("ignore:Mutation on a buffer")

TEXTS = torch.randint(160, (2, 9), generator=torch.Generator().manual_seed(0))
SAMPLES = [lm.read_aloud(tokens, 5) for tokens in TEXTS]
DOWN = "net.model.layers.0.mlp.down_proj"


@pytest.fixture(scope="module")
def model():
    return lm.tiny_llama(1)


@pytest.fixture(scope="module")
def exported(model):
    return lm.export(model)


@pytest.fixture(scope="module")
def quantized(model):
    return lm.export(lm.quantize(model))


@pytest.fixture(scope="module")
def mixed(exported, quantized):
    """Only one method is quantized, which halves the time that lowering takes."""
    return {"prefill": exported["prefill"], "decode": quantized["decode"]}


@pytest.fixture(scope="module")
def finished(mixed):
    return lm.finish(lm.lower(mixed))


@torch.no_grad()
def logits_of(model):
    """Every text at once, in plain transformers and with no cache."""
    return model.net(TEXTS[:, :-1], use_cache=False).logits


def sqnr(reference, other):
    return float(10 * torch.log10(reference.square().sum() / (reference - other).square().sum()))


def test_token_by_token_is_the_whole_text_at_once(model, exported, quantized):
    table = ow.accuracy_table([exported, quantized], SAMPLES)
    four_bits = lm.quantize(model)
    for name, each in {"float": model, "quantized": four_bits}.items():
        loss = each.net(TEXTS, labels=TEXTS, use_cache=False).loss
        assert table.perplexity[name] == pytest.approx(math.exp(loss), rel=0.01)
    ours, theirs = logits_of(model), logits_of(four_bits)
    p, q = (each.flatten(0, 1).log_softmax(-1) for each in (ours, theirs))
    divergence = torch.nn.functional.kl_div(q, p, reduction="batchmean", log_target=True)
    assert table.kl_divergence["quantized"] == pytest.approx(float(divergence), rel=0.05)

    calls = ow.accuracy_table([exported, quantized], SAMPLES, per_call=True).loc["quantized"]
    parts = [slice(5), *range(5, 8)]
    expected = [sqnr(ours[:, part], theirs[:, part]) for part in parts]
    assert calls.sqnr_db.tolist() == pytest.approx(expected, abs=0.3)
    assert not any(buffer.any() for name, buffer in model.named_buffers() if "kv_cache" in name)


def test_labels_that_were_not_shifted_are_pointed_out(exported):
    sample = ow.Sample((TEXTS[:1], torch.arange(9)), label=TEXTS[:1])
    with pytest.raises(ValueError, match="not shifted here"):
        ow.accuracy_table([exported["prefill"]], sample)


def test_the_runtime_keeps_the_cache_between_methods(mixed, finished):
    table = ow.accuracy_table([mixed, finished], SAMPLES, per_call=True).loc["runtime"]
    assert table.sqnr_db.min() > 25
    assert set(table.note) == {""}
    cold = ow.Calls(list(SAMPLES[0])[1:])  # What a lost cache would look like.
    warm = ow.accuracy_table([mixed], SAMPLES[0], method="decode").perplexity.iloc[0]
    assert ow.accuracy_table([finished], cold).perplexity.iloc[0] != pytest.approx(warm, rel=0.05)


def test_layers_of_decode(model, exported, quantized, finished):
    table = ow.layer_table(exported, quantized, SAMPLES, method="decode")
    expected = sqnr(logits_of(model)[:, 5:], logits_of(lm.quantize(model))[:, 5:])
    assert table.sqnr_db.iloc[-1] == pytest.approx(expected, abs=0.3)
    assert set(table[table.local_sqnr_db < 60].op) == {"linear"}

    real = ow.runtime_layer_table(exported, finished, SAMPLES, method="decode")
    outputs = ow.accuracy_table([exported, finished], SAMPLES, method="decode")
    assert real.sqnr_db.iloc[-1] == pytest.approx(outputs.sqnr_db["runtime"])
    assert set(real[real.local_sqnr_db < 60].op) == {"linear"}
    assert real[real.op == "index_put_"].note.str.contains("earlier calls").all()


def test_a_finished_program_is_not_blamed_for_its_cache(exported, finished):
    found = ow.diagnose(exported, finished, SAMPLES, method="decode")
    assert set(found.findings.kind) <= {"not_delegated", "rounding"}  # Its weights have 4 bits.
    assert not any("initial value" in note for note in found.findings.attrs["notes"])


def test_impacts_follow_the_cache(model, exported, quantized):
    """One program serves all calls here, so a layer in float also leaves another cache."""
    stages = exported["prefill"], quantized["prefill"]
    table = ow.sensitivity_table(*stages, SAMPLES).query("tensor == 'weight'")
    module = "net.model.layers.0.self_attn.v_proj"
    ours = logits_of(model)
    before, after = (sqnr(ours, logits_of(lm.quantize(model, 32, k))) for k in ((), (module,)))
    assert table.set_index("module").impact_db[module] == pytest.approx(after - before, abs=0.3)
    assert ow.diagnose(*stages, SAMPLES).what_if(keep_float=module) == pytest.approx(after, abs=0.3)


def test_a_planted_fault_is_found_in_decode(model, exported, quantized):
    broken = lm.quantize(model)
    broken.get_submodule(DOWN).weight.scale.mul_(4)
    methods = quantized | {"decode": lm.export_decode(broken)}
    first = ow.diagnose(exported, methods, SAMPLES, method="decode").findings.iloc[0]
    assert (first.module, first.kind) == (DOWN, "changed_result")


def test_workers_in_other_processes_give_the_same(exported, quantized):
    def tables(executor):
        options = {"executor": executor, "method": "decode"}
        yield ow.accuracy_table([exported, quantized], SAMPLES, per_call=True, executor=executor)
        yield ow.layer_table(exported, quantized, SAMPLES, **options)
        yield ow.sensitivity_table(exported, quantized, SAMPLES[:1], **options)

    with Elsewhere() as pool:
        for here, there in zip(tables(None), tables(pool), strict=True):
            pd.testing.assert_frame_equal(here, there)


def test_repair_calibrates_on_calls_and_leaves_the_cache_empty(exported):
    ep, quantizer = exported["prefill"], FloatOnlyQuantizer()
    quantizer.set_global(get_symmetric_quantization_config(True, is_dynamic=True))
    fixed = ow.repair(
        ep, quantizer, SAMPLES, inputs=SAMPLES, target_sqnr_db=15, options=[], lower=lm.lower
    )
    names = {"ep_float": ep, "quantizer": quantizer, "calibration": SAMPLES}
    exec(fixed.code, names)
    for each in (fixed.model, names["model"]):
        assert not any(b.any() for name, b in each.named_buffers() if "kv_cache" in name)
        table = ow.accuracy_table([ep, ow.Record(None, each, backend="xnnpack")], SAMPLES)
        assert table.sqnr_db.iloc[1] == pytest.approx(fixed.steps.sqnr_db.iloc[-1])
    with pytest.raises(TypeError, match="config for quantize_"):
        ow.repair(ep, Int8DynamicActivationIntxWeightConfig(), SAMPLES)


def test_a_large_weight_is_decoded_in_pieces_and_explained_from_some():
    torch.manual_seed(0)
    layer, x = torch.nn.Linear(128, 1 << 15, bias=False).requires_grad_(False), torch.randn(4, 128)
    layer.weight[12_345, ::32] = 300
    x[:, ::32] = 0
    four_bits = copy.deepcopy(layer)
    quantize_(four_bits, Int8DynamicActivationIntxWeightConfig(torch.int4, PerGroup(32)))
    four_bits.weight.scale.mul_(2)
    reference, candidate = (torch.export.export(each, (x,)) for each in (layer, four_bits))
    assert ow.accuracy_table([candidate, four_bits(x)], x).max_abs_err.iloc[1] == 0
    assert "decodes to" in ow.diagnose(reference, candidate, x).findings.detail[0]


def test_gradients_are_the_same_from_a_tape_on_disk():
    def gradient(tape):
        x = torch.linspace(-1, 1, 24).requires_grad_()
        with tape:
            (x.view(4, 6).t().exp().bfloat16().tanh()[::2] * x[0].sin()).sum().backward()
        return x.grad

    for room in (0, 100, math.inf):
        assert torch.equal(
            gradient(SavedTensors(room).recording()), gradient(contextlib.nullcontext())
        )

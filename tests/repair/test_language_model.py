"""Repairing a `quantize_` config, and generating text from its stages."""

import copy

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from torch import nn
from torchao import quantization as ao

import observatory_widgets as ow
from examples import language_model as lm
from observatory_widgets._repair.language_model.allocation import Price, allocate
from tests.cases.builders import Chain
from tests.cases.diagnoses import MARKUP
from tests.troubleshoot.faulty import run

INT4 = ao.Int8DynamicActivationIntxWeightConfig(torch.int4, ao.PerGroup(32))


@pytest.fixture(scope="module")
def sensitive():
    """Outliers in the weights of `small`, which has few bytes, cost most of the divergence."""
    torch.manual_seed(0)
    wide = {f"wide{n}": nn.Linear(256, 256) for n in range(2)}
    model = Chain(
        embed=nn.Embedding(64, 32), small=nn.Linear(32, 256), **wide, head=nn.Linear(256, 64)
    )
    model.embed.weight[:, 0], model.small.weight[:, 0] = 0, 3
    model.head.weight.mul_(20)
    samples = [(torch.randint(64, (1, 24)),) for _ in range(4)]
    return model, samples, ow.repair(model, INT4, samples, max_size_growth=0.1)


def kl(model, logits, sample):
    wanted = model(*sample).log_softmax(-1)
    return float((wanted.exp() * (wanted - logits.log_softmax(-1))).sum(-1).mean())


def test_the_sensitive_layer_gets_eight_bits_within_the_limit(sensitive):
    model, samples, fixed = sensitive
    uniform = fixed.candidates.iloc[0]
    assert fixed.config.fqn_to_config["small"].weight_dtype == torch.int8
    assert len(fixed.program.buffer) <= 1.1 * uniform.size_bytes
    real = kl(model, run(fixed.program, samples[3])[0], samples[3])
    assert fixed.candidates.query("chosen").kl_divergence.item() == pytest.approx(real, rel=1e-3)
    assert real < uniform.kl_divergence / 2
    assert type(model.small.weight) is nn.Parameter


def test_the_config_and_the_code_give_the_same_model(sensitive):
    model, samples, fixed = sensitive
    by_config, scope = copy.deepcopy(model), {"model": copy.deepcopy(model), "config": INT4}
    ao.quantize_(by_config, fixed.config, filter_fn=None)
    exec(fixed.code, scope)
    for other in (by_config, scope["model"]):
        assert torch.equal(other(*samples[0]), fixed.model(*samples[0]))


def test_a_config_that_meets_the_target_is_unchanged(sensitive):
    config = ao.Int8DynamicActivationIntxWeightConfig(torch.int8, ao.PerAxis(0))
    fixed = ow.repair(sensitive[0], config, sensitive[1], target=1)
    assert (fixed.reached, fixed.candidates.change.tolist()) == (True, ["as given"])


def test_a_model_with_a_cache_is_repaired_on_calls_and_keeps_its_cache_empty():
    model = lm.tiny_llama(layers=1)
    samples = [lm.read_aloud(torch.randint(160, (8,)), prompt=5) for _ in range(2)]
    options = {"max_size_growth": 0.2, "options": ["bits", "embedding"], "lower": lm.lower}
    fixed = ow.repair(model, INT4, samples, **options)
    table = fixed.candidates
    assert table.query("chosen").executed_on.item() == "runtime"
    assert table.query("chosen").kl_divergence.item() < table.kl_divergence[0] / 2
    assert not any(b.any() for name, b in model.named_buffers() if "kv_cache" in name)


def test_what_cannot_be_repaired_is_named(sensitive):
    model, samples, fixed = sensitive
    with pytest.raises(TypeError, match="not for Int8WeightOnlyConfig"):
        ow.repair(model, ao.Int8WeightOnlyConfig(), samples)
    with pytest.raises(ValueError, match="quantized already"):
        ow.repair(fixed.model, INT4, samples)


prices = st.builds(Price, st.integers(1, 50), st.floats(0, 10))


@given(
    st.lists(st.lists(prices, min_size=1, max_size=4), min_size=1, max_size=6), st.integers(0, 300)
)
def test_an_allocation_fits_and_no_single_change_improves_it(layers, most):
    table = {f"layer{n}": dict(enumerate(own)) for n, own in enumerate(layers)}
    chosen = {layer: table[layer][choice] for layer, choice in allocate(table, most).items()}
    total = sum(price.size for price in chosen.values())
    assert total <= max(most, sum(min(own).size for own in layers))
    for layer, now in chosen.items():
        affordable = [p for p in table[layer].values() if total - now.size + p.size <= most]
        assert all(price.cost >= now.cost for price in affordable)


def test_token_calls_label_each_position_with_the_next_token():
    calls = ow.token_calls([5, 6, 7, 8], 2, prefill="prefill", decode="decode")
    found = [(c.method, c.args[0].tolist(), c.args[1].tolist(), c.label.tolist()) for c in calls]
    assert found == [("prefill", [[5, 6]], [0, 1], [[6, 7]]), ("decode", [[7]], [2], [[8]])]
    for ids, length, problem in (
        ("text", 1, "token ids"),
        ([1, 2], 2, "from 1 to 1"),
        ([[1], [2]], 1, "one text"),
    ):
        with pytest.raises((TypeError, ValueError), match=problem):
            ow.token_calls(ids, length)


def test_every_kind_of_stage_generates_what_transformers_does_and_a_difference_is_marked():
    model, prompt = lm.tiny_llama(layers=1), [3, 14, 15]
    expected = list(prompt)
    for _ in range(6):
        expected.append(
            int(model.net(torch.tensor([expected]), use_cache=False).logits[0, -1].argmax())
        )
    other = copy.deepcopy(model)
    other.net.model.norm.weight.neg_()
    methods = lm.export(model)
    stages = {"module": model, "export": methods, "pte": lm.finish(lm.lower(lm.export(model)))}
    view = ow.GenerationView(stages | {MARKUP: other}, prompt, max_new_tokens=6)
    assert view.table.tokens.tolist()[:3] == [expected[3:]] * 3
    assert view.table.executed_on.tolist()[:3] == ["python", "simulation", "runtime"]
    assert view.table.first_difference.isna().tolist() == [True, True, True, False]
    page = view._repr_html_()
    assert page.count("<mark>") == 1
    assert f"<mark> {view.table.tokens.iloc[3][0]}</mark>" in page
    assert MARKUP not in page
    assert not any(b.any() for name, b in model.named_buffers() if "kv_cache" in name)

"""Captured stages are measured against the float model. Each figure is checked in plain torch."""

import copy
import functools
import gc
import json
import logging
import threading
import weakref

import pytest
import torch
from executorch.backends.xnnpack.partition.xnnpack_partitioner import XnnpackPartitioner
from executorch.exir import to_edge_transform_and_lower
from executorch.runtime import Runtime
from torch import nn
from torch.export import Dim, export
from torchao.quantization import (
    Int8DynamicActivationIntxWeightConfig,
    IntxWeightOnlyConfig,
    PerGroup,
    quantize_,
)
from torchao.quantization.linear_quant_modules import Int8DynActInt4WeightQuantizer
from torchao.quantization.pt2e import move_exported_model_to_eval, qat_utils
from torchao.quantization.pt2e.quantize_pt2e import convert_pt2e, prepare_pt2e, prepare_qat_pt2e
from torchao.quantization.qat import QATConfig
from torchao.utils import unwrap_tensor_subclass

import observatory_widgets as ow
from observatory_widgets._records.record import entry_of
from observatory_widgets._stages.capture.float_originals import Originals
from tests.cases.pipeline import stock_quantizer

X = torch.randn(4, 32, generator=torch.Generator().manual_seed(1))
DYNAMIC = Int8DynamicActivationIntxWeightConfig(torch.int4, PerGroup(32))
WEIGHTS = IntxWeightOnlyConfig(torch.int4, PerGroup(32))


def mlp(seed=0, bias=True):
    torch.manual_seed(seed)
    layers = nn.Linear(32, 32, bias), nn.ReLU(), nn.Dropout(), nn.Linear(32, 16, bias)
    return nn.Sequential(*layers).eval()


def capture():
    return ow.Observatory(lenses=["accuracy"], config={"accuracy": {"logits": 0}}).capture()


def lower(ep):
    return to_edge_transform_and_lower(ep, partitioner=[XnnpackPartitioner()]).to_executorch()


def run(buffer, *inputs):
    program = Runtime.get().load_program(buffer)
    return program.load_method("forward").execute(inputs)[0].clone()


def check(record, want, got, reference="float"):
    """A record's SQNR and KL divergence are those of `got` against `want`."""
    want, got = want.detach().double(), got.detach().double()
    sqnr = 10 * torch.log10(want.square().sum() / (want - got).square().sum())
    kl = (want.softmax(-1) * (want.log_softmax(-1) - got.log_softmax(-1))).sum(-1).mean()
    assert (record.reference.name, record.reference.kind) == (reference, "float")
    assert record.data["accuracy"]["sqnr_db"] == pytest.approx(sqnr.item(), abs=0.01)
    assert record.data["accuracy"]["kl_divergence"] == pytest.approx(kl.item(), rel=0.01)


def test_a_script_with_quantize_is_measured_against_float_and_is_not_changed(capfd):
    def script():
        model = mlp()
        model.register_forward_hook(lambda *_: print("called", torch.initial_seed()))
        quantize_(model, DYNAMIC)
        buffer = lower(export(model, (X,), dynamic_shapes=[{0: Dim("n", max=8)}])).buffer
        state = torch.get_rng_state().tolist(), logging.root.manager.disable
        return buffer, state, [sorted(vars(m)) for m in model.modules()], capfd.readouterr().out

    script()  # The first time, upstream draws random numbers for what it then keeps.
    bare, code = script(), quantize_.__code__
    with capture() as obs:
        assert script() == bare
    assert quantize_.__code__ is code
    assert not obs._run.errors
    assert [record.name for record in obs][:3] == ["float", "exported", "edge"]
    assert entry_of(obs["float"]).capture.float_reference == "before_quantize"
    assert obs["float"].artifact.range_constraints
    check(obs["final program"], mlp()(X), run(bare[0], X))


def test_an_executorch_recipe_is_measured_against_float():
    from executorch import export as recipes
    from executorch.backends.xnnpack.recipes.xnnpack_recipe_types import XNNPackRecipeType

    def script():
        kind = XNNPackRecipeType.TORCHAO_INT8_DYNAMIC_ACT_INT4_WEIGHT_PER_TENSOR
        recipe = recipes.ExportRecipe.get_recipe(kind, group_size=32)
        return recipes.export(mlp(), [(X,)], recipe).get_pte_buffer()

    with capture() as obs:
        buffer = script()
    assert buffer == script()
    check(obs["final program"], mlp()(X), run(buffer, X))


@pytest.mark.since("1.5.1")
def test_export_llm_is_measured_against_the_checkpoint(tmp_path):
    from executorch.examples.models.llama.export_llama_lib import _prepare_for_llama_export
    from executorch.examples.models.llama.llama_transformer import construct_transformer
    from executorch.examples.models.llama.model_args import ModelArgs
    from executorch.extension.llm.export.config.llm_config import LlmConfig

    torch.manual_seed(0)
    sizes = {"dim": 32, "multiple_of": 32, "n_heads": 2, "n_layers": 1, "vocab_size": 48}
    model = construct_transformer(ModelArgs(**sizes)).eval()
    torch.save(model.state_dict(), tmp_path / "weights.pth")
    (tmp_path / "params.json").write_text(json.dumps(sizes))
    config = LlmConfig()
    config.base.checkpoint = str(tmp_path / "weights.pth")
    config.base.params = str(tmp_path / "params.json")
    config.model.use_kv_cache = config.model.use_sdpa_with_kv_cache = True
    config.quantization.qmode, config.quantization.group_size = "8da4w", 32
    config.quantization.embedding_quantize = "8,0"
    with capture() as obs:  # These are its steps before lowering, which takes far longer.
        builder = _prepare_for_llama_export(config).export()
        builder.run_canonical_optimizations()
        builder._export(builder.pre_autograd_graph_module)
    tokens, options = builder.example_inputs
    with torch.no_grad():
        check(obs["re-exported"], model(tokens), builder.model(tokens, options))


class Method(nn.Module):
    def __init__(self, function):
        super().__init__()
        self.function = function

    def forward(self, x):
        return self.function(x)


def twice(model):
    quantize_(model[0], WEIGHTS)
    quantize_(model, DYNAMIC, lambda _, path: path == "3")
    return model


def wrapped(model):
    quantize_(model, DYNAMIC)
    return nn.Sequential(model, nn.Identity())


def wrapped_method(model):
    quantize_(model, DYNAMIC)
    return Method(model.forward)


def copied(model):
    model = copy.deepcopy(model)
    quantize_(model, DYNAMIC)
    return copy.deepcopy(unwrap_tensor_subclass(model))


def edited(model):
    quantize_(model, DYNAMIC)
    model[3].bias.data.add_(torch.arange(16))
    model[1] = nn.Tanh()
    return model


def evaluated_late(model):
    model.lock = threading.Lock()
    quantize_(model.train(), DYNAMIC)
    return model.eval()


def reloaded(model):
    quantize_(model, DYNAMIC)
    model.load_state_dict(copy.deepcopy(model.state_dict()), assign=True)
    return model


def one_of_a_sweep(model):
    quantize_(model[0], WEIGHTS)
    for config in (IntxWeightOnlyConfig(torch.int8), DYNAMIC):
        quantize_((variant := copy.deepcopy(model))[3], config)
    return variant


def corrupted(model):
    quantize_(model, DYNAMIC)
    model[0].weight.qdata.neg_()
    return model


def swapped(model):
    return Int8DynActInt4WeightQuantizer(groupsize=32).quantize(model)


@pytest.mark.parametrize(
    ("script", "strict"),
    [
        (twice, False),
        (wrapped, True),
        (wrapped_method, False),
        (copied, True),
        (edited, False),
        (evaluated_late, False),
        (reloaded, False),
        (one_of_a_sweep, False),
        (corrupted, False),
        (swapped, False),
    ],
)
def test_the_reference_is_the_model_from_before_the_first_call(script, strict):
    with capture() as obs:
        model = script(mlp())
        gc.collect(0)
        export(model, args=(X,), strict=strict)
    check(obs["exported"], mlp()(X), model(X))


def test_a_cast_after_the_call_counts_as_loss():
    with capture() as obs:
        quantize_(model := mlp(), WEIGHTS)
        export(model.to(torch.bfloat16), (x := X.bfloat16(),))
    check(obs["exported"], mlp()(x.float()), model(x))


class Tied(nn.Module):
    def __init__(self):
        super().__init__()
        torch.manual_seed(0)
        self.table, self.head = nn.Embedding(48, 32), nn.Linear(32, 48, bias=False)
        self.head.weight = self.table.weight
        self.total = nn.Buffer(torch.zeros(32))

    def forward(self, tokens):
        self.total.add_(0.5)
        return self.head(self.table(tokens) + self.total) / 32

    def reverse(self, tokens):
        return self.head(self.table(tokens.flip(0))) / 32


def test_methods_and_tied_layers_share_one_copy_of_the_weights():
    tokens, exact = torch.arange(6), Tied()
    with capture() as obs, torch.no_grad():
        model = Tied()
        quantize_(model.table, WEIGHTS, lambda *_: True)
        quantize_(model.head, DYNAMIC)
        export(model, (tokens,))
        first = exact(tokens), model(tokens)
        quantize_(model, DYNAMIC, lambda *_: False)
        model(tokens), exact(tokens)
        export(model, (tokens,))
        second = exact(tokens), model(tokens)
        model.forward = model.reverse
        export(model, (tokens,))
    check(obs["exported"], *first)
    check(obs["exported #2"], *second, "float #2")
    check(obs["exported #3"], exact.reverse(tokens), model(tokens), "float #3")
    floats = [record.artifact for record in obs if record.reference is None]
    assert len({weight.data_ptr() for ep in floats for weight in ep.parameters()}) == 1


def test_the_copy_is_freed_with_the_model():
    originals, model = Originals(), mlp()
    for layer in "03":
        finish = originals.before_quantizing(model)
        quantize_(model.get_submodule(layer), DYNAMIC)
        finish()
    kept = weakref.ref(next(originals.float_models(model, (), None))[0].weight)
    assert kept() is not None
    del model, finish
    gc.collect()
    assert kept() is None


def test_a_change_that_the_export_needs_is_applied_to_the_reference():
    with capture() as obs:
        quantize_(model := mlp(), DYNAMIC)
        export(model.append(nn.AvgPool1d(2)), (X,))
    check(obs["exported"], mlp().append(nn.AvgPool1d(2))(X), model(X))


def test_pt2e_after_quantize_keeps_the_reference():
    with capture() as obs:
        quantize_(model := mlp(), WEIGHTS, lambda _, path: path == "0")
        quantizer = stock_quantizer().set_filter_function(lambda node: node.name != "linear")
        prepared = prepare_pt2e(export(model, (X,)).module(), quantizer)
        prepared(X)
        converted = convert_pt2e(prepared)
    check(obs["quantized"], mlp()(X), converted(X))


def from_checkpoint():
    quantize_(saved := mlp(1), DYNAMIC)
    quantize_(model := mlp(), DYNAMIC)
    model.load_state_dict(saved.state_dict(), assign=True)
    return model


def behind_a_closure():
    quantize_(model := mlp(), DYNAMIC)
    wrapper = Method(lambda x: model(x))
    wrapper.model = model
    return wrapper


def only_exports_quantized():
    def forward(self, x):
        return self[0](x) * self[0].weight.block_size[1]

    quantize_(model := mlp(), DYNAMIC)
    model.forward = functools.partial(forward, model)
    return model


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        (from_checkpoint, "loaded from a checkpoint"),
        (behind_a_closure, "closure"),
        (only_exports_quantized, "does not export (AttributeError"),
    ],
)
def test_a_model_without_a_float_original_says_why(script, cause):
    with capture() as obs:
        export(script(), (X,))
    (record,) = obs
    assert record.kind == "quantized"
    assert cause in entry_of(record).capture.no_float_reference


def test_a_model_that_was_quantized_elsewhere_gets_no_other_models_reference():
    quantize_(model := mlp(1), DYNAMIC)
    earlier = export(model, (X,))
    with capture() as obs:
        export(mlp(), (X,))
        export(model, (X,))
        earlier.run_decompositions({})
        prepare_pt2e(earlier.module(), stock_quantizer().set_global(None))
    assert [record.reference for record in obs][:2] == [None, None]
    assert all(record.reference is not obs[0] for record in obs)


class Stored(nn.Module):
    def __init__(self, weight):
        super().__init__()
        self.weight = nn.Buffer(weight)

    def forward(self, x):
        return x @ self.weight.to(x.dtype)


@pytest.mark.parametrize(
    ("model", "kind"),
    [
        (Stored((X.T * 30).to(torch.int8)), "quantized"),
        (Stored(X.T.to(torch.float8_e4m3fn)), "quantized"),
        (Method(lambda x: torch.fake_quantize_per_tensor_affine(x, 0.1, 0, -8, 7)), "quantized"),
        (Stored((X.T > 0).to(torch.uint8)), "float"),
    ],
)
def test_a_model_that_is_quantized_by_hand_is_not_float(model, kind):
    assert ow.Record(None, export(model, (X,))).kind == kind


def train(model, x):
    optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
    for _ in range(3):
        optimizer.zero_grad()
        (model(x) - 1).square().mean().backward()
        optimizer.step()


def eager_qat():
    quantize_(model := mlp().train(), QATConfig(DYNAMIC, step="prepare"))
    train(model, X)
    trained = mlp()
    trained.load_state_dict(model.state_dict())
    export(model.eval(), (X,))
    fake = model(X)
    quantize_(model, QATConfig(DYNAMIC, step="convert"))
    return trained(X), fake, lower(export(model, (X,))).buffer


def test_eager_qat_is_measured_against_the_trained_model():
    with capture() as obs:
        want, fake, buffer = eager_qat()
    assert buffer == eager_qat()[-1]
    assert entry_of(obs["trained"]).capture.float_reference == "fake_quant_off"
    assert obs["exported"].kind == "quantized"
    check(obs["exported"], want, fake, "trained")
    check(obs["final program"], want, run(buffer, X), "trained #2")


IMAGES = X.view(4, 2, 4, 4)


def convnet():
    torch.manual_seed(0)
    features = nn.Conv2d(2, 4, 3), nn.BatchNorm2d(4), nn.ReLU(), nn.Flatten()
    return nn.Sequential(*features, nn.Dropout(), nn.Linear(16, 10))


def pt2e_qat(make, x, to_eval):
    prepared = prepare_qat_pt2e(export(make().train(), (x,)).module(), stock_quantizer(is_qat=True))
    train(prepared, x)
    trained = make().eval()
    trained.load_state_dict({name: prepared.state_dict()[name] for name in trained.state_dict()})
    if to_eval == "before":
        move_exported_model_to_eval(prepared)
    converted = convert_pt2e(prepared)
    if to_eval == "after":
        move_exported_model_to_eval(converted)
    return trained(x), converted, export(converted, (x,))


@pytest.fixture
def only_conv2d(monkeypatch):
    """torchao exports patterns for four kinds of convolution, which takes 40 s."""

    def if_conv2d(helper, module, conv, *args, **kwargs):
        return helper(module, conv, *args, **kwargs) if conv is nn.functional.conv2d else module

    for name in ("_fuse_conv_bn_qat_helper", "_fold_conv_bn_qat_helper"):
        monkeypatch.setattr(qat_utils, name, functools.partial(if_conv2d, getattr(qat_utils, name)))


@pytest.mark.usefixtures("only_conv2d")
@pytest.mark.parametrize(("make", "x", "to_eval"), [(mlp, X, "before"), (convnet, IMAGES, "after")])
def test_pt2e_qat_is_measured_against_the_trained_model(make, x, to_eval):
    with capture() as obs:
        want, converted, ep = pt2e_qat(make, x, to_eval)
    assert not obs._run.errors
    assert [record.name for record in obs][:3] == ["exported", "annotated", "trained"]
    assert entry_of(obs["trained"]).capture.float_reference == "fake_quant_off"
    assert all(record.data["accuracy"]["sqnr_db"] > 20 for record in obs)
    assert not list(obs._run.alerts())
    for name in ("quantized", "re-exported"):
        check(obs[name], want, converted(x), "trained")
    if make is mlp:  # Upstream takes many seconds to prepare a batch norm.
        assert lower(ep).buffer == lower(pt2e_qat(make, x, to_eval)[-1]).buffer


def test_a_qat_model_that_is_exported_in_training_mode_shows_the_damage():
    with capture() as obs:
        pt2e_qat(mlp, X, "never")
    assert obs["quantized"].data["accuracy"]["sqnr_db"] > 20
    assert obs["re-exported"].data["accuracy"]["sqnr_db"] < 15

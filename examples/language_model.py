"""Language models, among them SmolLM2 with a KV cache and two methods, and their way to XNNPACK.

The demo, the notebook, the tests and the benchmarks share these.
"""

import copy
from types import SimpleNamespace
from typing import Any

import torch
import transformers
from executorch.backends.xnnpack.partition.xnnpack_partitioner import (
    XnnpackDynamicallyQuantizedPartitioner,
)
from executorch.exir import (
    EdgeProgramManager,
    ExecutorchBackendConfig,
    ExecutorchProgramManager,
    to_edge_transform_and_lower,
)
from executorch.exir.passes import MemoryPlanningPass
from torch.export import Dim, ExportedProgram
from torchao.quantization import Int8DynamicActivationIntxWeightConfig, PerGroup, quantize_

import observatory_widgets as ow
from examples.pretrained import Logits, Model

CHECKPOINT = "HuggingFaceTB/SmolLM2-135M-Instruct"
DISTILGPT2 = "distilbert/distilgpt2"
_TOKENS = 28
TEXTS = (  # Model-written.
    "The lighthouse keeper climbed the stairs every evening, lit the lamp, and watched the ships "
    "pass safely through the narrow channel until the sun came up.",
    "Water boils at a lower temperature on a mountain than at sea level, because the air is "
    "thinner there and presses less on the surface of the water.",
    "To make bread, mix flour, water, salt and yeast, knead the dough until it is smooth, and "
    "let it rise in a warm place for about two hours.",
)

Methods = dict[str, ExportedProgram]


class LayerCache(torch.nn.Module):
    """The keys and values of one attention layer."""

    def __init__(self, shape: tuple[int, ...]) -> None:
        super().__init__()
        self.keys = torch.nn.Buffer(torch.zeros(shape))
        self.values = torch.nn.Buffer(torch.zeros(shape))

    def forward(self, positions: torch.Tensor, keys: torch.Tensor, values: torch.Tensor) -> Any:
        self.keys[:, :, positions] = keys
        self.values[:, :, positions] = values
        return self.keys, self.values


class Cached(torch.nn.Module):
    """Takes tokens and their positions, remembers them, and returns each one's logits."""

    def __init__(self, net: Any, context: int = 64) -> None:
        super().__init__()
        self.net, self.context = net.eval().requires_grad_(False), context
        shape = (1, net.config.num_key_value_heads, context, net.config.head_dim)
        for layer in net.model.layers:
            layer.self_attn.kv_cache = LayerCache(shape)

    def forward(self, tokens: torch.Tensor, positions: torch.Tensor) -> torch.Tensor:
        def update(keys: torch.Tensor, values: torch.Tensor, layer: int, **_: Any) -> Any:
            return self.net.model.layers[layer].self_attn.kv_cache(positions, keys, values)

        visible = torch.arange(self.context) <= positions[:, None]
        return self.net(
            tokens,
            attention_mask=visible[None, None],
            position_ids=positions[None],
            cache=SimpleNamespace(update=update),
        ).logits


def smollm2(layers: int | None = None) -> Cached:
    """The pretrained model in float32, or only its first layers."""
    net = transformers.AutoModelForCausalLM.from_pretrained(CHECKPOINT, dtype=torch.float32)
    net.model.layers = net.model.layers[:layers]
    return Cached(net).eval()


def tiny_llama(layers: int = 2) -> Cached:
    """A random model of the same structure."""
    config = transformers.LlamaConfig(
        vocab_size=160,
        hidden_size=64,
        intermediate_size=96,
        num_hidden_layers=layers,
        num_attention_heads=4,
        num_key_value_heads=2,
        tie_word_embeddings=True,
        initializer_range=0.1,
    )
    with torch.random.fork_rng():
        torch.manual_seed(0)
        return Cached(transformers.LlamaForCausalLM(config), context=16).eval()


def quantize(model: Any, group_size: int = 32, keep_float: tuple[str, ...] = ()) -> Any:
    """A copy whose linear layers have 8-bit dynamic activations and 4-bit weights."""

    def is_chosen(module: torch.nn.Module, path: str) -> bool:
        return isinstance(module, torch.nn.Linear) and path not in keep_float

    # quantize_ gives each layer a new weight, so the copy can share the old ones.
    quantized = copy.deepcopy(model, {id(weight): weight for weight in model.parameters()})
    config = Int8DynamicActivationIntxWeightConfig(torch.int4, PerGroup(group_size))
    quantize_(quantized, config, is_chosen)
    return quantized


def export_prefill(model: Cached) -> ExportedProgram:
    """Export for any number of tokens. This program can decode too."""
    length = Dim("tokens", max=model.context - 1)
    example = (torch.arange(4)[None], torch.arange(4))
    return torch.export.export(model, example, dynamic_shapes=({1: length}, {0: length}))


def export_decode(model: Cached) -> ExportedProgram:
    """Export for one token."""
    return torch.export.export(model, (torch.tensor([[1]]), torch.tensor([0])))


def export(model: Cached) -> Methods:
    """Export both methods."""
    return {"prefill": export_prefill(model), "decode": export_decode(model)}


def lower(methods: Methods | ExportedProgram) -> EdgeProgramManager:
    """Hand the linear layers to XNNPACK. XnnpackPartitioner takes more ops, and far longer."""
    partitioner = XnnpackDynamicallyQuantizedPartitioner()
    return to_edge_transform_and_lower(methods, partitioner=[partitioner])


def finish(lowered: EdgeProgramManager) -> ExecutorchProgramManager:
    """Plan memory so that both methods have one cache."""
    planning = MemoryPlanningPass(share_mutable_buffers=True)
    return lowered.to_executorch(ExecutorchBackendConfig(memory_planning_pass=planning))


def read_aloud(tokens: torch.Tensor, prompt: int) -> ow.Calls:
    """Prefill the first tokens of a text and decode the rest, each labelled with the next."""
    return ow.token_calls(tokens, prompt, prefill="prefill", decode="decode")


def texts() -> list[torch.Tensor]:
    """The tokens of three sentences."""
    tokenizer = transformers.AutoTokenizer.from_pretrained(CHECKPOINT)
    return [torch.tensor(tokenizer(text).input_ids) for text in TEXTS]


def without_cache(checkpoint: str) -> Model:
    """A model that takes whole texts, with one text to calibrate on and two that are held out."""
    net = transformers.AutoModelForCausalLM.from_pretrained(checkpoint, dtype=torch.float32)
    net.config.use_cache = False
    tokenizer = transformers.AutoTokenizer.from_pretrained(checkpoint)
    samples = [(torch.tensor([tokenizer(text).input_ids[:_TOKENS]]),) for text in TEXTS]
    return Model(Logits(net).eval(), samples[:1], samples[1:])


def distilgpt2() -> Model:
    """Its Conv1D layers become linear ones, which `quantize_` takes."""
    model = without_cache(DISTILGPT2)
    for parent in list(model.module.modules()):
        for name, child in list(parent.named_children()):
            if isinstance(child, transformers.Conv1D):
                linear = torch.nn.Linear(*child.weight.shape).requires_grad_(False)
                linear.weight.data, linear.bias = child.weight.T.contiguous(), child.bias
                setattr(parent, name, linear)
    return model

"""Quantizes SmolLM2-135M with torchao's `quantize_` and lowers it to an XNNPACK .pte.

It knows nothing of this package. To get a report on it:

    observatory run --html report.html examples/quantize_language_model.py --layers 2
"""

import argparse
from pathlib import Path

import torch
import transformers
from executorch.backends.xnnpack.partition.xnnpack_partitioner import (
    XnnpackDynamicallyQuantizedPartitioner,
)
from executorch.exir import to_edge_transform_and_lower
from torchao.quantization import Int8DynamicActivationIntxWeightConfig, PerGroup, quantize_

CHECKPOINT = "HuggingFaceTB/SmolLM2-135M-Instruct"
TEXT = (  # Model-written.
    "The lighthouse keeper climbed the stairs every evening, lit the lamp, and watched the ships "
    "pass safely through the narrow channel until the sun came up."
)


class Logits(torch.nn.Module):
    """Takes the tokens of a text, and returns each one's logits. It has no KV cache."""

    def __init__(self, net: torch.nn.Module) -> None:
        super().__init__()
        self.net = net

    def forward(self, tokens: torch.Tensor) -> torch.Tensor:
        positions = torch.arange(tokens.shape[1])
        visible = positions <= positions[:, None]
        return self.net(tokens, attention_mask=visible[None, None], use_cache=False).logits


def load(layers: int | None = None) -> tuple[Logits, torch.Tensor]:
    """The pretrained model in float32, or only its first layers, and the tokens of a sentence."""
    net = transformers.AutoModelForCausalLM.from_pretrained(CHECKPOINT, dtype=torch.float32)
    net.model.layers = net.model.layers[:layers]
    tokenizer = transformers.AutoTokenizer.from_pretrained(CHECKPOINT)
    return Logits(net).eval().requires_grad_(False), torch.tensor([tokenizer(TEXT).input_ids])


def build(model: Logits, tokens: torch.Tensor, output: Path) -> None:
    """Give the linear layers 8-bit dynamic activations and 4-bit weights, lower, and save."""
    quantize_(model, Int8DynamicActivationIntxWeightConfig(torch.int4, PerGroup(32)))
    program = torch.export.export(model, (tokens,))
    partitioner = XnnpackDynamicallyQuantizedPartitioner()
    lowered = to_edge_transform_and_lower(program, partitioner=[partitioner])
    output.write_bytes(lowered.to_executorch().buffer)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("-l", "--layers", type=int, help="keep only the first layers, of 30")
    parser.add_argument("-o", "--output", type=Path, default=Path("model.pte"))
    options = parser.parse_args()
    build(*load(options.layers), options.output)
    print(f"{options.output.stat().st_size:,} bytes")

"""Real models, exported for the viewers to show. Weights are random: only structure matters."""

import tempfile
from collections.abc import Callable
from functools import lru_cache
from itertools import pairwise
from pathlib import Path

import torch
import transformers
from torch import Tensor, nn
from torch.export import ExportedProgram

from examples import pretrained

Case = tuple[nn.Module, tuple[Tensor, ...]]
CACHE = Path(tempfile.gettempdir()) / "observatory-benchmarks"


def llama() -> Case:
    """Llama's 32 layers, narrow enough for any machine."""
    config = transformers.LlamaConfig(
        num_hidden_layers=32, hidden_size=128, intermediate_size=344, vocab_size=1000,
        num_attention_heads=8, num_key_value_heads=2, use_cache=False,
    )  # fmt: skip
    model = pretrained.Logits(transformers.LlamaForCausalLM(config))
    return model.eval(), (torch.zeros(1, 16, dtype=torch.long),)


def distilbert() -> Case:
    net = transformers.DistilBertForSequenceClassification(
        transformers.DistilBertConfig(vocab_size=1000)
    )
    tokens = torch.ones(1, 16, dtype=torch.long)
    return pretrained.Logits(net).eval(), (tokens, tokens.clone())


def resnet50_int8() -> Case:
    net = transformers.ResNetForImageClassification(transformers.ResNetConfig(num_labels=1000))
    args = (torch.randn(1, 3, 224, 224),)
    return pretrained.quantize(torch.export.export(pretrained.Logits(net), args), [args]), args


def _conv(before: int, after: int, size: int = 3, stride: int = 1) -> nn.Module:
    conv = nn.Conv2d(before, after, size, stride, size // 2, bias=False)
    return nn.Sequential(conv, nn.BatchNorm2d(after), nn.ReLU())


class DoubleConv(nn.Sequential):
    def __init__(self, before: int, after: int) -> None:
        super().__init__(_conv(before, after), _conv(after, after))


class UNet(nn.Module):
    def __init__(self, widths: tuple[int, ...] = (16, 32, 64, 128, 256)) -> None:
        super().__init__()
        self.down = nn.ModuleList(DoubleConv(a, b) for a, b in pairwise((3, *widths)))
        self.up = nn.ModuleList(DoubleConv(a + b, b) for a, b in pairwise(widths[::-1]))
        self.pool = nn.MaxPool2d(2)
        self.head = nn.Conv2d(widths[0], 2, 1)

    def forward(self, image: Tensor) -> Tensor:
        skips = [self.down[0](image)]
        for block in self.down[1:]:
            skips.append(block(self.pool(skips[-1])))
        x = skips.pop()
        for block in self.up:
            x = block(torch.cat([nn.functional.interpolate(x, scale_factor=2), skips.pop()], 1))
        return self.head(x)


class DenseLayer(nn.Sequential):
    def __init__(self, width: int, growth: int) -> None:
        super().__init__(_conv(width, 4 * growth, 1), _conv(4 * growth, growth))


class DenseBlock(nn.Module):
    def __init__(self, width: int, layers: int, growth: int) -> None:
        super().__init__()
        self.layers = nn.ModuleList(DenseLayer(width + i * growth, growth) for i in range(layers))

    def forward(self, x: Tensor) -> Tensor:
        features = [x]
        for layer in self.layers:
            features.append(layer(torch.cat(features, 1)))
        return torch.cat(features, 1)


def unet() -> Case:
    return UNet().eval(), (torch.randn(1, 3, 64, 64),)


def densenet(growth: int = 32) -> Case:
    """DenseNet-121's blocks of 6, 12, 24 and 16 layers."""
    model, width = nn.Sequential(), 2 * growth
    model.add_module("stem", _conv(3, width, 7, 2))
    for number, layers in enumerate((6, 12, 24, 16), 1):
        if number > 1:
            transition = nn.Sequential(_conv(width, width // 2, 1), nn.AvgPool2d(2))
            model.add_module(f"transition{number - 1}", transition)
            width //= 2
        model.add_module(f"block{number}", DenseBlock(width, layers, growth))
        width += layers * growth
    head = nn.Sequential(nn.AdaptiveAvgPool2d(1), nn.Flatten(), nn.Linear(width, 1000))
    model.add_module("head", head)
    return model.eval(), (torch.randn(1, 3, 64, 64),)


MODELS: dict[str, Callable[[], Case]] = {
    model.__name__: model for model in (resnet50_int8, distilbert, unet, densenet, llama)
}


def saved(name: str) -> Path:
    """The model's `.pt2` file, which is exported on first use."""
    file = CACHE / f"{name}.pt2"
    if not file.exists():
        CACHE.mkdir(mode=0o700, exist_ok=True)  # Loading unpickles, so no one else may write here.
        torch.export.save(torch.export.export(*MODELS[name]()), file)
    return file


@lru_cache(maxsize=1)
def exported(name: str) -> ExportedProgram:
    return torch.export.load(saved(name))

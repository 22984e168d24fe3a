"""Pretrained models with samples to calibrate on and held-out ones, and ways to quantize them."""

import copy
import itertools
import math
from collections.abc import Callable, Collection
from typing import Any

import torch
import transformers
from torch.export import ExportedProgram
from torchao import quantization as ao

from examples import language_model, pretrained
from examples.pretrained import Model


class Features(pretrained.Logits):
    """The pooled output of an encoder."""

    def forward(self, *args: torch.Tensor) -> torch.Tensor:
        return self.net(*args).pooler_output


class SentenceEmbedding(pretrained.Logits):
    """The mean over a sentence's tokens, as sentence-transformers takes it."""

    def forward(self, *args: torch.Tensor) -> torch.Tensor:
        mask = args[1].unsqueeze(-1).float()
        return (self.net(*args).last_hidden_state * mask).sum(1) / mask.sum(1)


def minilm() -> Model:
    checkpoint = "sentence-transformers/all-MiniLM-L6-v2"
    batches, _ = pretrained.sentences(checkpoint)
    net = transformers.AutoModel.from_pretrained(checkpoint)
    return Model(SentenceEmbedding(net).eval(), batches[:1], batches[1:])


def dinov2() -> Model:
    net = Features(transformers.AutoModel.from_pretrained("facebook/dinov2-small")).eval()
    photos = [(torch.nn.functional.avg_pool2d(photo, 2),) for (photo,) in pretrained.photos()]
    return Model(net, photos[2:], photos[:2])


def vit() -> Model:
    checkpoint = "google/vit-base-patch16-224"
    net = transformers.AutoModelForImageClassification.from_pretrained(checkpoint)
    photos = pretrained.photos()
    return Model(pretrained.Logits(net).eval(), photos[2:], photos[:2])


class HiddenStates(pretrained.Logits):
    """An encoder's output for every position."""

    def forward(self, *args: torch.Tensor) -> torch.Tensor:
        return self.net(*args).last_hidden_state


class Detections(pretrained.Logits):
    """A detector's class logits and boxes."""

    def forward(self, *args: torch.Tensor) -> Any:
        result = self.net(*args)
        return result.logits, result.pred_boxes


def bert() -> Model:
    checkpoint = "google-bert/bert-base-uncased"
    batches, _ = pretrained.sentences(checkpoint)
    net = transformers.AutoModel.from_pretrained(checkpoint)
    return Model(HiddenStates(net).eval(), batches[:1], batches[1:])


def sounds(seconds: int) -> list[torch.Tensor]:
    """Four synthetic vowels at 16 kHz, each with a gliding pitch and some noise."""
    generator = torch.Generator().manual_seed(0)
    time = torch.arange(16_000 * seconds) / 16_000
    clips = []
    for pitch, formant in ((110, 700), (200, 400), (150, 1100), (90, 550)):
        phase = 2 * torch.pi * pitch * (time + 0.02 * torch.sin(3 * time))
        gains = (math.exp(-(((n * pitch - formant) / 600) ** 2)) for n in range(1, 30))
        voice = sum(gain * torch.sin(n * phase) for n, gain in enumerate(gains, 1))
        noise = torch.randn(len(time), generator=generator)
        clips.append(0.05 * voice * torch.sin(4 * time).abs() + 0.003 * noise)
    return clips


def whisper_encoder() -> Model:
    checkpoint = "openai/whisper-tiny"
    extract = transformers.AutoFeatureExtractor.from_pretrained(checkpoint)
    features = (extract(x.numpy(), sampling_rate=16_000, return_tensors="pt") for x in sounds(10))
    samples = [(each.input_features.contiguous(),) for each in features]
    net = transformers.WhisperModel.from_pretrained(checkpoint).encoder
    return Model(HiddenStates(net).eval(), samples[:2], samples[2:])


def wav2vec2() -> Model:
    net = transformers.Wav2Vec2ForCTC.from_pretrained("facebook/wav2vec2-base-960h")
    samples = [(((x - x.mean()) / x.std())[None],) for x in sounds(1)]
    return Model(pretrained.Logits(net).eval(), samples[:2], samples[2:])


def detr() -> Model:
    """Its backbone is transformers' own ResNet-50 with the same weights, so timm is not needed."""
    backbone = transformers.ResNetConfig(out_features=["stage4"])
    config = transformers.DetrConfig(backbone_config=backbone, num_labels=91)
    names = {r"model\.conv1": "model.embedder.embedder.convolution"}
    names[r"model\.bn1"] = "model.embedder.embedder.normalization"
    parts = {"downsample.0": "shortcut.convolution", "downsample.1": "shortcut.normalization"}
    for number in range(3):
        parts[f"conv{number + 1}"] = f"layer.{number}.convolution"
        parts[f"bn{number + 1}"] = f"layer.{number}.normalization"
    for stage, (old, new) in itertools.product(range(4), parts.items()):
        names[rf"layer{stage + 1}\.(\d+)\.{old}"] = rf"encoder.stages.{stage}.layers.\1.{new}"
    net, loading = transformers.DetrForObjectDetection.from_pretrained(
        "facebook/detr-resnet-50", config=config, key_mapping=names, output_loading_info=True
    )
    if loading["missing_keys"]:
        raise RuntimeError(f"DETR lacks weights: {sorted(loading['missing_keys'])[:3]}")
    photos = pretrained.photos()
    return Model(Detections(net).eval(), photos[2:], photos[:2])


def smollm2() -> Model:
    return language_model.without_cache(language_model.CHECKPOINT)


MODELS: dict[str, Callable[[], Model]] = {
    "minilm": minilm,
    "dinov2": dinov2,
    "vit": vit,
    "distilgpt2": language_model.distilgpt2,
    "smollm2": smollm2,
    "whisper": whisper_encoder,
    "distilbert": pretrained.distilbert,
    "resnet50": pretrained.resnet50,
}


def dynamic_quantizer() -> Any:
    """XNNPACK's quantizer, with every linear layer dynamic and per channel."""
    config = pretrained.xnnpack.get_symmetric_quantization_config(
        is_per_channel=True, is_dynamic=True
    )
    quantizer = pretrained.FloatOnlyQuantizer().set_global(config)
    return quantizer.set_filter_function(lambda node: "linear" in str(node.target))


def with_config(model: Model, config: Any, keep_float: Collection[str] = ()) -> torch.nn.Module:
    """A copy after `quantize_`, which gives each layer a new weight and so can share the old."""

    def is_chosen(module: torch.nn.Module, path: str) -> bool:
        return isinstance(module, torch.nn.Linear) and path not in keep_float

    shared = {id(weight): weight for weight in model.module.parameters()}
    quantized = copy.deepcopy(model.module, shared)
    ao.quantize_(quantized, config, is_chosen)
    return quantized


def export(module: torch.nn.Module, model: Model) -> ExportedProgram:
    return torch.export.export(module, model.calibration[0])

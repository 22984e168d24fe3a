"""Takes a pretrained model to a .pte for Qualcomm's HTP, by the steps of ExecuTorch's examples.

It needs Qualcomm's SDK in QNN_SDK_ROOT, and knows nothing of this package. To get a report on it:

    observatory run --html report.html examples/export_qualcomm.py --model resnet18
"""

import argparse
import os
from pathlib import Path

import torch
from torch import nn
from torchao.quantization.pt2e.quantize_pt2e import convert_pt2e, prepare_pt2e

Samples = list[tuple[torch.Tensor, ...]]


class Residual(nn.Module):
    """Two convolutions and a shortcut."""

    def __init__(self, given: int, width: int) -> None:
        super().__init__()
        stride = width // given
        self.conv1 = nn.Conv2d(given, width, 3, stride, 1, bias=False)
        self.conv2 = nn.Conv2d(width, width, 3, 1, 1, bias=False)
        self.bn1, self.bn2 = nn.BatchNorm2d(width), nn.BatchNorm2d(width)
        shrink = [nn.Conv2d(given, width, 1, stride, bias=False), nn.BatchNorm2d(width)]
        self.downsample = nn.Sequential(*shrink) if stride > 1 else nn.Identity()

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        y = self.bn2(self.conv2(self.bn1(self.conv1(x)).relu()))
        return (y + self.downsample(x)).relu()


class ResNet18(nn.Module):
    """With the names that timm's weights have."""

    def __init__(self) -> None:
        super().__init__()
        self.conv1, self.bn1 = nn.Conv2d(3, 64, 7, 2, 3, bias=False), nn.BatchNorm2d(64)
        self.maxpool = nn.MaxPool2d(3, 2, 1)
        self.layer1, self.layer2, self.layer3, self.layer4 = (
            nn.Sequential(Residual(given, width), Residual(width, width))
            for given, width in ((64, 64), (64, 128), (128, 256), (256, 512))
        )
        self.pool, self.fc = nn.AdaptiveAvgPool2d(1), nn.Linear(512, 1000)

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        x = self.maxpool(self.bn1(self.conv1(x)).relu())
        x = self.layer4(self.layer3(self.layer2(self.layer1(x))))
        return self.fc(self.pool(x).flatten(1))


def resnet18(size: int) -> tuple[nn.Module, Samples]:
    """ResNet-18, trained on ImageNet, with photos."""
    import pretrained
    from huggingface_hub import hf_hub_download
    from safetensors.torch import load_file

    model = ResNet18()
    model.load_state_dict(load_file(hf_hub_download("timm/resnet18.a1_in1k", "model.safetensors")))
    photos = (nn.functional.interpolate(x, size, mode="area") for (x,) in pretrained.photos())
    return model.eval(), [(photo,) for photo in photos]


def block() -> tuple[nn.Module, Samples]:
    """The first transformer block of DistilBERT, with embedded sentences."""
    import pretrained

    model = pretrained.distilbert()
    encoder, (tokens, _) = model.module.net.distilbert, model.calibration[0]
    return encoder.transformer.layer[0], [(encoder.embeddings(row[None]),) for row in tokens[:6]]


def build(model: nn.Module, samples: Samples, output: Path, *, soc: str, dump: bool) -> None:
    """Export, quantize to 8 bits, compile for a chip, and save the program."""
    from executorch.backends.qualcomm.quantizer.quantizer import QnnQuantizer, QuantDtype
    from executorch.backends.qualcomm.serialization.qc_schema import QcomChipset
    from executorch.backends.qualcomm.utils import utils as qnn

    quantizer = QnnQuantizer(soc_model=QcomChipset[soc])
    quantizer.set_default_quant_config(
        QuantDtype.use_8a8w, is_conv_per_channel=True, is_linear_per_channel=True
    )
    prepared = prepare_pt2e(torch.export.export(model, samples[0]).module(), quantizer)
    with torch.no_grad():
        for sample in samples:
            prepared(*sample)
    specs = qnn.generate_qnn_executorch_compiler_spec(
        QcomChipset[soc],
        qnn.generate_htp_compiler_spec(use_fp16=False),
        dump_intermediate_outputs=dump,
    )
    lowered = qnn.to_edge_transform_and_lower_to_qnn(convert_pt2e(prepared), samples[0], specs)
    output.write_bytes(lowered.to_executorch().buffer)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("-m", "--model", choices=["resnet18", "block"], default="resnet18")
    parser.add_argument("-s", "--size", type=int, default=224, help="of the photos, in pixels")
    parser.add_argument("--soc", default="SM8650", help="the chip to compile for")
    parser.add_argument("--dump", action="store_true", help="make the program log its tensors")
    parser.add_argument("-o", "--output", type=Path, default=Path("model.pte"))
    options = parser.parse_args()
    if not os.environ.get("QNN_SDK_ROOT"):  # ExecuTorch would download the SDK.
        parser.error("set QNN_SDK_ROOT to the folder of Qualcomm's AI Engine Direct SDK")
    module, inputs = resnet18(options.size) if options.model == "resnet18" else block()
    build(module, inputs, options.output, soc=options.soc, dump=options.dump)
    print(f"{options.output.stat().st_size:,} bytes")

"""Takes a model to an XNNPACK .pte by the steps of ExecuTorch's own example.

It knows nothing of this package. To get a report on it:

    observatory run --html report.html examples/export_xnnpack.py --quantize
"""

import argparse
from pathlib import Path

import torch
from executorch.backends.xnnpack.partition.xnnpack_partitioner import XnnpackPartitioner
from executorch.backends.xnnpack.quantizer import xnnpack_quantizer as xnnpack
from executorch.backends.xnnpack.utils.configs import get_transform_passes
from executorch.exir import EdgeCompileConfig, ExecutorchBackendConfig, to_edge_transform_and_lower
from executorch.extension.export_util.utils import save_pte_program
from torch import nn
from torchao.quantization.pt2e.quantize_pt2e import convert_pt2e, prepare_pt2e

Samples = list[tuple[torch.Tensor, ...]]


def small() -> tuple[nn.Module, Samples]:
    """A classifier with random weights. XNNPACK has no softplus, so that falls back."""
    torch.manual_seed(0)
    features = [nn.Conv2d(3, 8, 3), nn.BatchNorm2d(8), nn.ReLU(), nn.AdaptiveAvgPool2d(1)]
    model = nn.Sequential(*features, nn.Flatten(), nn.Linear(8, 10), nn.Softplus())
    return model.eval(), [(torch.randn(1, 3, 16, 16),) for _ in range(6)]


def resnet50() -> tuple[nn.Module, Samples]:
    """The pretrained model, with photos."""
    import pretrained

    model = pretrained.resnet50()
    return model.module, model.calibration


def build(model: nn.Module, samples: Samples, output: Path, *, quantize: bool) -> None:
    """Export, quantize if asked to, lower, and save the program."""
    program = torch.export.export(model, samples[0])
    if quantize:
        config = xnnpack.get_symmetric_quantization_config(is_per_channel=True)
        prepared = prepare_pt2e(program.module(), xnnpack.XNNPACKQuantizer().set_global(config))
        for sample in samples:
            prepared(*sample)
        program = torch.export.export(convert_pt2e(prepared), samples[0])
    lowered = to_edge_transform_and_lower(
        program,
        transform_passes=get_transform_passes(),
        partitioner=[XnnpackPartitioner()],
        compile_config=EdgeCompileConfig(_check_ir_validity=not quantize, _skip_dim_order=True),
    )
    finished = lowered.to_executorch(ExecutorchBackendConfig(extract_delegate_segments=False))
    save_pte_program(finished, str(output), str(output.parent))


if __name__ == "__main__":
    models = {"small": small, "resnet50": resnet50}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("-m", "--model", choices=models, default="small")
    parser.add_argument("-q", "--quantize", action="store_true", help="quantize to int8")
    parser.add_argument("-o", "--output", type=Path, default=Path("model.pte"))
    options = parser.parse_args()
    build(*models[options.model](), options.output, quantize=options.quantize)
    print(f"{options.output.stat().st_size:,} bytes")

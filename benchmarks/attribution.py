"""How much of a profile's time is put on a layer, and how much of the method's time it covers.

Run from the repository's root: python -m benchmarks.attribution
"""

import torch

import observatory_widgets as ow
from benchmarks.timing import quiet
from examples import pretrained


def main() -> None:
    quiet()
    for load in (pretrained.resnet50, pretrained.distilbert):
        module, calibration, samples, _ = load()
        ep = torch.export.export(module, calibration[0])
        int8 = torch.export.export(pretrained.quantize(ep, calibration), calibration[0])
        for name, stage in (("float", ep), ("int8", int8)):
            trace = ow.profile(pretrained.lower(stage).to_executorch(), samples, runs=10)
            kernels = trace.table().query("name != '(no kernel)'")
            total = kernels.total_ms.sum()
            placed = kernels.total_ms[kernels.node.notna()].sum() / total
            covered = total / trace.runs().ms.sum()
            print(f"{load.__name__:<11}{name:<6}{placed:8.1%} placed{covered:8.1%} covered")


if __name__ == "__main__":
    main()

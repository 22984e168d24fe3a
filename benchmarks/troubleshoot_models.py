"""Where `troubleshoot` takes five pretrained models with the stock XNNPACK quantizer and no help.

Run from the repository's root: python -m benchmarks.troubleshoot_models [MODEL ...]
"""

import sys
import time

import observatory_widgets as ow
from benchmarks import models
from benchmarks.timing import quiet
from examples.pretrained import XnnpackPartitioner, xnnpack

MODELS = {
    "bert": models.bert,
    "vit": models.vit,
    "whisper": models.whisper_encoder,
    "wav2vec2": models.wav2vec2,
    "detr": models.detr,
}


def main(names: list[str]) -> None:
    quiet()
    for name in names or MODELS:
        model = MODELS[name]()
        quantizer = xnnpack.XNNPACKQuantizer().set_global(
            xnnpack.get_symmetric_quantization_config()
        )
        start = time.perf_counter()
        result = ow.troubleshoot(
            model.module, model.calibration, quantizer=quantizer, partitioner=XnnpackPartitioner()
        )
        print(
            f"\n{name}: {time.perf_counter() - start:.0f} s\n{result}\n{result.steps}", flush=True
        )


if __name__ == "__main__":
    main(sys.argv[1:])

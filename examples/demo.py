"""Takes a pretrained model through export, int8 and XNNPACK, and shows where accuracy goes."""

import argparse
import contextlib
import logging
import time
import warnings
from collections.abc import Iterator
from pathlib import Path

import observatory_widgets as ow

STEPS = 6


@contextlib.contextmanager
def step(number: int, title: str) -> Iterator[None]:
    print(f"[{number}/{STEPS}] {title} ...", flush=True)
    start = time.monotonic()
    yield
    print(f"      done in {time.monotonic() - start:.0f} s", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", choices=["distilbert", "resnet50"], default="distilbert")
    parser.add_argument("--html", type=Path, default=Path("demo.html"))
    options = parser.parse_args()
    # torch and torchao warn about their own internals, which would bury the tables.
    warnings.simplefilter("ignore")
    logging.disable(logging.WARNING)

    with step(1, f"Loading {options.model}"):
        import torch

        from examples import pretrained

        model = getattr(pretrained, options.model)()
        example, samples = model.calibration[0], model.held_out
    with step(2, "Exporting"):
        exported = torch.export.export(model.module, example)
    with step(3, "Quantizing to int8"):
        quantized = torch.export.export(pretrained.quantize(exported, model.calibration), example)
    with step(4, "Lowering to XNNPACK"):
        edge = pretrained.lower(quantized)
        lowered = ow.Record("lowered", edge)  # Taken now: to_executorch rewrites the graph.
        program = edge.to_executorch()
    with step(5, "Measuring"):
        stages = ow.accuracy_table(
            [exported, quantized, lowered, program], samples, labels=model.labels
        )
        layers = ow.layer_table(exported, quantized, samples)
    with step(6, "Drawing the comparison"):
        view = ow.CompareView([exported, quantized, lowered], inputs=samples)
        worst = layers.nsmallest(8, "local_sqnr_db")
        view.views[0].selected = [worst.node.iloc[0]]
        view.to_html(options.html)

    decimals = "{:.2f}".format
    columns = stages.columns.intersection(
        ["sqnr_db", "cosine", "top1_agreement", "top1", "executed_on"]
    )
    print("\nEach stage against float\n")
    print(stages[columns].to_string(float_format=decimals))
    print("\nThe layers that add the most error of their own\n")
    columns = ["node", "module", "local_sqnr_db", "sqnr_db"]
    print(worst[columns].to_string(index=False, float_format=decimals))
    print(f"\nOpen {options.html.resolve()} to see them in every stage.")


if __name__ == "__main__":
    main()

"""Quantizes a pretrained model, finds what broke it, repairs it and runs it on XNNPACK."""

import argparse
import contextlib
import logging
import time
import warnings
from collections.abc import Iterator
from pathlib import Path

import observatory_widgets as ow

STEPS = 7


@contextlib.contextmanager
def step(number: int, title: str) -> Iterator[None]:
    print(f"[{number}/{STEPS}] {title} ...", flush=True)
    start = time.monotonic()
    yield
    print(f"      done in {time.monotonic() - start:.0f} s", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", choices=["distilbert", "resnet50"], default="distilbert")
    parser.add_argument(
        "--html", type=Path, default=Path("demo.html"), help="the comparison's page"
    )
    options = parser.parse_args()
    diagnosis_page = options.html.with_stem(f"{options.html.stem}-diagnosis")
    # torch and torchao warn about their own internals, which would bury the tables.
    warnings.simplefilter("ignore")
    logging.disable(logging.WARNING)

    with step(1, f"Loading {options.model}"):
        import torch

        from examples import pretrained

        model = getattr(pretrained, options.model)()
        example, samples = model.calibration[0], model.held_out
    with step(2, "Exporting, and quantizing to int8"):
        exported = torch.export.export(model.module, example)
        quantized = pretrained.quantize(exported, model.calibration)
    with step(3, "Diagnosing"):
        diagnosis = ow.diagnose(exported, quantized, samples)
        diagnosis.to_html(diagnosis_page)
    print(f"\n{diagnosis}\n")
    with step(4, "Repairing, with the calibration data alone"):
        repaired = ow.repair(exported, pretrained.FloatOnlyQuantizer(), model.calibration)
    print(f"\n{repaired}\n")
    with step(5, "Lowering the repaired model to XNNPACK"):
        edge = pretrained.lower(torch.export.export(repaired.model, example))
        lowered = ow.Record("repaired, lowered", edge)  # Now: to_executorch rewrites the graph.
        program = edge.to_executorch()
    with step(6, "Measuring on held-out data"):
        stages = {"float": exported, "int8": quantized, "repaired": repaired.model}
        table = ow.accuracy_table(
            stages | {"repaired, runtime": program}, samples, labels=model.labels
        )
        worst = ow.layer_table(exported, quantized, samples).nsmallest(8, "local_sqnr_db")
    with step(7, "Drawing the comparison"):
        view = ow.CompareView([exported, ow.Record("int8", quantized), lowered], inputs=samples)
        view.views[0].selected = [*diagnosis.findings.node, *worst.node][:1]
        view.to_html(options.html)

    decimals = "{:.2f}".format
    columns = table.columns.intersection(
        ["sqnr_db", "cosine", "top1_agreement", "top1", "executed_on"]
    )
    print("\nEach stage against float\n")
    print(table[columns].to_string(float_format=decimals))
    print("\nThe int8 layers that add the most error of their own\n")
    columns = ["node", "module", "local_sqnr_db", "sqnr_db"]
    print(worst[columns].to_string(index=False, float_format=decimals))
    print(f"\nThe diagnosis:  {diagnosis_page.resolve()}")
    print(f"The comparison: {options.html.resolve()}")


if __name__ == "__main__":
    main()

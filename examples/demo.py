"""Quantizes a language model to 4 bits, shows the damage, and repairs it for 10% more bytes."""

import argparse
import contextlib
import logging
import time
import warnings
from collections.abc import Iterator
from pathlib import Path

import observatory_widgets as ow

STEPS = 5
PROMPT = "The best way to learn a new language is"


@contextlib.contextmanager
def step(number: int, title: str) -> Iterator[None]:
    print(f"[{number}/{STEPS}] {title} ...", flush=True)
    start = time.monotonic()
    yield
    print(f"      done in {time.monotonic() - start:.0f} s", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--html", type=Path, default=Path("demo.html"), help="the repair's page")
    page = parser.parse_args().html
    pages = {name: page.with_stem(f"{page.stem}-{name}") for name in ("diagnosis", "text")}
    # torch and torchao warn about their own internals, which would bury the tables.
    warnings.simplefilter("ignore")
    logging.disable(logging.WARNING)

    with step(1, "Loading distilgpt2, and quantizing it to 4-bit weights"):
        import torch
        import transformers
        from torchao.quantization import Int8DynamicActivationIntxWeightConfig, PerGroup

        from examples import language_model as lm

        model, calibration, held_out, _ = lm.distilgpt2()
        config = Int8DynamicActivationIntxWeightConfig(torch.int4, PerGroup(32))
        quantized = lm.quantize(model)
        exported = [torch.export.export(each, calibration[0]) for each in (model, quantized)]
    with step(2, "Diagnosing"):
        diagnosis = ow.diagnose(*exported, calibration)
        diagnosis.to_html(pages["diagnosis"])
    print(f"\n{diagnosis}\n")
    with step(3, "Repairing, with a file that may be 10% larger"):
        partitioner = lm.XnnpackDynamicallyQuantizedPartitioner()
        limits = {"max_size_growth": 0.1, "target": 0.25}
        repaired = ow.repair(model, config, calibration, **limits, partitioner=partitioner)
        repaired.to_html(page)
    print(f"\n{repaired}\n")
    stages = {"float": exported[0], "4 bits": exported[1], "repaired": repaired.program}
    with step(4, "Measuring on held-out text"):
        # The label of each token is the next one, and the last has none.
        labels = [torch.nn.functional.pad(ids[:, 1:], (0, 1), value=-100) for (ids,) in held_out]
        table = ow.accuracy_table(stages, held_out, labels=labels)
    with step(5, "Generating"):
        tokenizer = transformers.AutoTokenizer.from_pretrained(lm.DISTILGPT2)
        text = ow.GenerationView(stages, PROMPT, tokenizer, max_new_tokens=14)
        text.to_html(pages["text"])

    columns = ["perplexity", "kl_divergence", "top1_agreement", "executed_on"]
    print(f"\n{table[columns].to_string(float_format='{:.2f}'.format)}\n\n{text}\n")
    print(f"The diagnosis: {pages['diagnosis'].resolve()}")
    print(f"The repair:    {page.resolve()}")
    print(f"The text:      {pages['text'].resolve()}")


if __name__ == "__main__":
    main()

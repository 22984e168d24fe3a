"""What `layer_table` and `diagnose` add to peak memory on SmolLM2, as a share of its weights.

Run from the repository's root, on Linux: python -m benchmarks.language_model
"""

import ctypes
import gc
import re
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import observatory_widgets as ow
from benchmarks.timing import quiet
from examples import language_model as lm

PROMPT, DECODED, SAMPLES = 24, 2, 2


def resident(field: str) -> int:
    found = re.search(rf"{field}:\s+(\d+) kB", Path("/proc/self/status").read_text())
    return int(found[1]) * 1024


def added_bytes(run: Callable[[], object]) -> int:
    """How far the process's resident memory rises, Python's objects and all."""
    gc.collect()
    ctypes.CDLL("libc.so.6").malloc_trim(0)  # Or the call would reuse freed pages unseen.
    Path("/proc/self/clear_refs").write_text("5")  # Resets the high-water mark.
    before = resident("VmRSS")
    run()
    return resident("VmHWM") - before


def measure(model: lm.Cached, floats: lm.Methods, int4: lm.Methods) -> None:
    samples = [lm.read_aloud(text[: PROMPT + DECODED + 1], PROMPT) for text in lm.texts()[:SAMPLES]]
    weights = sum(weight.nbytes for weight in model.parameters())
    print(f"weights{weights / 1e6:31.0f} MB", flush=True)
    for call in (ow.layer_table, ow.diagnose):
        for method in floats:
            start = time.process_time()
            added = added_bytes(partial(call, floats, int4, samples, method=method))
            print(
                f"{call.__name__:<13}{method:<9}{time.process_time() - start:6.1f} s"
                f"{added / 1e6:8.0f} MB{added / weights:7.2f}x",
                flush=True,
            )


if __name__ == "__main__":
    quiet()
    smollm2 = lm.smollm2()
    measure(smollm2, lm.export(smollm2), lm.export(lm.quantize(smollm2)))

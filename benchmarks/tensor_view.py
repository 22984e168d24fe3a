"""What a TensorView of a 1 GB tensor costs, beside numpy's own statistics and histogram.

Run from the repository's root: python -m benchmarks.tensor_view
"""

import json
import tracemalloc

import numpy as np

import observatory_widgets as ow
from benchmarks.timing import race


def main() -> None:
    array = np.random.default_rng(0).standard_normal((16384, 16384), np.float32)
    view = ow.TensorView(array)
    rivals = {
        "numpy": lambda: (array.min(), array.max(), array.mean(), array.std(), np.histogram(array)),
        "open": lambda: ow.TensorView(array).close(),
        "slice": lambda: setattr(view, "slice", "[:512, :512]"),
        "scroll": lambda: view._answer({"do": "scroll", "row": 300, "column": 300}),
    }
    seconds = race(rivals, rounds=3)
    for name, time in seconds.items():
        print(f"{name:<8}{time:8.3f} s{time / seconds['numpy']:8.3f}x")
    tracemalloc.start()
    view = ow.TensorView(array)
    _, peak = tracemalloc.get_traced_memory()
    sent = len(json.dumps([view._tensor, view._cells]))
    print(f"{peak / 1e6:.1f} MB beside the tensor, and {sent / 1e3:.0f} kB sent to the browser")


if __name__ == "__main__":
    main()

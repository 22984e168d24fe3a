"""A script that runs the TOSA reference model, which may abort, on the files in a folder."""

import sys
from pathlib import Path

import numpy as np
import tosa_reference_model

if __name__ == "__main__":
    folder = Path(sys.argv[1])
    with np.load(folder / "inputs.npz") as saved:
        inputs = [saved[name] for name in saved.files]
    outputs, status = tosa_reference_model.run(
        (folder / "graph.tosa").read_bytes(), inputs, initialize_variable_tensor_from_numpy=True
    )
    if status != tosa_reference_model.GraphStatus.TOSA_VALID:
        sys.exit(f"the graph's status is {status.name}")
    np.savez(folder / "outputs.npz", *(np.frombuffer(x.tobytes(), np.uint8) for x in outputs))

"""Times opening ResNet-50's .pte against upstream's bare deserialization and blob decoding.

Run from the repository's root: python -m benchmarks.open_pte [FILE.pte ...]
"""

import json
import re
import sys
import tempfile
from importlib.resources import as_file, files
from pathlib import Path

import torch
from executorch.backends.xnnpack.serialization.xnnpack_graph_serialize import XNNHeader
from executorch.exir._serialize._flatbuffer import _flatc_decompile
from executorch.exir._serialize._program import deserialize_pte_binary

import observatory_widgets as ow
from benchmarks.timing import quiet, race
from examples import pretrained


def upstream(path: Path) -> list[object]:
    """Deserialize a program, and decode its XNNPACK blobs with the wheel's flatc and schema."""
    program = deserialize_pte_binary(path.read_bytes()).program
    schema_file = files("executorch.backends.xnnpack.serialization") / "schema.fbs"
    graphs = []
    with tempfile.TemporaryDirectory() as folder, as_file(schema_file) as schema:
        for blob in program.backend_delegate_data:
            header = XNNHeader.from_bytes(blob.data[: XNNHeader.EXPECTED_LENGTH])
            tables = Path(folder, "blob.bin")
            tables.write_bytes(blob.data[header.flatbuffer_offset :][: header.flatbuffer_size])
            _flatc_decompile(folder, str(schema), str(tables), ["--raw-binary"])
            text = tables.with_suffix(".json").read_text()
            graphs.append(json.loads(re.sub(r"\binf\b", "Infinity", text)))
    return graphs


def resnet50(folder: Path) -> Path:
    """Quantize and lower ResNet-50, and save it."""
    module, calibration, _, _ = pretrained.resnet50()
    exported = torch.export.export(module, calibration[0])
    converted = pretrained.quantize(exported, calibration)
    lowered = pretrained.lower(torch.export.export(converted, calibration[0]))
    path = folder / "resnet50_int8.pte"
    path.write_bytes(lowered.to_executorch().buffer)
    return path


def measure(path: Path) -> None:
    """Print both times and their ratio."""
    rivals = {"upstream": lambda: upstream(path), "ours": lambda: ow.GraphView(path).close()}
    bare, ours = race(rivals, rounds=15).values()
    print(f"| {path.name} | {bare * 1e3:.0f} ms | {ours * 1e3:.0f} ms | {ours / bare:.2f} |")


if __name__ == "__main__":
    quiet()
    print("| File | Upstream | `GraphView` | Ratio |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        for file in sys.argv[1:] or [resnet50(Path(scratch))]:
            measure(Path(file))

"""The code in the manual runs."""

from pathlib import Path

import onnx
import pytest

import observatory_widgets as ow
from tests.manual import pages

PAGES = [page for page in pages.PAGES if pages.blocks(page) and page.name not in pages.WITH_SDKS]


def write_files(names):
    for name in ("model.pte", "old.pte"):
        Path(name).write_bytes(names["program"].buffer)
    names["program"].get_etrecord().save("model.etrecord")
    for index, sample in enumerate(names["samples"]):
        names["model"](*sample).detach().numpy().tofile(f"output_{index}_0.raw")
    text = '<ir_version: 8, opset_import: ["" : 17]> g (float[2] x) => (float[2] y) { y = Relu(x) }'
    onnx.save(onnx.parser.parse_model(text), "model.onnx")


@pytest.mark.filterwarnings("ignore:.*[Pp]artial:RuntimeWarning")
@pytest.mark.parametrize("page", PAGES, ids=pages.name_of)
def test_a_page_runs(page, names, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    code, own = "".join(pages.blocks(page)), {"view": ow.GraphView(names["ep"])}
    if '.pte"' in code or ".onnx" in code:
        write_files(names)
    if "obs." in code:
        own["obs"] = obs = ow.Observatory(inputs=names["samples"])
        obs.collect("float", names["ep_float"])
        obs.collect("quantized", names["ep_quant"])
    pages.run(page, names | own)

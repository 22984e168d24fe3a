"""What an archive and a report leave out, and that a real run loses nothing else."""

import json
import re
import sys
from pathlib import Path

import pytest
import torch
from executorch.exir import to_edge
from hypothesis import given
from hypothesis import strategies as st

import observatory_widgets as ow
from observatory_widgets._core.blocks import Failure
from observatory_widgets._graph.matching.match import match
from observatory_widgets._observatory.archive import file as archive
from observatory_widgets._observatory.archive.scrubbing import Scrubber
from tests.cases.pipeline import Pipeline, export_function
from tests.observatory.saved_runs import check_archive, check_schema, record, run_of, strict

SHORTENED = {
    "/home/jo/proj/models/net.py": "…/models/net.py",
    "/home/jo/net.py:12: oops": "…/net.py:12: oops",
    "in /Users/Jo Doe/net.py, then": "in …/net.py, then",
    "see /home/jo": "see …",
    "/home/jo/my old work/src/net.py": "…/src/net.py",
    'File "/srv/my work/a/b.py", line 3': 'File "…/a/b.py", line 3',
    "/opt/v/lib/python3.11/site-packages/torch/nn/modules/conv.py": "…/torch/nn/modules/conv.py",
    r"at C:\Users\Jo Doe\net.py now": "at …/net.py now",
    r"'C:\\Users\\jo\\proj\\net.py'": "'…/proj/net.py'",
    r"D:/Program Files (x86)/tool/bin/cc.exe failed": "…/bin/cc.exe failed",
    r"from \\server\share\team\net.py": "from …/team/net.py",
    "PATH=/usr/local/x/bin:/home/jo/bin": "PATH=…/x/bin:…/bin",
    "cc -I/home/jo/include": "cc -I…/include",
    '<a href="file:///home/jo/a.png">/tmp/a.png</a>': '<a href="…/a.png">…/a.png</a>',
    "<td>/home/jörg/模型/net.py</td>": "<td>…/模型/net.py</td>",
    "<function f at 0x7f3a2c1d9e40>": "<function f>",
    "got tensor([[0.12, -3e-4],\n [nan, 1.]], grad_fn=<X>)": "got tensor(…, grad_fn=<X>)",
    "array([1, 2])": "array(…)",
    "bad [[ 1.5e-03  2.  -3.1]\n [ 0.3  nan  4. ]] at [101 2054]": "bad […] at […]",
}
KEPT = [
    "executorch_call_delegate/cond/true/conv",
    "https://example.org/home/jo/a.html?next=/usr/lib/x",
    "1/2, 3 / 4 /5/6, 12/25/2026 and tokens /s",
    "y = x /n/m + (a)/b/c/d // 2",
    '<p>a<br/>b</p><svg><path d="M0 0"/></svg></div>/* c */',
    '<img src="data:image/png;base64,AA+/usr/lib/AA=/tmp/x/y">',
    "./a/b/c.py ../a/b/c.py ~/a/b/c.py",
    r"re.sub('\\s+', '\n', x) a:b",
    "torch.tensor([1.0, 2.0])",
    "shape [1, 3] and x[1 -2] after [3 -> 4 ops]",
]


@pytest.mark.parametrize(("text", "clean"), [*SHORTENED.items(), *zip(KEPT, KEPT, strict=True)])
def test_scrubbing(text, clean):
    assert Scrubber(absolute_paths=False)(text) == clean


@given(st.lists(st.sampled_from([*SHORTENED, *KEPT, *"/\\'\" \n:.", "a", "home"]), max_size=5))
def test_scrubbing_twice_is_scrubbing_once(parts):
    clean = Scrubber(absolute_paths=False)
    once = clean("".join(parts))
    assert clean(once) == once


def test_paths_go_from_everywhere_unless_asked_for(tmp_path):
    path, onnx_id = "/home/jo/a/b/net.py", "/encoder/fc/Gemm"
    nodes = [{"id": onnx_id, "source": {"file": path, "line": 1, "code": f"open({path!r})"}}]
    blocks = [ow.Table([{path: path, "node": onnx_id}], title=path, notes=[path]), ow.Html(path)]
    blocks += [ow.Layer(path, {onnx_id: path}), ow.Text(path, alert=True), ow.Headline(path, 1)]
    first, second = record(path, blocks, {path: [path]}, nodes), record("/home/jo/c/b/net.py")
    second.reference, second.region = first, (path,)
    obs = ow.Observatory(lenses=[])
    obs._run = run_of(first, second, title=path, errors=[Failure(path, path, path)])
    for write in (obs.to_json, obs.save):
        assert path in write(tmp_path / "out", absolute_paths=True).read_text()
        assert "/jo" not in write(tmp_path / "out").read_text()
    loaded = ow.load(tmp_path / "out")
    assert [each.name for each in loaded] == ["…/b/net.py", "…/b/net.py #2"]
    assert loaded[0].blocks["mine"][0].rows == [["…/b/net.py", onnx_id]]


def collected():
    torch.manual_seed(0)
    layers = torch.nn.Linear(8, 16), torch.nn.ReLU(), torch.nn.Linear(16, 8)
    samples = [(torch.randn(2, 8),) for _ in range(2)]
    model, obs = Pipeline(torch.nn.Sequential(*layers), samples[0]), ow.Observatory(samples)
    for stage in (model.float, model.quantized, model.lowered):
        obs.collect(None, stage)
    # Starting the runtime would take longer than all the rest.
    with obs.region(
        "file", dict.fromkeys(["accuracy", "diagnosis", "layer_accuracy", "latency"], False)
    ):
        obs.collect(None, model.lowered.to_executorch())
    return obs, model, samples


@pytest.fixture(scope="module")
def twins():
    return [collected() for _ in range(2)]


def test_a_real_run_holds_no_weights_samples_addresses_or_paths(twins, tmp_path):
    obs, model, samples = twins[0]
    check_archive(obs.save(tmp_path / "run.json"))
    check_schema("report", strict(obs.to_json(tmp_path / "report.json")))
    text = (tmp_path / "run.json").read_text() + (tmp_path / "report.json").read_text()
    nodes = [node for each in obs for node in each.graph]
    secrets = [sys.prefix, str(Path.cwd()), *(str(n.origin.graph) for n in nodes if n.origin)]
    secrets += [json.dumps(n.sketch[:3], separators=",:")[1:-1] for n in nodes if n.sketch]
    for tensor in (model.module[0].weight, samples[0][0]):
        secrets += [str(abs(value))[:9] for value in tensor[0].tolist()]
    assert not [secret for secret in secrets if secret in text]


def test_loaded_stages_match_as_the_live_ones_do(twins):
    live = twins[0][0].records
    saved = archive.as_saved(twins[0][0]._run).records
    for ours, theirs in zip(live, saved, strict=True):
        expected = match(live[0].graph, ours.graph).same
        assert match(saved[0].graph, theirs.graph).same == expected
        assert len(expected) > 2


def test_equal_runs_give_equal_bytes_and_the_archive_gives_the_live_page(twins, tmp_path):
    files = [obs.save(tmp_path / f"{n}.json") for n, (obs, *_) in enumerate(twins)]
    one, two = (re.sub(r"\d{4}-\d\d-\d\dT[\d:+]+", "", file.read_text()) for file in files)
    assert json.loads(one) == json.loads(two)
    live, loaded = twins[0][0], ow.load(files[0])
    for write in ("to_html", "to_json", "save"):
        ours, theirs = (getattr(o, write)(tmp_path / "out").read_bytes() for o in (live, loaded))
        assert ours == theirs


def test_constant_inputs_and_constant_methods_are_left_out(tmp_path):
    ep = export_function(lambda x, prompt: x + len(prompt), torch.ones(2), "my secret")
    program = to_edge(export_function(torch.relu, torch.ones(2)), constant_methods={"gain": 0.8125})
    obs = ow.Observatory(lenses=["graph"])
    obs.collect("float", ep)
    (tmp_path / "model.pte").write_bytes(program.to_executorch().buffer)
    obs.collect("gain", tmp_path / "model.pte", method="gain")
    live = json.dumps([each.graph.to_dict() for each in obs])
    saved = obs.save(tmp_path / "run.json").read_text()
    assert [(word in live, word in saved) for word in ("my secret", "0.8125")] == [
        (True, False)
    ] * 2

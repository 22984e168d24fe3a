"""Writes each kind of shared file, and searches all that it holds once it is decoded."""

import base64
import contextlib
import json
import re
import secrets
import subprocess
import sys
import zlib
from pathlib import Path
from types import SimpleNamespace

import pandas as pd
import torch
from observatory_backends.qualcomm import adb as adb_lens
from observatory_backends.qualcomm.adb.session import AdbSession

import observatory_widgets as ow
from observatory_widgets._cli.main import main
from tests.observatory.saved_runs import VERSION_1

SECRET, SERIAL = f"s3{secrets.token_hex(10)}", f"R5{secrets.token_hex(4).upper()}"
LEAK = f"password={SECRET} in /home/janedoe/net.py"


def decoded(shared):
    """The text of a file or of JSON data, with that of its compressed parts."""
    text = shared.read_text() if isinstance(shared, Path) else json.dumps(shared, default=str)
    for packed in re.findall(r"e[A-Za-z0-9+/]{11,}=*", text):
        with contextlib.suppress(ValueError, zlib.error):
            text += zlib.decompress(base64.b64decode(packed)).decode()
    return text


def check(*shared, private=(SECRET, "janedoe"), shown="password=***"):
    """`shown` proves that the search reaches the text in which the secret was."""
    for each in shared:
        text = decoded(each)
        assert [word for word in private if word in text] == []
        assert shown in text


def in_notebook(view):
    data, _ = view._repr_mimebundle_()
    return [view.get_state(), data]


def graph():
    source = {"file": "/home/janedoe/net.py", "line": 1, "code": f"load(password='{SECRET}')"}
    node = {"id": "/data/fc/Gemm", "source": source, "details": {"note": LEAK}, "reason": LEAK}
    return ow.Graph.from_dict({"nodes": [node]})


def test_a_graph_and_its_views(tmp_path):
    check(graph().to_dict())
    check(graph().to_dict(absolute_paths=True), private=[SECRET], shown="/home/janedoe/net.py")
    view, compared = ow.GraphView(graph()), ow.CompareView({LEAK: graph(), "b": graph()})
    view.add_layer("T", {"/data/fc/Gemm": LEAK})
    table = ow.TableView(pd.DataFrame({"node": ["/data/fc/Gemm"], "error": [LEAK]}), view)
    for each in (view, compared, table):
        check(each.to_html(tmp_path / "page"), in_notebook(each))
        assert '"/data/fc/Gemm"' in decoded(each.get_state())
    check(view.to_svg(tmp_path / "a.svg"), compared.to_svg(tmp_path / "b.svg"))


def test_a_run(tmp_path):
    obs = ow.Observatory(lenses=["graph"])
    obs.collect("float", graph())
    obs[0].blocks["mine"] = [ow.Text(LEAK, alert=True)]
    obs[0].data["mine"] = {"api_key": SECRET}
    for write in (obs.save, obs.to_json, obs.to_html, obs.view().to_html):
        check(write(tmp_path / write.__name__))
        kept = write(tmp_path / write.__name__, absolute_paths=True)
        check(kept, private=[SECRET], shown="/home/janedoe/net.py")
    check(in_notebook(obs.view()))


def test_a_script_that_fails_with_a_secret(tmp_path, monkeypatch):
    monkeypatch.setenv("LAB_TOKEN", from_environment := secrets.token_hex(8))
    (script := tmp_path / "job.py").write_text(f"raise OSError('{LEAK} {from_environment}')")
    outputs = {kind: tmp_path / kind for kind in ("html", "archive", "json")}
    words = [word for kind, path in outputs.items() for word in (f"--{kind}", path)]
    subprocess.run(
        [sys.executable, "-m", "observatory_widgets", "run", *words, script], check=False
    )
    check(*outputs.values(), private=[SECRET, "janedoe", from_environment, str(tmp_path)])


def test_an_archive_of_an_earlier_release(tmp_path):
    document, old = json.loads(VERSION_1.read_text()), tmp_path / "old.json"
    log = f"password={SECRET} on {SERIAL}\n01-02 03:04:05.678  7  7 I Mail: to janedoe"
    block = {"type": "text", "title": "Log", "text": log, "alert": True}
    lens = {"name": "ADB", "data": {"device": {"serial": SERIAL}}, "blocks": [block]}
    document["records"][0]["lenses"].append(lens)
    document["records"][-1]["name"] = f"adb ({SERIAL})"
    old.write_text(json.dumps(document))
    private, obs, page = [SECRET, SERIAL, "janedoe"], ow.load(old), tmp_path / "page"
    written = [write(tmp_path / write.__name__) for write in (obs.save, obs.to_json, obs.to_html)]
    check(*written, in_notebook(obs.view()), private=private)
    for command in (["show", old], ["compare", old, old]):
        main([*map(str, command), "--html", str(page)])
        check(page, private=private)


def test_traces(tmp_path):
    event = {"name": LEAK, "ph": "X", "ts": 0, "dur": 5, "pid": 1, "tid": 1}
    event["args"] = {"Call stack": "/home/janedoe/net.py(3): forward", "password": SECRET}
    (chrome := tmp_path / "chrome").write_text(
        json.dumps({"traceName": LEAK, "traceEvents": [event]})
    )
    (htrace := tmp_path / "htrace").write_text(
        json.dumps({"a": "1", "b": 1, "e": 2, "d": LEAK, "p": []})
    )
    for file in (chrome, htrace):
        trace = ow.load_trace(file)
        view = ow.TimelineView(trace)
        check(trace.to_chrome(tmp_path / "out"), view.to_html(tmp_path / "page"), in_notebook(view))


def test_the_debugger_and_its_dump(tmp_path):
    def samples():
        yield (torch.ones(2),)
        raise OSError(LEAK)

    program = torch.export.export(torch.nn.Linear(2, 2), (torch.ones(2),))
    ow.Debugger(program, [(torch.ones(2),)]).dump(tmp_path / "dump")
    for file in (tmp_path / "dump").rglob("*.json*"):
        check(file, private=[str(Path(torch.__file__).parent), str(tmp_path)], shown="")
    debugger = ow.Debugger(program, samples())
    view = debugger.view
    with contextlib.suppress(OSError):
        debugger.run()
    check(view.to_html(tmp_path / "page"), in_notebook(view))


def test_a_run_on_a_device(tmp_path, monkeypatch):
    """The lens listens to a stand-in for SimpleADB, so this needs no Qualcomm SDK."""
    host, module = "lab-rack-7", SimpleNamespace(subprocess=subprocess)
    monkeypatch.setitem(sys.modules, adb_lens.EXPORT_UTILS, module)
    monkeypatch.setenv("STAND_IN_DEVICE", str(tmp_path))
    (tmp_path / "log").write_text(
        "1001.000  7  7 I Mail: to janedoe\n1001.000  9  9 E runner: no memory\n"
    )
    program = [sys.executable, "-IS", Path(__file__).parents[1] / "backends" / "stand_in_adb.py"]
    adb = SimpleNamespace(host_id=host, device_id=SERIAL, workspace="/w", output_folder="/w/out")
    adb.qnn_config, adb.expected_output_shape = SimpleNamespace(soc_model="SM8650"), None
    obs = ow.Observatory(lenses=[])

    def report(name, lens, blocks, data):
        obs.collect(name, ow.Graph.from_dict({"nodes": [{"id": "x"}]}))
        obs[name].blocks[lens], obs[name].data[lens] = list(blocks), data

    @contextlib.contextmanager
    def heard(listener, words=()):
        endings = []
        listener(SimpleNamespace(args=[adb], argument=lambda *_: words, afterwards=endings.append))
        yield
        endings[0](None)

    def shell(line):
        with heard(session.command, ["shell", line]):
            words = [*program, "-H", host, "-s", SERIAL, "shell", line]
            module.subprocess.run(words, stdout=subprocess.PIPE)

    session = AdbSession(SimpleNamespace(report=report))
    shell(f"echo {SERIAL} {host}")
    with heard(session.execute):
        shell(f"cd /w && ./runner --token {SECRET}")
    session.close()
    assert "janedoe" not in str(obs["adb"].data)
    shared = obs.save(tmp_path / "a"), obs.to_html(tmp_path / "b"), in_notebook(obs.view())
    check(*shared, private=[SECRET, SERIAL, host, "janedoe"], shown="runner: no memory")

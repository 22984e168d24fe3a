"""`observatory compare`, and `observatory show` of archives."""

import json
import math
import subprocess
import sys

import pytest

import observatory_widgets as ow
from observatory_widgets._cli.main import main
from observatory_widgets._core.blocks import Failure
from tests.observatory.saved_runs import VERSION_1
from tests.stages import programs

GATE = ("--max-drop-db", "1")
ERROR = Failure("The script failed", "KeyError: 'w'", "")


@pytest.fixture
def runs():
    """Two equal runs with round numbers, for a test to change."""
    pair = ow.load(VERSION_1), ow.load(VERSION_1)
    for obs in pair:
        obs["runtime"].data["accuracy"] |= {"sqnr_db": 30.1, "top1": 0.75}
        obs["runtime"].data["size"] |= {"bytes": 1000, "planned_bytes": 200}
    return pair


@pytest.fixture
def compare(runs, tmp_path, capsys):
    def command(*options):
        files = [str(obs.save(tmp_path / f"{n}.json")) for n, obs in zip("ab", runs, strict=True)]
        return main(["compare", *files, *options]), "".join(capsys.readouterr())

    return command


@pytest.mark.parametrize(
    ("lens", "key", "value", "option", "loss", "words"),
    [
        ("accuracy", "sqnr_db", 27.1, "--max-drop-db", 3, "30.10 dB to 27.10 dB (-3.00 dB)"),
        ("accuracy", "top1", 0.5, "--max-top1-drop", 25, "75.00% to 50.00% (-25.00 points)"),
        ("delegation", "fallback_share", 0.07, "--max-fallback-rise", 7, "0.00% to 7.00%"),
        ("delegation", "portable", [{}] * 3, "--max-portable-rise", 2, "1 to 3 (+2)"),
        ("delegation", "partitions", 5, "--max-partition-rise", 3, "2 to 5 (+3)"),
        ("size", "bytes", 1100, "--max-size-growth", 10, "1,000 B to 1,100 B (+10.00%)"),
        ("size", "planned_bytes", 300, "--max-memory-growth", 50, "200 B to 300 B (+50.00%)"),
    ],
)
def test_a_regression_fails_only_past_its_limit(
    runs, compare, lens, key, value, option, loss, words
):
    runs[1]["runtime"].data[lens][key] = value
    status, out = compare()
    assert (status, words in out, "1 regression found" in out) == (0, True, True)
    assert compare(option, str(loss))[0] == 0
    assert compare(option, str(loss - 0.01))[0] == 1
    ours, theirs = (obs["runtime"].data for obs in runs)
    ours[lens], theirs[lens] = theirs[lens], ours[lens]
    assert compare(option, "0")[0] == 0


def test_latency_is_a_regression_only_past_its_own_limit(runs, compare):
    for obs, median in zip(runs, (10, 12), strict=True):
        obs["runtime"].data["latency"] = {"p50_ms": median}
    for options in ((), GATE, ("--max-latency-growth", "20")):
        status, out = compare(*options)
        assert (status, "12.000 ms (+20.00%)" in out, "Regressions" in out) == (0, True, False)
    status, out = compare("--max-latency-growth", "19")
    assert (status, "latency rose from 10.000 ms to 12.000 ms" in out) == (1, True)
    runs[1]["runtime"].data["latency"] = {"not_measured": "No kernel."}
    assert (compare(*GATE)[0], compare("--max-latency-growth", "20")[0]) == (0, 1)


def accuracy(**changes):
    return lambda obs: obs["runtime"].data["accuracy"].update(changes)


def lens_raises(obs):
    del obs["runtime"].data["accuracy"]
    obs["runtime"].blocks["accuracy"] = [ERROR]


LOSSES = {
    "The script failed: KeyError": lambda obs: obs._run.errors.append(ERROR),
    "runtime: the stage is gone": lambda obs: obs._run.records.pop(),
    "float, quantized, lowered, runtime: the stage is gone": lambda obs: obs._run.records.clear(),
    "The accuracy lens failed: KeyError": lens_raises,
    "accuracy is not measured. No kernel": accuracy(sqnr_db=None, not_measured="No kernel."),
    "executed on simulation, and before on runtime": accuracy(executed_on="simulation"),
    "share no samples. Give both the same --inputs": accuracy(inputs_digest=1),
    "to -inf dB": accuracy(sqnr_db=-math.inf),
    "differ rose from 0.00% to 25.00%": accuracy(
        note="500 of 2,000 integer or boolean values differ"
    ),
    "'runtime', is a finished program": lambda obs: setattr(obs["runtime"], "reference", None),
}


@pytest.mark.parametrize("words", LOSSES)
def test_what_is_lost_fails_the_gate(runs, compare, words):
    LOSSES[words](runs[1])
    status, out = compare(*GATE)
    assert (status, words in out.partition("Failures")[2]) == (1, True), out
    status, out = compare()
    assert (status, words in out) == (0, True)


def test_a_gate_that_can_check_nothing_fails(runs, compare):
    runs[0]._run.errors.append(ERROR)
    assert compare(*GATE)[0] == 0
    runs[0]._run.records.pop()
    status, out = compare(*GATE)
    assert (status, "runtime: not compared, since the first run failed" in out) == (1, True)
    status, out = compare(*GATE, "--stage", "float")
    assert (status, "checked nothing" in out) == (1, True)


def test_stages_are_paired_only_by_name_or_as_told(runs, compare):
    runs[1]["runtime"].data["accuracy"]["sqnr_db"] = 28.1
    runs[1]["runtime"].name = "bits=4"
    status, out = compare("--max-drop-db", "3")
    assert (status, "--pair" in out, "28.10 dB" in out, "-2.00" in out) == (1, True, True, False)
    status, out = compare("--max-drop-db", "3", "--pair", "runtime=bits=4")
    assert (status, "28.10 dB (-2.00 dB)" in out) == (0, True)
    assert compare(*GATE, "--stage", "lowered")[0] == 0
    assert compare("--pair", "runtime=gone")[0] == compare("--stage", "gone")[0] == 2
    assert compare("--pair", "runtime=bits=4", "--pair", "runtime=lowered")[0] == 2


def test_a_reference_with_other_weights_is_pointed_out(runs, compare):
    assert "Notes" not in compare()[1]
    graph = runs[1]["float"].graph.to_dict()
    next(node for node in graph["nodes"] if "fingerprint" in node)["fingerprint"] += 1
    runs[1]["float"].graph = ow.Graph.from_dict(graph)
    out = compare()[1]
    assert "reference with other weights" in out


def test_a_program_that_no_longer_loads_fails_a_limit_on_its_size(runs, compare):
    runs[1]["runtime"].data["accuracy"] = {"not_measured": "The runtime cannot load it."}
    assert compare("--max-size-growth", "50")[0] == 1


def test_a_secret_in_an_old_archive_is_not_printed(tmp_path, capsys):
    secret, document = "s3" * 6, json.loads(VERSION_1.read_text())
    document["errors"] = [{"title": "Failed", "error": f"password={secret}", "traceback": ""}]
    (old := tmp_path / "old.json").write_text(json.dumps(document))
    assert main(["compare", str(old), str(VERSION_1)]) == 0
    assert "Failed: password=***" in capsys.readouterr().out


def test_names_cannot_steer_the_terminal(runs, compare):
    runs[1]["runtime"].name = "\x1b[2J\rPassed\n\u202e"
    out = compare()[1]
    assert r"\x1b[2J\rPassed\n\u202e" in out
    assert out.replace("\n", "").isprintable()


def test_bad_input_exits_with_2(compare, tmp_path, capsys):
    (cut := tmp_path / "cut.json").write_bytes(VERSION_1.read_bytes()[:999])
    assert main(["compare", str(VERSION_1), str(cut)]) == 2
    assert main(["show", str(cut), "--html", str(tmp_path / "page.html")]) == 2
    assert capsys.readouterr().err.count("cut.json: it is truncated") == 2
    assert compare("--html", str(tmp_path / "a.json"))[0] == 2
    for limit in ("nan", "-1", "3dB"):
        with pytest.raises(SystemExit, match="2"):
            compare(f"--max-drop-db={limit}")


def test_comparing_needs_no_torch(tmp_path):
    script = "import sys; from observatory_widgets._cli.main import main\n"
    script += "sys.exit(main(sys.argv[1:]) or 'torch' in sys.modules)"
    words = ["compare", *[str(VERSION_1)] * 3, *GATE, "--html", "page.html"]
    done = subprocess.run([sys.executable, "-c", script, *words], cwd=tmp_path, capture_output=True)
    assert done.returncode == 0, done.stderr
    assert b"archive_v1.json #3" in done.stdout
    assert (tmp_path / "page.html").exists()


def test_show_writes_an_archives_own_page_and_mixes_in_models(tmp_path):
    page, own = tmp_path / "page.html", tmp_path / "own.html"
    assert main(["show", str(VERSION_1), "--html", str(page), "--title", "Mine"]) == 0
    assert page.read_bytes() == ow.load(VERSION_1).to_html(own, "Mine").read_bytes()
    model = programs.mlp_file()
    assert main(["show", str(VERSION_1), str(model), "--html", str(page)]) == 0
    assert f"<title>archive_v1.json, {model.name}</title>" in page.read_text()
    assert main(["show", str(model), "--html", str(page), "--title", "A < B"]) == 0
    assert "<title>A &lt; B</title>" in page.read_text()

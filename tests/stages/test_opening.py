import contextlib
import io
import random
import re
import subprocess
import sys
import zipfile

import pytest
import torch

import observatory_widgets as ow
from observatory_widgets._cli.main import main
from observatory_widgets._records.arguments import as_pair, as_records
from observatory_widgets._records.record import stage_of
from tests.stages import programs
from tests.stages.programs import finish, write


@pytest.fixture(scope="module")
def pt2():
    buffer = io.BytesIO()
    torch.export.save(programs.mlp(), buffer)
    return write("saved.pt2", buffer.getvalue())


@pytest.fixture(scope="module")
def etrecord():
    buffer = io.BytesIO()
    finish(programs.mlp(), delegate=True, generate_etrecord=True).get_etrecord().save(buffer)
    return write("record.bin", buffer.getvalue())


@pytest.mark.parametrize("name", ["model.pte", "model.onnx", "model"])
def test_no_suffix_gets_a_file_past_the_flag(pt2, etrecord, name, monkeypatch):
    monkeypatch.setattr("observatory_widgets._stages.files.load", pytest.fail)
    for source in (pt2, etrecord):
        path = write(name, source.read_bytes())
        calls = (ow.GraphView, ow.CompareView, ow.read_stages, lambda p: ow.diff_table(p, p))
        for call in calls:
            with pytest.raises(ValueError, match=r"can run code.*trusted=True.*--trusted"):
                call(path)


def test_a_trusted_file_opens_whatever_its_name(pt2):
    record = ow.Record(None, write("misnamed.pte", pt2.read_bytes()), trusted=True)
    assert record.name == "float"
    assert ow.diff_table(programs.mlp(), record).empty
    assert (
        ow.Record(None, write("misnamed.pt2", programs.mlp_file().read_bytes())).name == "runtime"
    )


def test_an_etrecord_is_several_stages(etrecord):
    stages = ow.read_stages(etrecord, trusted=True)
    assert [stage.name for stage in stages] == ["float", "edge"]
    assert set(stage_of(stages[1]).file.maps["delegate_map"]) == {"forward"}
    compare = ow.CompareView({"run": etrecord, "file": programs.mlp_file()}, trusted=True)
    assert [view.record.name for view in compare.views] == ["run: float", "run: edge", "file"]
    assert [r.name for r in as_pair(programs.mlp(), etrecord, trusted=True)] == ["float", "edge"]


def test_a_method_is_asked_only_of_stages_that_have_methods():
    path, exported = programs.methods_file(), programs.methods()["encode"]
    records = as_records([exported, path], method="encode")
    assert [record.method for record in records] == ["forward", "encode"]
    assert ow.CompareView([exported, path], method="encode").methods == ["encode"]
    (switched,) = as_records([ow.Record("mine", path, method="decode")], method="encode")
    assert (switched.name, switched.method) == ("mine", "encode")
    with pytest.raises(ValueError, match=r"methods\.pte has several methods.*'decode'"):
        ow.Record(None, path)


def test_renaming_keeps_a_subclass():
    class Special(ow.Record):
        pass

    (record,) = as_records({"new": Special("old", programs.mlp())}, method="decode")
    assert (type(record), record.name) == (Special, "new")


def zipped(name):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.writestr(name, "")
    return buffer.getvalue()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "is empty"),
        (b"version https://git-lfs.github.com/spec/v1\noid sha256:0\n", "Git LFS pointer"),
        (b"<!DOCTYPE html><html>", "is no model file"),
        (b"\x18\0\0\0BP08" + bytes(40), "damaged bundled program"),
        (b"\x18\0\0\0BP99" + bytes(40), "format 'BP99'"),
        (b"\x18\0\0\0FT01" + bytes(40), "only weights"),
        (b"\x18\0\0\0ET99" + bytes(40), "format 'ET99'"),
        (zipped("archive/data.pkl"), "checkpoint"),
        (zipped("notes.txt"), "no model in it"),
        (zipped("model/archive_format"), "cannot be loaded"),
    ],
)
def test_a_wrong_file_is_named_with_the_cause(data, cause):
    with pytest.raises(ValueError, match=rf"wrong\.pte .*{cause}"):
        ow.GraphView(write("wrong.pte", data), trusted=True)


def test_a_path_that_is_no_file(tmp_path):
    with pytest.raises(FileNotFoundError, match=r"absent\.pte does not exist"):
        ow.GraphView(tmp_path / "absent.pte")
    with pytest.raises(ValueError, match="is a directory"):
        ow.GraphView(tmp_path)


def test_a_file_cut_anywhere_is_called_truncated(pt2, etrecord):
    rng = random.Random(0)
    for path in (programs.mlp_file(), programs.methods_file(), pt2, etrecord):
        data = path.read_bytes()
        needed = len(data.rstrip(b"\0"))
        for size in [*range(1, 48), needed - 1, *rng.sample(range(48, needed), 40)]:
            with pytest.raises(ValueError, match=r"cut\.pte is (a )?truncated"):
                ow.GraphView(write("cut.pte", data[:size]), trusted=True)


def test_a_corrupt_file_opens_or_is_refused_by_name():
    rng, opened, errors = random.Random(0), 0, []
    for path in (programs.mlp_file(int8=True), programs.methods_file()):
        for _ in range(100):
            data = bytearray(path.read_bytes())
            for _ in range(rng.choice((1, 1, 4))):
                data[rng.randrange(8, len(data))] = rng.choice((0, 1, 127, 255, rng.randrange(256)))
            try:
                with contextlib.closing(ow.GraphView(write("corrupt.pte", data))):
                    opened += 1
            except ValueError as error:
                errors.append(str(error))
    assert opened > 20
    assert len(errors) > 20
    assert [e for e in errors if not re.search(r"corrupt\.pte is (truncated|damaged)", e)] == []


def test_the_command_writes_a_page(tmp_path, etrecord, capsys):
    page = tmp_path / "page.html"
    assert main(["show", str(programs.methods_file()), "--html", str(page)]) == 0
    assert "<title>runtime" in page.read_text()
    both = ["show", str(etrecord), str(programs.mlp_file()), "--html", str(page)]
    assert main([*both, "--trusted"]) == 0
    assert "record.bin: edge" in page.read_text()
    capsys.readouterr()
    for bad in (both, [*both, "--trusted", "--method", "nope"], [*both[:3], "--html", both[2]]):
        assert main(bad) == 2
        assert len(capsys.readouterr().err.splitlines()) == 1


def test_the_module_is_the_command(tmp_path):
    command = [sys.executable, "-m", "observatory_widgets", "show", "no.pte", "--html", "page.html"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert done.returncode == 2
    assert done.stderr.startswith("observatory: no.pte does not exist.")

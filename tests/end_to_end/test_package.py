import re
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

import observatory_widgets as ow

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("name", ow.__all__)
def test_every_public_name_loads(name):
    assert getattr(ow, name).__doc__


def test_type_checkers_see_the_names_that_load():
    stub = Path(ow.__file__).with_suffix(".pyi")
    imports = re.findall(r"from \.(\S+) import (\w+) as \2", stub.read_text())
    assert sorted(name for _, name in imports) == dir(ow) == sorted(ow.__all__)


def test_the_wheel_works_alone_and_importing_it_does_not_import_torch(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path)
    script = (
        "import sys, observatory_widgets as ow;"
        "import pandas; view = ow.TableView(pandas.Series([1])); ow.GraphView;"
        "print(ow.__file__, len(view._script.value) > 10_000, 'torch' in sys.modules)"
    )
    output = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True)
    assert output.split() == [str(tmp_path / "observatory_widgets/__init__.py"), "True", "False"]

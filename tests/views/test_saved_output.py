"""The outputs that a displayed view or box makes in JupyterLab, which a notebook saves."""

import ipywidgets
import pandas as pd
import pytest
from IPython.core.interactiveshell import InteractiveShell
from IPython.display import display
from IPython.utils.capture import capture_output

import observatory_widgets as ow
from tests.views.small import forked

WIDGET = "application/vnd.jupyter.widget-view+json"


@pytest.fixture(autouse=True)
def jupyterlab():
    shell = InteractiveShell.instance()
    shell.parent_header = {"metadata": {"deletedCells": []}}
    yield
    InteractiveShell.clear_instance()


def outputs(shown):
    with capture_output() as captured:
        display(shown)
    assert "Traceback" not in captured.stdout + captured.stderr
    return [output.data for output in captured.outputs]


class OwnTable(ow.TableView):
    pass


def table():
    return OwnTable(pd.DataFrame({"a": [1]}))


def test_a_box_saves_a_picture_of_a_subclass_of_a_view():
    widget, picture, _ = outputs(ipywidgets.VBox([ipywidgets.Button(), table()]))
    assert WIDGET in widget
    assert "image/png" in picture


def test_a_box_saves_the_table_of_a_run_beside_other_pictures():
    observatory = ow.Observatory(lenses=["graph"])
    observatory.collect("forked", forked())
    _, picture, _ = outputs(ipywidgets.VBox([observatory.view(), table()]))
    assert "forked" in picture["text/html"]
    assert "<img" in picture["text/html"]


def test_a_closed_view_or_box_shows_only_its_text():
    for closed in (table(), ipywidgets.VBox([table()])):
        closed.close()
        assert [list(data) for data in outputs(closed)] == [["text/plain"]]


def test_a_box_of_other_widgets_is_displayed_as_it_was():
    class Own(ipywidgets.VBox):
        def _ipython_display_(self):
            display("my own")

    table()
    assert outputs(Own()) == [{"text/plain": "'my own'"}]
    assert len(outputs(ipywidgets.VBox([ipywidgets.Button()]))) == 1

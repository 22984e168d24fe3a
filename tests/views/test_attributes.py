"""Setting an attribute that a view lacks is an error, since it would silently do nothing."""

import numpy as np
import pandas as pd
import pytest

import observatory_widgets as ow
from tests.profiling.timelines import three_runs
from tests.views.small import forked

VIEWS = {
    "GraphView": lambda: ow.GraphView(forked()),
    "CompareView": lambda: ow.CompareView([forked(), forked("2")]),
    "TableView": lambda: ow.TableView(pd.DataFrame({"a": [1]})),
    "TensorView": lambda: ow.TensorView(np.zeros(3)),
    "TimelineView": lambda: ow.TimelineView(three_runs()),
}


@pytest.mark.parametrize("name", VIEWS)
def test_an_unknown_attribute_is_refused_and_a_hosts_own_is_not(name):
    view = VIEWS[name]()
    with pytest.raises(AttributeError, match=f"{name} has no attribute 'hieght'.*set .*height"):
        view.hieght = 300
    view._set_by_a_host = True
    with view.hold_trait_notifications():
        view.height = 300
    assert view.height == 300


def test_a_comparison_says_where_its_selections_are():
    with pytest.raises(AttributeError, match=r"compare.views\[0\].selected"):
        VIEWS["CompareView"]().selected = ["a"]

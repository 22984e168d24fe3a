import pytest

from observatory_widgets import CompareView, GraphView, Record, link
from tests.views.two_methods import programs


def ops(view):
    return list(view.nodes.query("kind == 'op'").op)


def test_a_view_switches_between_methods():
    view = GraphView(programs()[0], method="encode")
    assert (view.methods, ops(view)) == (["decode", "encode"], ["relu", "neg"])
    view.selected = list(view.search("relu").id)
    view.method = "decode"
    assert (view.record.method, ops(view), view.selected) == ("decode", ["sin", "cos"], [])
    with pytest.raises(ValueError, match=r"no method 'forward'.*decode"):
        view.method = "forward"
    with pytest.raises(ValueError, match="no method 'forward'"):
        GraphView(programs()[0], method="forward")


def test_a_comparison_offers_the_methods_that_its_stages_share():
    compare = CompareView(programs())
    assert (compare.methods, compare.method) == (["decode", "encode"], "decode")
    compare.views[1].method = "encode"
    assert [ops(view) for view in compare.views] == [["relu", "neg"], ["relu", "neg", "exp"]]
    assert compare.method == "encode"
    one = Record("one", programs()[0], method="encode")
    assert CompareView([one, programs()[1]]).methods == ["encode"]


def test_the_browser_may_switch_and_select_in_one_message():
    compare = CompareView(programs())
    compare.views[0].selected = ["aten_sin_default"]
    relu = ["aten_relu_default"]
    compare.set_state({"_selection": {"pane": 1, "ids": [relu, relu]}, "method": "encode"})
    assert [view.selected for view in compare.views] == [relu, relu]
    view = GraphView(programs()[0])
    view.set_state({"method": "encode", "selected": relu})
    assert view.selected == relu


def test_a_link_follows_its_views_to_another_method():
    first, second = (GraphView(program) for program in programs())
    link(first, second)
    first.method = second.method = "encode"
    first.selected = ["aten_relu_default"]
    assert second.selected == ["aten_relu_default"]

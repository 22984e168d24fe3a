import pandas as pd
import pytest

from observatory_widgets import CompareView
from tests.cases.records import conv_stages, op_in
from tests.views.small import forked, sent, sheet


@pytest.fixture
def compare():
    view = CompareView({"p": forked(), "q": forked("2")})
    handles = {"p": {"a": 7, "b": 8, "last": 9}, "q": {"c2": 7, "b2": 7, "a2": 9, "join": None}}
    view.add_layer("debug", {name: pd.Series(v, name="handle") for name, v in handles.items()})
    return view


@pytest.mark.parametrize(
    ("sync", "selected", "followed"),
    [
        ("auto", ["a", "join"], ["a2", "join"]),
        ("id", ["a", "join"], ["join"]),
        (("debug", "handle"), ["a", "b"], ["b2", "c2"]),
        ("debug", ["split"], ["a2"]),  # By way of the node that is folded into it.
        ("off", ["a"], []),
    ],
)
def test_each_mode(compare, sync, selected, followed):
    compare.sync = sync
    compare.views[0].selected = selected
    assert compare.views[1].selected == followed


def test_a_new_mode_applies_to_the_selection_and_ends_with_its_layer(compare):
    compare.views[0].selected = ["a"]
    compare.set_state({"sync": ["debug", "handle"]})
    assert (compare.sync, compare.views[1].selected) == (("debug", "handle"), ["b2", "c2"])
    compare.remove_layer("debug")
    assert (compare.sync, compare.views[1].selected) == ("auto", ["a2"])


@pytest.mark.parametrize("sync", ["ids", ("debug", "handel"), "Op type"])
def test_an_unknown_mode_lists_the_known(compare, sync):
    with pytest.raises(ValueError, match=r"'auto', 'id', 'off'.*\('debug', 'handle'\)"):
        compare.sync = sync


def test_without_inputs_the_colours_are_the_changes():
    records = conv_stages()[0][:2]
    compare = CompareView(records)
    before, after = (sent(compare, "Changes", pane)[1] for pane in (0, 1))
    assert compare.colour_by == "Changes"
    assert (before["batch_norm"], after[op_in(records[1], "mix")]) == ("fused", "changed")
    stops = [records[pane].graph.nodes[index].id for pane, index in sheet(compare)["changes"]]
    assert stops == list(before)


def test_equal_stages_say_so():
    compare = CompareView([forked(), forked()])
    assert (compare.colour_by, sheet(compare)["notes"]) == (
        None,
        ["No op differs between these stages."],
    )

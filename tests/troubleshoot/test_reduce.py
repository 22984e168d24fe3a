from hypothesis import given
from hypothesis import strategies as st

from observatory_widgets._troubleshoot.reduce import reduce


@given(st.data(), st.integers(1, 300))
def test_exactly_the_needed_ops_are_left(data, count):
    ops = [f"op{index}" for index in range(count)]
    needed = data.draw(st.sets(st.sampled_from(ops), min_size=1, max_size=5))
    assert reduce(ops, needed.issubset) == [op for op in ops if op in needed]


@given(st.data(), st.integers(1, 2000))
def test_one_failing_op_costs_about_one_run_of_the_whole(data, count):
    ops, tried = [f"op{index}" for index in range(count)], set()
    culprit = data.draw(st.sampled_from(ops))

    def fails(some):
        tried.add(tuple(some))
        return culprit in some

    assert reduce(ops, fails) == [culprit]
    assert sum(map(len, tried)) <= count + 1


def test_ops_that_never_fail_give_nothing():
    assert reduce(["a", "b", "c"], lambda _: False) is None

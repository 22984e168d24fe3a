import pytest
from executorch.exir import to_edge_transform_and_lower

from examples import pretrained
from tests.manual import pages


@pytest.fixture(scope="session")
def names():
    """All of "Names in the examples" that no page changes."""
    stages = pages.stages()
    partitioner = [pretrained.XnnpackPartitioner()]
    recorded = to_edge_transform_and_lower(
        stages["ep_quant"], partitioner=partitioner, generate_etrecord=True
    )
    lowered = pretrained.lower(stages["ep_quant"])
    return stages | {"lowered": lowered, "program": recorded.to_executorch()}

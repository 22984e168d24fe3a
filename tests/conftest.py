import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", params=["resnet50", "distilbert"])
def pretrained(request):
    """A real model at every stage. Building one takes about a minute, so tests share it."""
    from tests.stages import Pipeline

    return Pipeline.pretrained(request.param)

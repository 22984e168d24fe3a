from concurrent.futures import ThreadPoolExecutor

import pytest
import torch


@pytest.fixture
def threads():
    with ThreadPoolExecutor(3) as executor:
        yield executor


@pytest.fixture(scope="module", autouse=True)
def one_thread():
    """Sums depend on the number of threads in their last bits, and workers here have one."""
    before = torch.get_num_threads()
    torch.set_num_threads(1)
    yield
    torch.set_num_threads(before)

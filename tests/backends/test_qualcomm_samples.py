"""Capture takes samples and labels from the data sets of ExecuTorch's Qualcomm examples."""

import random
import sys
from types import ModuleType, SimpleNamespace

import pytest
import torch
from torch import nn

import observatory_widgets as ow
from tests.backends import qualcomm_flow as flow

pytestmark = pytest.mark.needs("qualcomm")

CHECKPOINT = "distilbert/distilbert-base-uncased-finetuned-sst-2-english"
SCRIPT = """
import torch
from executorch.backends.qualcomm.export_utils import setup_common_args_and_variables

def get_imagenet_dataset(path, size):
    return [(torch.eye(3)[None, i],) for i in range(size)], [torch.tensor(0), torch.tensor(2)]

setup_common_args_and_variables()
inputs, targets = get_imagenet_dataset("", 2)
torch.export.export(torch.nn.ReLU(), inputs[0])
"""


class Echo(nn.Module):
    """Predicts each token as it is given, so it is right only where masking left one in place."""

    def forward(self, tokens, mask):
        return (tokens[..., None] == torch.arange(30522)).float() * 2 + mask[..., None]


@pytest.fixture
def masked(tmp_path):
    from executorch.examples.qualcomm import utils
    from transformers import AutoTokenizer

    path, state = tmp_path / "sentences.txt", random.getstate()
    path.write_text("the film was long , and the second half of it was far better than the first\n")
    random.seed(0)
    torch.manual_seed(0)
    tokenizer = AutoTokenizer.from_pretrained(CHECKPOINT)
    yield lambda: utils.get_masked_language_model_dataset(path, tokenizer, 8)
    random.setstate(state)


def share_left_in_place(inputs, targets):
    pairs = zip(inputs, targets, strict=False)
    right = torch.cat([(tokens[0] == target)[target != -100] for (tokens, _), target in pairs])
    return right.double().mean().item()


def test_imagenet(monkeypatch):
    from executorch.examples.qualcomm.utils import get_imagenet_dataset

    # torchvision does not import beside this torch, so its folder of photos is stood in for.
    photos = [(torch.eye(3)[i].view(3, 1, 1), label) for i, label in enumerate([0, 1, 0])]
    steps = ("Compose", "Resize", "CenterCrop", "ToTensor", "Normalize")
    torchvision = SimpleNamespace(
        datasets=SimpleNamespace(ImageFolder=lambda *_, **__: photos),
        transforms=SimpleNamespace(**dict.fromkeys(steps, lambda *_, **__: None)),
    )
    with ow.Observatory().capture() as obs:
        with monkeypatch.context() as patch:
            patch.setitem(sys.modules, "torchvision", torchvision)
            inputs, _ = get_imagenet_dataset("photos", 3, (1, 1))
        torch.export.export(nn.Flatten(), inputs[0])
    data = obs["exported"].data["accuracy"]
    assert (data["inputs"], data["samples"]) == ("data set", 3)
    assert data["top1"] == pytest.approx(2 / 3)


def test_masked_language_model(masked):
    with ow.Observatory().capture() as obs:
        inputs, targets = masked()
        torch.export.export(Echo(), inputs[0])
    data = obs["exported"].data["accuracy"]
    assert data["inputs"] == "data set"
    expected = share_left_in_place(inputs[: data["samples"]], targets)
    assert data["masked_token_accuracy"] == pytest.approx(expected)


def test_samples_that_the_script_adapts_keep_their_labels(masked):
    class Wide(Echo):
        def forward(self, tokens, mask):
            return super().forward(tokens, mask[:, 0, 0])

    with ow.Observatory().capture() as obs:
        inputs, targets = masked()
        adapted = [(tokens, mask[:, None, None]) for tokens, mask in inputs]
        flow.quantize(torch.export.export(Wide(), adapted[0]), adapted)
    data = obs["quantized"].data["accuracy"]
    assert (data["inputs"], data["samples"]) == ("calibration", 2)
    assert data["masked_token_accuracy"] == pytest.approx(share_left_in_place(inputs[:2], targets))


def test_a_script_that_defines_its_own(monkeypatch):
    script = ModuleType("__main__")
    monkeypatch.setitem(sys.modules, "__main__", script)
    with ow.Observatory().capture() as obs:
        exec(SCRIPT, vars(script))
    data = obs["exported"].data["accuracy"]
    assert (data["inputs"], data["top1"]) == ("data set", 0.5)

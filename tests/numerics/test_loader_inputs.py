"""What loaders and tokenizers yield gives the numbers of the same samples as plain tensors."""

import functools
import random
import zlib

import numpy as np
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from torch import nn
from torch.utils.data import DataLoader, TensorDataset, WeightedRandomSampler
from transformers import BatchEncoding

import observatory_widgets as ow
from examples.pretrained import lower, quantize
from observatory_widgets._numerics.samples.sample_cache import cache_samples, fit_to_model
from observatory_widgets._records.record import stage_of
from tests import oracle
from tests.cases.pipeline import export_function, stock_quantizer

SCORES = ["sqnr_db", "top1_agreement", "kl_divergence", "top1"]
X = torch.randn(10, 4, generator=torch.Generator().manual_seed(0))
Y = torch.arange(10) % 3
IDS = torch.randint(1, 9, (4, 5), generator=torch.Generator().manual_seed(0))


class Tagger(nn.Module):
    def __init__(self):
        super().__init__()
        self.embed, self.head = nn.Embedding(9, 4), nn.Linear(4, 9)

    def forward(self, input_ids, attention_mask, use_cache=False):
        return self.head(self.embed(input_ids) * attention_mask[..., None])


class Scaled(nn.Linear):
    def forward(self, x, scale):
        return super().forward(x) * scale


def pair_of(make, *args, **kwargs):
    """The records of a model and of a copy with rounded weights, and the two modules."""
    with torch.random.fork_rng():
        modules = [(torch.manual_seed(0), make().requires_grad_(False))[1] for _ in "ab"]
    for weight in modules[1].parameters():
        weight.copy_(weight.round(decimals=1))
    exports = (torch.export.export(module, args, kwargs) for module in modules)
    return list(map(ow.Record, "ab", exports)), modules


@functools.cache
def linear(rows=2):
    return pair_of(lambda: nn.Linear(4, 3), X[:rows])


@functools.cache
def scaled():
    return pair_of(lambda: Scaled(4, 3), X[:2], torch.ones(2, 1, dtype=torch.long))


@functools.cache
def tagger(rows=2):
    return pair_of(Tagger, IDS[:rows], torch.ones_like(IDS[:rows]), use_cache=False)


def loader(*tensors, **options):
    return DataLoader(TensorDataset(*tensors), **{"batch_size": 2} | options)


def read_only(tensor):
    array = tensor.numpy().copy()
    array.flags.writeable = False
    return array


VALUES = [
    lambda t: t,
    read_only,
    lambda t: t.numpy().astype(t.numpy().dtype.newbyteorder()),
    lambda t: t.flip(0).numpy()[::-1],
    lambda t: np.asfortranarray(t.numpy()),
    lambda t: t.numpy().astype("float64" if t.is_floating_point() else "int32"),
]
FORMS = [
    lambda x, s, y: (x, s, y),
    lambda x, s, y: [x, s, y],
    lambda x, s, y: ((x, s), y),
    lambda x, s, y: [[x, s], y],
    lambda x, s, y: ({"scale": s, "x": x}, y),
    lambda x, s, y: (BatchEncoding({"x": x, "scale": s}), y),
    lambda x, s, y: {"label": y, "scale": s, "x": x, "path": "a.png"},
    lambda x, s, y: BatchEncoding({"x": x.tolist(), "scale": s.tolist(), "labels": y.tolist()}),
    lambda x, s, y: ow.Sample((x,), {"scale": s}, y),
    lambda x, s, y: ow.Calls([(x, s, y)]),
]
COLLECTIONS = [list, iter, lambda items: DataLoader(items, None, collate_fn=lambda item: item)]


@settings(max_examples=60)
@given(
    st.integers(0, 999),
    st.lists(st.sampled_from(FORMS), min_size=1, max_size=3),
    st.tuples(*[st.sampled_from(VALUES)] * 3),
    st.sampled_from(COLLECTIONS),
    st.booleans(),
)
def test_every_form_gives_the_same_numbers(seed, forms, values, collection, held):
    (stages, modules), drawn = scaled(), {"generator": torch.Generator().manual_seed(seed)}
    batches = [
        (
            torch.randn(2, 4, **drawn),
            torch.randint(1, 4, (2, 1), **drawn),
            torch.randint(3, (2,), **drawn),
        )
        for _ in forms
    ]
    items = [
        form(*(value(part) for value, part in zip(values, batch, strict=True)))
        for form, batch in zip(forms, batches, strict=True)
    ]
    inputs = collection(items)
    if held:
        inputs = fit_to_model(cache_samples(inputs, None, 3), stage_of(stages[0])).samples
    row = ow.accuracy_table(stages, inputs).iloc[1]
    outputs = [[module(x, s) for x, s, _ in batches] for module in modules]
    right = torch.cat(outputs[1]).argmax(1) == torch.cat([y for *_, y in batches])
    assert row.sqnr_db == pytest.approx(oracle.sqnr(*outputs), abs=1e-3)
    assert row.top1 == pytest.approx(right.double().mean().item())


@pytest.mark.since("1.5")
def test_every_call_takes_them():
    (first, second), _ = linear()
    plain = list(X[:4].split(2))
    loaded = [{"image": x.double().numpy(), "label": Y[:2].numpy()} for x in plain]
    program = lower(first.artifact).to_executorch()

    def debugged(inputs):
        debugger = ow.Debugger(second, inputs)
        debugger.next_step()
        return debugger.tensor("linear").tolist()

    def observed(inputs):
        obs = ow.Observatory(inputs, lenses=["accuracy"])
        obs.collect("a", first.artifact)
        return ow.accuracy_table([obs["a"], second]).sqnr_db.tolist()

    for call in (
        lambda inputs: ow.layer_table(first, second, inputs).sqnr_db.tolist(),
        lambda inputs: ow.diagnose(first, second, inputs).sqnr_db,
        lambda inputs: ow.runtime_layer_table(second, program, inputs).sqnr_db.tolist(),
        debugged,
        observed,
    ):
        assert call(loaded) == call(plain)
    ow.CompareView([first, second], inputs=loaded)
    notes = ow.profile(program, loaded, runs=1, warmup=0).notes
    assert "were cast from float64 to float32." in " ".join(notes)
    assert "Only the first sample was used, of the 2 that were given: see runs." in notes


def test_the_code_of_a_repair_reads_them_too():
    ep = scaled()[0][0].artifact
    plain = [(x, torch.ones(2, 1, dtype=torch.long)) for x in X.split(2)]
    loaded = [({"scale": s.numpy(), "x": x.double().numpy()}, Y[:2]) for x, s in plain]
    scope = {"ep_float": ep, "quantizer": stock_quantizer(), "calibration": loaded}
    fixed = ow.repair(*scope.values(), inputs=loaded)
    exec(fixed.code, scope)
    expected = quantize(ep, plain, fixed.quantizer)
    for model in (fixed.model, scope["model"]):
        assert torch.equal(model(*plain[0]), expected(*plain[0]))


@pytest.mark.parametrize("kind", ["pt", "np", None])
def test_tokenizer_output_and_its_unshifted_labels(kind):
    stages, modules = tagger()
    mask, labels = torch.ones_like(IDS), IDS.clone()
    mask[0, 3:], labels[0, 3:] = 0, -100
    columns = {"token_type_ids": mask * 0, "attention_mask": mask, "input_ids": IDS}
    batches = [
        BatchEncoding(
            {key: each[rows].tolist() for key, each in (columns | {"labels": labels}).items()},
            tensor_type=kind,
        )
        for rows in (slice(2), slice(2, 4))
    ]
    table = ow.accuracy_table(stages, batches)
    logits = modules[1](IDS, mask)[:, :-1].flatten(0, 1)
    loss = nn.functional.cross_entropy(logits, labels[:, 1:].flatten())
    assert table.perplexity["b"] == pytest.approx(loss.exp().item(), rel=1e-5)
    assert "they were shifted" in table.note["b"]
    assert "'token_type_ids' was ignored" in repr(table)


def test_labels_that_are_next_tokens_are_not_shifted_again():
    stages, modules = tagger()
    mask, labels = torch.ones(2, 5, dtype=torch.long), IDS[:2].roll(-1, 1)
    table = ow.accuracy_table(
        stages, {"input_ids": IDS[:2], "attention_mask": mask, "labels": labels}
    )
    loss = nn.functional.cross_entropy(modules[1](IDS[:2], mask).flatten(0, 1), labels.flatten())
    assert (table.perplexity["b"], table.note["b"]) == (pytest.approx(loss.exp().item()), "")


def test_rows_without_a_batch_dimension_are_batches_of_one():
    stages, _ = linear(1)
    table = ow.accuracy_table(stages, TensorDataset(X, Y))
    assert table[SCORES].equals(ow.accuracy_table(stages, list(X.split(1)), labels=Y)[SCORES])
    assert "batch of one" in repr(table)
    assert (
        len(fit_to_model(cache_samples(TensorDataset(X, Y), None, 4), stage_of(stages[0])).samples)
        == 4
    )
    text = {"input_ids": IDS[0].tolist(), "attention_mask": [1] * 5}
    batch = {key: torch.tensor([value]) for key, value in text.items()}
    assert ow.accuracy_table(tagger(1)[0], text).equals(ow.accuracy_table(tagger(1)[0], batch))
    with pytest.raises(ValueError, match="DataLoader with batch_size=2"):
        ow.accuracy_table(linear()[0], TensorDataset(X, Y))


def test_an_argument_that_is_a_tuple_or_a_dict_is_not_taken_apart():
    a, b = X[:2], X[2:4]
    of_tuple = export_function(lambda pair: pair[0] - pair[1], (a, b))
    of_dict = export_function(lambda batch: batch["a"] - batch["b"], {"a": a, "b": b})
    best = (a - b).argmax(1)
    for ep, item in [
        (of_tuple, ((a, b), best)),
        (of_tuple, [[a.numpy(), b], best]),
        (of_dict, ({"b": b, "a": a}, best)),
        (of_dict, {"b": b, "a": a, "labels": best}),
    ]:
        assert ow.accuracy_table([ep], [item]).top1.item() == 1


@pytest.mark.parametrize(
    ("model", "item", "message"),
    [
        (linear, (X[:2], X[2:4]), "ambiguous.*shaped like an input"),
        (linear, (X[:2].numpy(), X[2:3].numpy()), "ambiguous"),
        (linear, ({"input": X[:2]}, {"input": X[2:4]}), "ambiguous"),
        (scaled, ((X[:2], Y[:2, None]), (X[:2], Y[:2, None])), "ambiguous"),
        (linear, {"input": X[:2], "label": Y[:2], "labels": Y[:2]}, "several labels"),
        (linear, ({"input": X[:2], "label": Y[:2]}, Y[:2]), "two labels"),
        (linear, {"a": X[:2], "b": X[:2]}, "'a' is unknown. It takes .input."),
        (linear, X[:2].numpy().astype("uint8"), "dtype uint8, but must be float32"),
        (linear, X[:2].double().numpy() * 1e200, "dtype float64, but must be float32"),
        (linear, np.full((2, 4), "a"), "array of <U1"),
        (scaled, (X[:2], np.ones((2, 1))), "dtype float64, but must be int64"),
        (tagger, {"input_ids": [[1, 2], [1]], "attention_mask": [[1, 1], [1]]}, "padding="),
        (tagger, {"input_ids": list(IDS[:2].T), "attention_mask": IDS[:2]}, "collate_fn"),
    ],
)
def test_what_is_ambiguous_or_would_change_is_an_error(model, item, message):
    with pytest.raises((TypeError, ValueError), match=message):
        ow.accuracy_table(model()[0], [item])


@pytest.mark.parametrize("function", [lambda x: x.sum(1), lambda x: x.view(2, 1, 2, 2), torch.relu])
def test_a_target_that_is_no_class_gets_a_note(function):
    ep = export_function(function, X[:2])
    table, plain = (ow.accuracy_table([ep], each) for each in (loader(X, X), list(X.split(2))))
    assert "were not used as classes" in table.note.item()
    assert table.drop(columns="note").equals(plain.drop(columns="note"))


def test_a_metric_gets_the_target():
    miss = ow.Metric("miss", lambda _, out, label: (out - label).mean())
    table = ow.accuracy_table([export_function(torch.clone, X[:2])], loader(X, X - 1), metrics=miss)
    assert table.miss.item() == pytest.approx(1)


@pytest.mark.parametrize(
    ("inputs", "labels", "message"),
    [
        (loader(X, shuffle=True), Y, "inputs come from a DataLoader.*RandomSampler"),
        (iter(loader(X, shuffle=True)), Y, "RandomSampler"),
        ((x for (x,) in loader(X, shuffle=True)), Y, "RandomSampler"),
        (loader(X, sampler=WeightedRandomSampler([1] * 10, 10)), Y, "WeightedRandomSampler"),
        (loader(X, sampler=range(9, -1, -1)), Y, "its sampler is a range"),
        (loader(X), loader(Y, shuffle=True), "labels come from a DataLoader"),
        (loader(X, Y), Y, "given twice"),
        (loader(X), Y[:9], "9 entries|run out"),
        (list(X.split(2)), [*Y, 0], "11 entries|more labels"),
    ],
)
def test_labels_that_cannot_be_aligned_are_an_error(inputs, labels, message):
    stages, _ = linear()
    with pytest.raises(ValueError, match=message):
        ow.accuracy_table(stages, inputs, labels=labels)
    with pytest.raises(ValueError, match=message):
        fit_to_model(cache_samples(inputs, labels, 2), stage_of(stages[0]))


@pytest.mark.parametrize("labels", [Y, Y.flip(0).numpy()[::-1], Y.split(2), loader(Y)])
def test_the_first_labels_go_with_the_first_samples(labels):
    stages, modules = linear()
    obs = ow.Observatory(loader(X), labels, ["accuracy"], max_samples=3)
    table = ow.accuracy_table([obs.collect("b", stages[1].artifact)])
    assert table.top1.item() == pytest.approx((modules[1](X[:6]).argmax(1) == Y[:6]).sum() / 6)
    assert "Only the first 3 samples were used, of the 5 that were given" in repr(table)


def test_results_say_how_many_samples_were_given():
    stages, _ = linear()
    for inputs, rest in [(loader(X), "of the 5 that were"), (iter(X.split(2)), "and more were")]:
        table = ow.sensitivity_table(*stages, inputs, max_samples=2)
        assert f"Only the first 2 samples were used, {rest} given" in repr(table)
    assert "Only" not in repr(ow.diagnose(*stages, iter(X.split(2)), max_samples=5))
    obs = ow.Observatory(loader(X), lenses=[], max_samples=2)
    record = obs.collect("a", stages[0].artifact)
    assert "of the 5 that were given" in " ".join(ow.Debugger(record).notes)
    assert "of the 5 that were given" in repr(ow.diagnose(record, stages[1]))


def test_a_dump_of_the_first_steps_says_so(tmp_path):
    ow.Debugger(linear()[0][0], loader(X)).dump(tmp_path, steps=2)
    assert "The dump has only 2 of 5 steps: see steps." in ow.Debugger.open(tmp_path).notes


class Augmented(TensorDataset):
    def __getitem__(self, index):
        return self.tensors[0][index] + random.random() + np.random.rand() + torch.rand(())


@pytest.mark.parametrize(
    "read",
    [
        lambda stages, inputs: ow.accuracy_table(stages, inputs),
        lambda stages, inputs: ow.Observatory(inputs),
        lambda stages, inputs: ow.Debugger(stages[0], inputs).next_step(),
    ],
)
def test_reading_moves_no_generator(read):
    (stages, _), own = linear(), torch.Generator()

    def states():
        numpy = np.random.get_state()
        return [
            (torch.get_rng_state().tolist(), own.get_state().tolist()),
            (random.getstate(), numpy[1].tolist(), numpy[2]),
        ]

    before = states()
    for generator in (None, own):
        read(stages, DataLoader(Augmented(X), 2, shuffle=True, generator=generator))
    assert states() == before


def test_held_arrays_are_copies():
    x, y = X[:2].numpy().copy(), Y[:2].numpy().copy()
    held = cache_samples([(BatchEncoding({"input": x}),), x], [y, y], 2)
    x[:], y[:] = 0, 0
    assert np.array_equal(held.samples[0][0]["input"], X[:2])
    assert np.array_equal(held.samples[1], X[:2])
    assert np.array_equal(held.labels[0], Y[:2])


def test_digests_are_those_of_the_bytes():
    (record, _), _ = linear()
    x, y = X[:2], Y[:2]
    inputs = zlib.crc32(x.numpy().tobytes())
    for item in (x, (x,), {"input": x}, ow.Sample(x, label=y), [x, y.numpy()], x.numpy(), (x, y)):
        assert fit_to_model(cache_samples([item], None, 1), stage_of(record)).digest == inputs
    # Stored baselines count the label of a DataLoader's list.
    assert fit_to_model(cache_samples([[x, y]], None, 1), stage_of(record)).digest == zlib.crc32(
        y.numpy().tobytes(), inputs
    )


def test_only_a_short_last_batch_is_left_out():
    (record, _), _ = linear()
    held = fit_to_model(cache_samples(loader(X[:5], Y[:5]), None, 8), stage_of(record))
    assert (len(held.samples), held.given) == (2, 3)
    assert "its batch size is 1, and the model was exported for 2" in held.left_out
    x = X[:2]
    for samples in ([x, x[:1], x], [x, X[:3]], [x, x[:1, :3]], [x, x[:1].long()], [x[:1]]):
        with pytest.raises((TypeError, ValueError), match="does not fit"):
            fit_to_model(cache_samples(samples, None, 8), stage_of(record))
    with pytest.raises(ValueError, match="Sample 1 does not fit"):  # It is not the last.
        fit_to_model(cache_samples([x, x[:1], x], None, 2), stage_of(record))

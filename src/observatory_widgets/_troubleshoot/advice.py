"""What to tell the user about a failure for which no fix was found."""

from __future__ import annotations

from .failure import PipelineFailure

_REPRO = "For a bug report, save_repro writes a script that fails in this way."
_BY_KIND = {
    "data_dependent": (
        "Export cannot follow Python code that depends on a tensor's values. Write a branch with "
        "torch.cond or torch.where. For a size that comes from the data, state its bounds with "
        "torch._check."
    ),
    "dynamic_shape": (
        "Rewrite this layer so that it takes any size, or pad the inputs to one size and export "
        "with that."
    ),
    "fixed_argument": (
        "Export fixes dtypes, and every argument that is not a tensor. Pass it as a tensor of one "
        "dtype, or export one program for each value."
    ),
    "export_differs": (
        "Export has fixed something that changes from call to call, such as a Python attribute, a "
        "NumPy result or a random number. Keep that state in a buffer, and compute with torch ops."
    ),
    "timeout": "If the step is only slow, raise time_limit. Otherwise, rewrite the op that hangs.",
}
_PLAIN_OUTPUTS = (
    "Take and return only tensors, in plain tuples, lists or dicts. For a model from transformers, "
    "set config.use_cache = False."
)
CALL_EVAL = "The model is in training mode. Call model.eval() before you export it."
_NO_KERNEL = (
    "Write this layer with other ops, or lower it to a backend that has {op}. If you have a "
    "kernel for it, load its library with torch.ops.load_library."
)
_BY_STEP = {
    "export": (
        "Export runs this line on tensors that have no data. Use only torch ops in it, and no "
        "NumPy or Python numbers from tensors. A custom op needs torch.library.register_fake."
    ),
    "quantize": "Keep the quantizer away from this layer, or write the layer with other ops.",
    "compare": "Look for the first wrong layer with runtime_layer_table.",
}


def advice_for(failure: PipelineFailure) -> str:
    """Return advice on a change that the user must make, and that was not tried."""
    if failure.op:
        return _NO_KERNEL.format(op=failure.op.partition(".")[0])
    if "output_type" in failure.topics:
        return _PLAIN_OUTPUTS
    if failure.kind in _BY_KIND:
        return _BY_KIND[failure.kind]
    if failure.step == "export" and failure.suspects[0].module is None:
        return _PLAIN_OUTPUTS
    if failure.step in _BY_STEP and failure.kind != "crash":
        return _BY_STEP[failure.step]
    return f"Write this layer with other ops, or with another dtype or rank. {_REPRO}"


def advice_for_setup(failure: PipelineFailure) -> str:
    """Return advice on a failure that unrelated models have too."""
    if failure.kind == "timeout":
        return "Raise time_limit. If it still does not end, check your lowering and its SDK."
    what = "quantizer" if failure.step == "quantize" else "partitioner or lower function"
    return f"A single linear layer fails in the same way, so check your {what} and its SDK."

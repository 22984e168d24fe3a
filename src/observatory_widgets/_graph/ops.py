"""The classes of ops. Code that needs to know what sort of op a node is asks here.

The sets hold the names that `family` returns, so `relu` also stands for `relu_`.
"""

from __future__ import annotations

import functools
import re

from .node import Node

QUANTIZERS = ("quantize", "dequantize", "observer")  # These are values of `Node.kind`.

# Ops that do no arithmetic.
COPIES = frozenset({"alias", "clone", "detach", "lift_fresh"})
RESHAPES = frozenset({"expand", "flatten", "squeeze", "unflatten", "unsqueeze", "view"})
TRANSPOSES = frozenset({"permute", "t", "transpose"})
SLICES = frozenset({"narrow", "select", "slice"})
_OTHER_VIEWS = {"expand_as", "movedim", "mT", "numpy_T", "swapaxes", "view_as"}
VIEWS = RESHAPES | TRANSPOSES | SLICES | _OTHER_VIEWS
_OTHER_ALIASES = {
    "as_strided",
    "chunk",
    "diagonal",
    "split",
    "split_with_sizes",
    "unbind",
    "unfold",
}
LAYOUT_CONVERSIONS = frozenset({"to_nchw", "to_nhwc"})  # Only delegates have these.
CONCATENATIONS = frozenset({"cat", "concat", "concatenate"})
JOINS = CONCATENATIONS | {"stack"}

# Ops that compute.
RELUS = frozenset({"hardtanh", "relu", "relu6"})  # `nn.ReLU6` exports as `hardtanh`.
CLAMPS = RELUS | {"clamp", "clamp_min"}
ARITHMETIC = frozenset({"add", "div", "mul", "sub"})
LINEAR_LAYERS = frozenset({"addmm", "linear", "mm"})  # `linear` decomposes into the other two.
MATRIX_PRODUCTS = LINEAR_LAYERS | {"bmm", "matmul"}

# What passes and backends do with ops.
AFFINE = ARITHMETIC | {"batch_norm", "neg"}  # A pass can fold these into a layer's weights.
FOLDING_TARGETS = LINEAR_LAYERS | {"convolution", "embedding", "matmul"}  # The layers for that.
_FUSE_CLAMPS = ARITHMETIC | LINEAR_LAYERS | {"batch_norm", "convolution"}
_FUSE_BATCH_NORM = frozenset({"addmm", "convolution", "linear"})
# Passes add and remove these without changing what is computed around them.
INCIDENTAL = frozenset({"alias", "batch_norm", "clone", "detach", "dropout", "to", "view"})

# The spellings of one computation at different stages.
_FAMILIES = {
    "convolution": r"conv(olution|\dd|_transpose\dd)",
    "batch_norm": r"(native_)?batch_norm.*",
    "layer_norm": r"native_layer_norm",
    "view": r"reshape|unsafe_view",
    "to": r"to_dim_order|type_as",
    "clone": r"clone_dim_order|contiguous",
}
_RANDOM = re.compile("rand|normal|uniform|bernoulli|multinomial|dropout|exponential|poisson")
_MULTIPLIES = re.compile(r"linear|conv|matmul|mm$|addmm|einsum")
_ALLOCATING_PREFIXES = (
    *("conv", "linear", "matmul", "embedding", "scaled_dot_product"),
    *("batch_norm", "layer_norm", "rms_norm", "group_norm"),
)


@functools.lru_cache(maxsize=4096)
def family(op: str) -> str:
    """Return one name for an op's in-place, copying and decomposed spellings."""
    op = op.strip("_").removesuffix("_copy")
    return next((name for name, pattern in _FAMILIES.items() if re.fullmatch(pattern, op)), op)


def may_copy(op: str) -> bool:
    """Whether an op can return its input unchanged: a copy, a cast or a dropout."""
    name = family(op)
    return name in COPIES or name == "to" or "dropout" in name


def only_moves(node: Node) -> bool:
    """Whether a node is an op with no arithmetic, so that lowering may merge it or drop it."""
    return node.kind == "op" and (may_copy(node.op) or family(node.op) in VIEWS)


def is_in_place(node: Node) -> bool:
    """Whether a node is an op that overwrites its first operand, as `mul_` does."""
    return node.kind == "op" and node.op.endswith("_") and not node.op.endswith("__")


def may_alias(node: Node) -> bool:
    """Whether a node's result may share memory with its first operand."""
    if node.kind == "item" or is_in_place(node) or node.op in _OTHER_ALIASES:
        return True
    return only_moves(node) and node.op != "clone"


def can_fuse(op: str, next_op: str) -> bool:
    """Whether one kernel can run an op together with the batch norm or the clamp after it."""
    first, second = family(op), family(next_op)
    if second == "batch_norm":
        return first in _FUSE_BATCH_NORM
    return second in CLAMPS and (first in _FUSE_CLAMPS or "pool" in first)


def may_be_random(op: str) -> bool:
    """Whether an op's name suggests that it draws random numbers."""
    return _RANDOM.search(op) is not None


def multiplies_by_weight(op: str) -> bool:
    """Whether an op is a matrix product or a convolution that usually has a weight."""
    return _MULTIPLIES.match(op) is not None


def never_aliases(op: str) -> bool:
    """Whether a composite op is known to return new memory, and never a view of an argument."""
    return op.startswith(_ALLOCATING_PREFIXES)

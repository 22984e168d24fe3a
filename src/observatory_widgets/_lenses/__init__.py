"""The built-in lenses. Importing them imports no torch."""

from .accuracy import Accuracy
from .diagnosis import Diagnosis
from .estimates import Estimates
from .latency import Latency
from .layer_accuracy import LayerAccuracy
from .lowering import Delegation, Size
from .passes import Passes
from .provenance import Metadata, StackTrace
from .structure import GraphColour, GraphLens

# In the order in which they run and show. A later one may use what an earlier one measured.
BUILT_IN = (
    Accuracy,
    Passes,
    Diagnosis,
    GraphLens,
    GraphColour,
    LayerAccuracy,
    Delegation,
    Size,
    Latency,
    Estimates,
    Metadata,
    StackTrace,
)

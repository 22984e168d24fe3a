"""The built-in lenses. Importing them imports no torch."""

from .accuracy import AccuracyLens
from .costs import CostsLens
from .delegation_and_size import DelegationLens, SizeLens
from .diagnosis import DiagnosisLens
from .estimates import EstimatesLens
from .graph import GraphColourLens, GraphLens
from .latency import LatencyLens
from .layer_accuracy import LayerAccuracyLens
from .metadata import MetadataLens, StackTraceLens
from .passes import PassesLens

# In the order in which they run and show. A later one may use what an earlier one measured.
BUILT_IN = (
    AccuracyLens,
    PassesLens,
    DiagnosisLens,
    GraphLens,
    GraphColourLens,
    LayerAccuracyLens,
    DelegationLens,
    SizeLens,
    LatencyLens,
    CostsLens,
    EstimatesLens,
    MetadataLens,
    StackTraceLens,
)

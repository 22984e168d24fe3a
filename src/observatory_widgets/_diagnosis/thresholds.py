"""The limits that decide what counts as a finding, each with its reason.

A bit is 6 dB. An 8-bit quantizer that spans four standard deviations each way gives 41 dB.
"""

BIT_DB = 6.0

# A cause must account for half of the error. Smaller causes are reported together, if at all.
FINDING_DB = 3.0

# A mis-set scale is a defect whatever it costs, so its gain only has to exceed measuring noise.
MISSET_DB = 1.5

# Causes of a bad output are named until it has this much. That is 3 dB above the limit for a bad
# output, so that the result holds on other inputs.
RESTORED_DB = 23.0

# This is two bits under 41 dB, which heavy tails alone can cost. Above it, a quantizer is normal.
GOOD_DB = 30.0

# This is three bits under 41 dB, so a quantizer below it is no better than one with five bits.
COARSE_DB = 24.0

# Values that fill under a quarter of their range waste two bits.
UNUSED_RANGE = 0.25

# A well-set quantizer rounds about one value in a hundred to zero.
ERASED_SHARE = 0.25

# One channel or tensor that is this much larger than the others takes three of their bits.
UNEVEN_RATIO = 8.0

# With under half of the multiplies quantized, the model cannot get even twice as fast.
QUANTIZED_SHARE = 0.5

# A portable kernel multiplies some twenty times slower, so this share can take half of the time.
FALLBACK_SHARE = 0.05

# Reordering float32 sums costs far less, and computing anything in float16 costs more.
FLOAT32_DB = 70.0

# Two builds of one quantized model can differ by this much, since they round in another order.
SAME_ACCURACY_DB = 1.0

# A cost must be this share of a call, of the file, or of the weights and the plan together.
COST_SHARE = 0.1

# The portable norms of a sound int8 transformer take about a tenth of its time.
PORTABLE_SHARE = 0.2

# Profiling itself adds about a microsecond to each kernel, so shorter times say little.
LEAST_MS = 0.05

# Nearly every model has a few portable ops, and in a small one they are a large share of little.
LEAST_PORTABLE_MS = 0.25

# A small model is often left on portable kernels on purpose.
LEAST_UNDELEGATED_MS = 10.0

# Smaller sizes are common in test models and in sound small ones.
LEAST_FILE_BYTES = 256_000
LEAST_MEMORY_BYTES = 1_000_000
LEAST_ACTIVATION_BYTES = 4_000_000

# A bound or an activation is out of proportion if it is this many times the next largest.
OVERSIZE_RATIO = 4

# Fewer partitions have too few borders for those to be the cause.
MANY_PARTITIONS = 4

"""One tensor: statistics, a histogram, a heat map and numbers. `js/src/views/tensor/` draws it."""

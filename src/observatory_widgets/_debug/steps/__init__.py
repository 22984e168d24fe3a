"""The values that a step leaves, and how they are found and kept."""

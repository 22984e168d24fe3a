"""The differences between two stages, and between two .pte files."""

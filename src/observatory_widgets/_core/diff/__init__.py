"""The table of differences between two stages."""

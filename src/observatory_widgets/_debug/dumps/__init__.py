"""Steps on disk: our own dumps, and ETDumps."""

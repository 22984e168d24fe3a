"""The steps from a model to a finished program, which can be run again with a change."""

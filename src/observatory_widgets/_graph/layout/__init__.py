"""Folds, groups and orders a graph for drawing."""

"""Finds the causes of a candidate's error by removing them and running it again."""

"""The Observatory: collecting a run, and saving and reporting it."""

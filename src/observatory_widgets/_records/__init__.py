"""Records, which join a stage to what lenses said about it, and the runs that list them."""

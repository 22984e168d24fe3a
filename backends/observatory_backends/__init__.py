"""The backends that come with observatory_widgets. They use only its public names."""

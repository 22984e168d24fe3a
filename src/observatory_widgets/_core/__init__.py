"""Records: named stages that every view and analysis takes."""

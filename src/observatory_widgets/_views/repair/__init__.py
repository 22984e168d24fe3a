"""What a Repair shows. `js/src/views/repair/` draws it."""

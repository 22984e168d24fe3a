"""What a Diagnosis shows. `js/src/views/diagnosis/` draws it."""

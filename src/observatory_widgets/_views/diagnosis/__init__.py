"""What a Diagnosis shows. `js/src/diagnosis/` draws it."""

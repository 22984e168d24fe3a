"""What is known of a stage's accuracy. Verdicts are decided from these types, never from text."""

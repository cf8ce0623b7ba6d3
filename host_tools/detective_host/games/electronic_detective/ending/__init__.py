"""What is told once a case is closed."""

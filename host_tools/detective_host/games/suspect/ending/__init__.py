"""What is told once the gang is caught."""

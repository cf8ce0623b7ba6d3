"""The computer's detectives."""

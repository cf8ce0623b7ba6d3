"""The printed kit: drawings, laid out on sheets and written as PDF."""

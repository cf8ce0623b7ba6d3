"""The console's firmware. Every name in this package is internal."""

__version__ = "1.2.0"

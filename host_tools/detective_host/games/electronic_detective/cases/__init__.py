"""Whole cases, with their solutions. Nothing that helps a player may import this."""

"""Servers through which other programs use judge."""

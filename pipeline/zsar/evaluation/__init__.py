"""Protocols, and the metrics that are measured under them."""

"""Data sets, word vectors and checkpoints, fetched from their publishers."""

from zsar.downloads.catalogue import Source, fetch, location, sources

__all__ = ["Source", "fetch", "location", "sources"]

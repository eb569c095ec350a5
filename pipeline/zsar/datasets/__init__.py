"""Listings, labels, class splits, descriptions and the generated demo set."""

"""The content-addressed feature cache. cache/README.md gives its format."""

"""Methods. They see arrays, and never a video, an encoder or the cache."""

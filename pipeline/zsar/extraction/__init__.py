"""Finding which rows the cache lacks, and computing them in this process or on Dask."""

"""Encoders that turn frames and sentences into cached rows, and the engines that run them."""

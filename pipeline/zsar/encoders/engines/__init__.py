"""What runs a vision model: OpenVINO on a CPU where it can, and torch otherwise."""

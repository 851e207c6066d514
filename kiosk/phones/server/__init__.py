"""The server that phones talk to."""

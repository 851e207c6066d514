"""Pods: a Raspberry Pi Pico that carries up to 12 seats on one USB cable. See docs/makers/pods.md."""

"""Pods: a Raspberry Pi Pico with up to 12 seats on one USB cable. See docs/makers/pods.md."""

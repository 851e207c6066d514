"""The network under the server: the house's LAN, or the box's own hotspot."""

"""The rules of each role, a file each. Their words are in `kiosk/party/text/roles`."""

"""Which release this is."""


def version() -> str:
    from importlib import metadata  # slow to import

    return metadata.version("thing-kiosk")

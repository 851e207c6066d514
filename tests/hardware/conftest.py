import asyncio

import pytest

from hardware.pod.ports import Pods


@pytest.fixture
def no_pods(monkeypatch):
    """Looking for them takes a thread, which the virtual clock doesn't have."""
    monkeypatch.setattr(Pods, "_find_ports", lambda self: asyncio.sleep(0))

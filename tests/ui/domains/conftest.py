import pytest


@pytest.fixture
def press(qtbot, window):
    """Press keys as a keyboard does, so that shortcuts have their turn."""

    def press(*keys):
        for key in keys:
            qtbot.keySequence(window.focusWidget(), key)

    return press

import pytest

from tests.ui.features.documents.conftest import edit, user  # noqa: F401


@pytest.fixture
def lessons(window):
    return window.lessons


@pytest.fixture
def press(window, qtbot):
    def press_key(key, *modifiers):
        qtbot.keyClick(window.focusWidget() or window, key, *modifiers)
        window.workspace.settle()

    return press_key

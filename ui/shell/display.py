"""Says what is missing for a window to open, where Qt would only abort."""

import ctypes
import os
import sys

from explorer.errors import InputError
from explorer.text import Text

# Each library with its package on Debian and Ubuntu.
FOR_QT = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libfontconfig.so.1": "libfontconfig1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libxkbcommon.so.0": "libxkbcommon0",
}
FOR_X11 = {
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}


def check_display() -> None:
    """Call before importing Qt."""
    if sys.platform != "linux":
        return
    platform = os.environ.get("QT_QPA_PLATFORM") or (
        "wayland" if os.environ.get("WAYLAND_DISPLAY") else "xcb"
    )
    if platform == "xcb" and not os.environ.get("DISPLAY"):
        raise _no_display()
    _check_libraries(FOR_QT | (FOR_X11 if platform == "xcb" else {}))
    if platform == "xcb" and not _x_server_answers():
        raise _no_display()


def go_without_display() -> None:
    """Start Qt with no screen. Other systems always have a desktop, and their fonts need it."""
    if sys.platform == "linux":
        _check_libraries(FOR_QT)
        from ui.toolkit.application import application

        # Not through the environment, which a notebook would hand on to whatever it starts.
        application("-platform", "offscreen")


def _check_libraries(needed: dict[str, str]) -> None:
    if missing := [package for library, package in needed.items() if not _loads(library)]:
        raise InputError(
            Text(
                "Qt needs system libraries that are missing. On Debian or Ubuntu, run: {command}",
                command="sudo apt install " + " ".join(missing),
            )
        )


def _no_display() -> InputError:
    return InputError(
        Text(
            "There is no display for the window. Run this on a desktop, or over `ssh -X`. "
            "The commands, such as `solve` and `render`, need none: see --help."
        )
    )


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def _x_server_answers() -> bool:
    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    # Left open, since a server that loses its only client starts over.
    return not xcb.xcb_connection_has_error(ctypes.c_void_p(xcb.xcb_connect(None, None)))

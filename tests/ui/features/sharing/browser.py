"""Headless Chromium, driven through its own DevTools pipe. It needs no driver and no port."""

import base64
import json
import os
import shutil
import subprocess
from contextlib import contextmanager

DESKTOP, PHONE = (1366, 680), (390, 750)
FLAGS = [
    "--headless",
    "--remote-debugging-pipe",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-features=IsolateSandboxedIframes",  # One session then sees every frame.
    "--host-resolver-rules=MAP * ~NOTFOUND",
]


def find_chromium():
    """None where there is none, or no shell to hand it the pipe."""
    names = ("chromium", "chromium-browser", "google-chrome") * (os.name == "posix")
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def chromium(profile):
    flags = [*FLAGS, f"--user-data-dir={profile}", *["--no-sandbox"] * (os.geteuid() == 0)]
    # Chromium reads commands from descriptor 3, and answers on 4.
    command = ["sh", "-c", 'exec "$@" 3<&0 4>&1 >/dev/null 2>&1', "sh", find_chromium(), *flags]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        yield Browser(process)


class Browser:
    def __init__(self, process):
        self._process, self._buffer, self._count, self._session = process, b"", 0, {}
        self.events = []
        target = self.call("Target.createTarget", url="about:blank")
        self._session = self.call("Target.attachToTarget", **target, flatten=True)
        for domain in "Page", "Network", "Runtime", "Log":
            self.call(f"{domain}.enable")

    def call(self, method, **params):
        self._count += 1
        message = {"id": self._count, "method": method, "params": params, **self._session}
        self._process.stdin.write(json.dumps(message).encode() + b"\0")
        self._process.stdin.flush()
        while (answer := self._read()).get("id") != self._count:
            pass
        assert "error" not in answer, answer
        return answer["result"]

    def _read(self):
        while b"\0" not in self._buffer:
            piece = self._process.stdout.read1(1 << 20)
            assert piece, "Chromium has ended"
            self._buffer += piece
        text, _, self._buffer = self._buffer.partition(b"\0")
        if "method" in (message := json.loads(text)):
            self.events.append(message)
        return message

    def seen(self, method):
        return [event["params"] for event in self.events if event["method"] == method]

    def open(self, path, size=DESKTOP):
        phone = size[0] < 500
        metrics = {"width": size[0], "height": size[1], "deviceScaleFactor": 1 + phone}
        self.call("Emulation.setDeviceMetricsOverride", **metrics, mobile=phone)
        self.call("Emulation.setTouchEmulationEnabled", enabled=phone)
        self.events.clear()
        self.call("Page.navigate", url=path.as_uri())
        while not self.seen("Page.loadEventFired"):
            self._read()
        self.run("window.started")

    def run_in_frames(self, script):
        top = self.call("Page.getFrameTree")["frameTree"]["frame"]["id"]
        made = [each["context"] for each in self.seen("Runtime.executionContextCreated")]
        latest = {each["auxData"]["frameId"]: each["id"] for each in made}
        return [self.run(script, contextId=each) for frame, each in latest.items() if frame != top]

    def run(self, script, **place):
        answer = self.call(
            "Runtime.evaluate", expression=script, awaitPromise=True, returnByValue=True, **place
        )
        assert "exceptionDetails" not in answer, answer
        return answer["result"].get("value")

    def text(self, selector):
        return self.run(f"document.querySelector({selector!r}).innerText")

    def press(self, *keys, shift=False):
        for key in keys:
            for kind in "keyDown", "keyUp":
                self.call("Input.dispatchKeyEvent", type=kind, key=key, modifiers=8 * shift)

    def box(self, selector):
        return self.run(f"document.querySelector({selector!r}).getBoundingClientRect().toJSON()")

    def click(self, selector, across=0.5):
        box = self.box(selector)
        place = {"x": box["x"] + across * box["width"], "y": box["y"] + box["height"] / 2}
        for kind in "mousePressed", "mouseReleased":
            self.call("Input.dispatchMouseEvent", type=kind, button="left", clickCount=1, **place)

    def swipe(self, selector, across):
        box = self.box(selector)
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        for kind, by in ("touchStart", 0), ("touchMove", across):
            self.call("Input.dispatchTouchEvent", type=kind, touchPoints=[{"x": x + by, "y": y}])
        self.call("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])

    def screenshot(self):
        return base64.b64decode(self.call("Page.captureScreenshot")["data"])

    def complaints(self):
        """Errors of the script, and whatever the Content-Security-Policy had to stop."""
        entries = [each["entry"] for each in self.seen("Log.entryAdded")]
        errors = [each for each in entries if each["level"] == "error"]
        return self.seen("Runtime.exceptionThrown") + errors

    def requests(self):
        addresses = [each["request"]["url"] for each in self.seen("Network.requestWillBeSent")]
        return [address for address in addresses if not address.startswith("data:")]

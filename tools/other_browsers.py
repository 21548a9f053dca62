"""Firefox and WebKit, driven by Selenium. Run as a module, it offers to install what is missing."""

import os
import signal
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from functools import partial

from selenium import webdriver
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from tools.installing import Part, from_conda_forge, from_debian, offer

GECKODRIVER = from_conda_forge("geckodriver", "bin/geckodriver", "geckodriver")
FIREFOX = from_debian("Firefox", "firefox-esr", "firefox-esr")
OLD_FIREFOX = from_conda_forge("Firefox 115", "bin/FirefoxApp/firefox", "firefox=115")
DBUS_GLIB = from_debian("dbus-glib", "/usr/lib/*/libdbus-glib-1.so.2", "libdbus-glib-1-2")
WEBKIT = from_debian("WebKit", "/usr/lib/*/webkit2gtk-4.1/MiniBrowser", "webkit2gtk-driver")
WEBKIT_DRIVER = from_debian("WebKit's driver", "WebKitWebDriver", "webkit2gtk-driver")
XVFB = from_debian("Xvfb", "xvfb-run", "xvfb", "xauth")
DBUS = from_debian("D-Bus", "dbus-launch", "dbus-x11")


@contextmanager
def firefox(program: Part) -> Iterator[WebDriver]:
    options = webdriver.FirefoxOptions()
    options.binary_location = str(program.find())
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(GECKODRIVER.find())) as driver:
        yield driver


class WebKitOnVirtualScreen(WebKitService):
    """WebKitGTK has no headless mode."""

    def command_line_args(self) -> list[str]:
        return ["-a", "dbus-run-session", WEBKIT_DRIVER.place, *super().command_line_args()]

    def send_remote_shutdown_command(self) -> None:
        # xvfb-run passes no signal on to what it started.
        os.killpg(self.process.pid, signal.SIGTERM)


@contextmanager
def webkit() -> Iterator[WebDriver]:
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(WEBKIT.find())
    options.add_argument("--automation")
    service = WebKitOnVirtualScreen(str(XVFB.find()), popen_kw={"start_new_session": True})
    with webdriver.WebKitGTK(options, service) as driver:
        yield driver


@dataclass(frozen=True)
class Browser:
    open: Callable[[], AbstractContextManager[WebDriver]]
    parts: tuple[Part, ...]

    def missing(self) -> list[Part]:
        return [part for part in self.parts if part.find() is None]


BROWSERS = {
    # Debian's Firefox brings the libraries that the old one needs, but for dbus-glib.
    "firefox-115": Browser(
        partial(firefox, OLD_FIREFOX), (GECKODRIVER, FIREFOX, DBUS_GLIB, OLD_FIREFOX)
    ),
    "firefox": Browser(partial(firefox, FIREFOX), (GECKODRIVER, FIREFOX)),
    "webkit": Browser(webkit, (WEBKIT, WEBKIT_DRIVER, XVFB, DBUS)),
}


def main() -> None:
    offer({name: browser.parts for name, browser in BROWSERS.items()})


if __name__ == "__main__":
    main()

"""Headless Chromium: the one that `DEGOYA_CHROMIUM` names, or else the one on PATH."""

import os
from contextlib import ExitStack, contextmanager

from playwright.sync_api import expect, sync_playwright

from tests.support.programs import program

PATIENCE_MS = int(os.environ.get("DEGOYA_PATIENCE_MS", 60_000))
# The headless shell opens a page for a third of the work, since it draws no window around it.
_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")
_QUIET = ("--disable-gpu", "--disable-quic", "--no-proxy-server")
# A test's page is closed before further processes or the optimizing compiler would pay off.
_FRUGAL = (
    "--disable-site-isolation-trials",
    "--disable-software-rasterizer",
    "--in-process-gpu",
    "--js-flags=--max-optimized-bytecode-size=0",
    "--num-raster-threads=1",
)


@contextmanager
def chromium():
    """While it is open, `asyncio.run` cannot be called."""
    path = os.environ.get("DEGOYA_CHROMIUM") or program(*_NAMES)
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=[*_QUIET, *_FRUGAL])
        try:
            yield browser
        finally:
            browser.close()


class SharedChromium:
    """One browser for files that run one after another. It can be opened again once closed."""

    def __init__(self):
        self._stack, self._browser = ExitStack(), None

    def open(self):
        if not (self._browser and self._browser.is_connected()):
            self.close()
            self._browser = self._stack.enter_context(chromium())
        return self._browser

    def close(self):
        self._browser = None
        self._stack.close()


@contextmanager
def device(browser, **options):
    """A page in a context of its own, with a list that collects its console and script errors."""
    context = browser.new_context(**options)
    context.set_default_timeout(PATIENCE_MS)
    page, errors = context.new_page(), []
    page.on("pageerror", lambda error: errors.append(f"{error}\n{error.stack}"))
    page.on("console", lambda line: errors.append(line.text) if line.type == "error" else None)
    try:
        yield page, errors
    finally:
        context.close()

"""Draw the app's PNG icons from art/icon.svg. Usage: python -m tools.draw_icons"""

from playwright.sync_api import sync_playwright

from fourinarow.web.assets import SOURCE

from .chromium import launch

# Launchers crop an icon to a circle of 80%, so the picture gets a margin of the rack's blue.
PAGE = '<body style="margin:0;padding:8vw;background:#1d5bd6;overflow:hidden">{}</body>'

if __name__ == "__main__":
    with sync_playwright() as playwright:
        page = launch(playwright).new_page()
        page.set_content(PAGE.format((SOURCE / "art/icon.svg").read_text()))
        for size in (192, 512):
            page.set_viewport_size({"width": size, "height": size})
            page.screenshot(path=SOURCE / f"art/icon-{size}.png")

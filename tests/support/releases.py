"""Which release a page runs, and the arrival of the next."""


def release_of(page):
    return page.evaluate("JSON.parse(document.getElementById('config').textContent).release")


def take_update(page):
    """Wait until the host's newer service worker controls the page."""
    page.evaluate(
        """async () => {
          const workers = navigator.serviceWorker;
          const changed = new Promise((done) => { workers.oncontrollerchange = done; });
          await (await workers.ready).update();
          await changed;
        }"""
    )

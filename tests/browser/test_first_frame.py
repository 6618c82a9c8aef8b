"""A page that arrives in pieces is not drawn until its opening is whole."""

import time

from tests import hosting

SHIFT = """new Promise((resolve) => {
  new PerformanceObserver((list) => resolve(list.getEntries()[0].value))
    .observe({ type: "layout-shift", buffered: true });
  setTimeout(resolve, 200, 0);
})"""


def test_a_pause_in_the_row_of_tools_shifts_nothing(
    browser, site, monkeypatch
):
    usual = hosting._Handler.do_GET

    def with_a_pause(request):
        if not request.path.endswith("/entropy/"):
            return usual(request)
        page = (site / "information/entropy/index.html").read_bytes()
        cut = page.index(b">Notebook</a>")
        request.send_response(200)
        request.send_header("Content-Type", "text/html")
        request.send_header("Content-Length", str(len(page)))
        request.end_headers()
        request.wfile.write(page[:cut])
        time.sleep(1)
        request.wfile.write(page[cut:])

    monkeypatch.setattr(hosting._Handler, "do_GET", with_a_pause)
    phone = {"width": 360, "height": 740}
    with hosting.hosted(site) as url, browser.new_page(viewport=phone) as tab:
        tab.goto(f"{url}information/entropy/")
        assert tab.evaluate(SHIFT) == 0

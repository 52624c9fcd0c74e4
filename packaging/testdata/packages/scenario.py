"""Uses the installed package as a script would. It takes the addresses of site.html and of a porthole serve."""

import asyncio
import inspect
import json
import os
import pickle
import sys
import urllib.error
import urllib.request
from collections.abc import Callable
from pathlib import Path

from porthole import AsyncPorthole, Porthole, PortholeError

site, server = sys.argv[1:]
key = os.environ["SERVER_KEY"]


def refused(code: str, call: Callable[[], object]) -> PortholeError:
    try:
        call()
    except PortholeError as error:
        assert error.code == code, error
        return error
    raise AssertionError(f"no {code}")


def opens(link: str) -> bool:
    """Whether a link's token still lets its holder in."""
    try:
        urllib.request.build_opener(urllib.request.HTTPCookieProcessor()).open(link).close()
    except urllib.error.HTTPError:
        return False
    return True


def use(browser: Porthole, email: str) -> None:
    """What is the same wherever the browser is."""
    page = browser.map(site)
    assert page.title == "Desk" and page.barrier is None and json.loads(page.to_json())["title"] == "Desk"
    browser.type(next(action.ref for action in page.actions if action.name == "Email"), email)
    paid = browser.click("Pay")
    assert paid.steps[0].sent[0].method == "POST" and f"Done: Pay {email}" in paid.text, paid

    error = refused("ambiguous", lambda: browser.click("Remove"))
    assert error.hint and len(error.candidates) == 2 and "Bob" in error.candidates[1].context, error
    assert error.result and not error.result.ok and pickle.loads(pickle.dumps(error)).candidates == error.candidates
    assert not browser.act([{"do": "click", "target": "Remove"}]).ok
    assert browser.screenshot().data.startswith(b"\x89PNG")

    link = browser.share(ttl=600)
    assert not link.writable and opens(link.url) and opens(browser.view_url())
    browser.revoke()
    assert not opens(link.url)
    assert opens(browser.handoff("Sign in").url) and browser.handoff(cancel=True).status == "canceled"


def own_browser() -> None:
    with Porthole(allow_local=True) as browser:
        use(browser, "own@example.com")
        refused("bad_request", lambda: browser.type("Email", None))  # pyright: ignore[reportArgumentType]
        refused("timeout", lambda: browser.wait("Never", timeout=0.2))
        assert browser.eval("6 * 7").steps[0].result == 42
        browser.emulate("375x700")
        assert browser.eval("innerWidth").steps[0].result == 375
        assert "own@example.com" in browser.log("network", filter="/done", bodies=True).events[0].request_body
        os.mkdir("elsewhere")
        os.chdir("elsewhere")
        browser.screenshot(output=Path("shot.png"))
        assert "shot.png" in browser.upload("Photo", Path("shot.png")).text
        os.chdir("..")
        assert browser.extract("tables", file="page.html", format="records").records[1]["Age"] == 41
        assert browser.batch("later.html", output="lines.jsonl").summary.failed == 1
        Path("later.html").write_text("<h1>Here now</h1>")
        assert browser.batch("later.html", output="lines.jsonl", retry_failed=True).summary.failed == 0
        assert "Here now" in Path("lines.jsonl").read_text()
        refused("bad_request", lambda: browser.batch(from_="-"))
        # Larger than a pipe's buffer in both directions, and with what some readers take for a line's end.
        long = "é\u2028x " * 50_000
        assert long in browser.read(html=f"<pre>{long}</pre>", format="html").content
    refused("bad_request", browser.map)
    with Porthole() as guarded:
        refused("blocked_url", lambda: guarded.map(site))
    assert "1280x800" in refused("bad_request", lambda: Porthole(viewport="wide")).hint
    refused("bad_request", lambda: Porthole(port=7900))


def named_session() -> None:
    refused("session_not_found", lambda: Porthole(session="work"))
    with Porthole(session="work", create=True, allow_local=True) as first:
        use(first, "named@example.com")
        link = first.view_url()
    with Porthole(session="work") as second:
        assert second.view_url() == link and "named@example.com" in second.map().text
        second.kill()
        refused("session_not_found", second.map)


def on_server() -> None:
    def sessions() -> list[object]:
        request = urllib.request.Request(f"{server}/v1/sessions", headers={"Authorization": f"Bearer {key}"})
        with urllib.request.urlopen(request) as answer:
            return json.load(answer)["sessions"]

    refused("unauthorized", lambda: Porthole(server=server, key="wrong"))
    refused("bad_request", lambda: Porthole(server=server, key=key, allow_local=True))
    refused("http_error", lambda: Porthole(server=site))
    with Porthole(server=server, key=key) as browser:
        use(browser, "server@example.com")
        refused("forbidden", lambda: browser.eval("1"))
        refused("bad_request", lambda: browser.map(file="page.html"))
        assert len(sessions()) == 1
    assert sessions() == []


async def with_asyncio() -> None:
    async with AsyncPorthole(allow_local=True) as browser:
        await browser.goto(site)
        first = (await browser.tabs()).tabs[0].id
        await browser.tabs("open", url=site)
        waiting = asyncio.create_task(browser.wait("Never", tab=first, timeout=3000))
        assert "Done: Pay" in (await browser.click("Pay")).text and not waiting.done()
        # The tab is free again only if the wait has been stopped.
        waiting.cancel()
        assert (await browser.map(tab=first)).title == "Desk"
    try:
        async with AsyncPorthole(viewport="wide"):
            raise AssertionError("it started")
    except PortholeError as error:
        assert error.code == "bad_request"
    for name, method in inspect.getmembers(Porthole, inspect.isfunction):
        assert name.startswith("_") or inspect.signature(getattr(AsyncPorthole, name)) == inspect.signature(method)


own_browser()
named_session()
on_server()
asyncio.run(with_asyncio())

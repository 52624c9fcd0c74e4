# Written from porthole's registry by `make docs`. Change the code, not this file.
"""The clients' options and methods."""

from collections.abc import Mapping, Sequence
from os import PathLike
from typing import Any, Literal

from . import types

# Not None, which a script may pass by mistake: type(field, None) must not type the field's name.
_LEFT_OUT: Any = ...


class Options:
    def _start(self, options: dict[str, Any]) -> None:
        raise NotImplementedError

    def __init__(
        self,
        *,
        session: str | None = None,
        user: str | None = None,
        browser: str | None = None,
        cdp: str | None = None,
        cdp_port: int | None = None,
        headed: bool | None = None,
        no_sandbox: bool | None = None,
        profile: str | None = None,
        storage_state: str | None = None,
        save_storage_state: str | None = None,
        allow_local: bool | None = None,
        allow_host: Sequence[str] | None = None,
        only_host: Sequence[str] | None = None,
        proxy: str | None = None,
        robots: Literal["default", "always"] | None = None,
        ignore_robots: bool | None = None,
        trust_cert: Sequence[str] | None = None,
        insecure_host: Sequence[str] | None = None,
        header: Sequence[str] | None = None,
        viewport: str | None = None,
        device: str | None = None,
        locale: str | None = None,
        time_zone: str | None = None,
        consent: Literal["reject", "accept", "leave"] | None = None,
        secrets: str | None = None,
        heal_url: str | None = None,
        heal_model: str | None = None,
        heal_key: str | None = None,
        searxng_url: str | None = None,
        brave_key: str | None = None,
        brave_api_url: str | None = None,
        brave_url: str | None = None,
        duckduckgo_url: str | None = None,
        timeout: float | None = None,
        max_bytes: int | None = None,
        max_nodes: int | None = None,
        max_cells: int | None = None,
        max_json_responses: int | None = None,
        max_json_bytes: int | None = None,
        max_robots_bytes: int | None = None,
        robots_timeout: float | None = None,
        create: bool | None = None,
        port: int | None = None,
        host: str | None = None,
        public_url: str | None = None,
        transport: Literal["screencast", "xpra"] | None = None,
        allow_eval: bool | None = None,
        files: str | None = None,
        server: str | None = None,
        key: str | None = None,
    ) -> None:
        """Check the options. The browser starts when it is first needed, and is downloaded if the machine has none.

        Args:
            session: Use the session with this id, which porthole new started
            user: The agent's name in the journal (default: its MCP client's)
            browser: The browser to run: chromium, chrome, msedge, a channel such as chrome-beta, firefox (for read), or
                a path
            cdp: Attach to a running browser, and leave it running: auto for your own Chrome or Edge, or a debugging
                port or address
            cdp_port: Let DevTools or Playwright attach to our browser on this loopback port, which has no password
            headed: Show the browser's window
            no_sandbox: Run the browser without its sandbox, where that cannot start
            profile: Keep logins (cookies, local storage and IndexedDB) under this name, from one run to the next
            storage_state: Start with the logins in this Playwright storage-state file
            save_storage_state: Keep this Playwright storage-state file up to date with the browser's logins
            allow_local: Allow loopback and private addresses (never link-local ones)
            allow_host: Allow this HOST[:PORT], or range of addresses, although it is local; may be repeated
            only_host: Refuse every host but those that match, such as *.example.com; may be repeated
            proxy: Send requests through this http, https or socks5 proxy (default: the usual variables)
            robots: Where robots.txt holds; by default not for a browser at your own hosts and accounts
            ignore_robots: Open URLs whatever robots.txt says
            trust_cert: Trust the certificate in this file, and those that it has issued; may be repeated
            insecure_host: Accept any certificate from this HOST[:PORT] alone; may be repeated
            header: Send 'ORIGIN Name: value' to that origin alone, and mask the value; may be repeated
            viewport: The page's size, as WIDTHxHEIGHT
            device: A phone or tablet to pose as
            locale: The browser's language and region, such as de-DE
            time_zone: The browser's time zone, such as Europe/Berlin
            consent: The answer to cookie banners, reject by default; leave also leaves pop-ups
            secrets: A file of named values that a step may type as {{NAME}}, each bound to its origins
            heal_url: An OpenAI-compatible API that may propose a selector when a css target breaks
            heal_model: The model to ask there
            heal_key: That API's key; prefer the variable PORTHOLE_HEAL_KEY
            searxng_url: Search through the SearXNG instance at this address
            brave_key: Search through Brave's API with this key; prefer the variable PORTHOLE_BRAVE_KEY
            brave_api_url: Another address for Brave's web search API
            brave_url: Another address for Brave's result page
            duckduckgo_url: Another address for DuckDuckGo's result page
            timeout: The time that one operation may take (default 30s)
            max_bytes: The largest document, after decompression (default 32 MiB)
            max_nodes: The most nodes in a page (default 500000)
            max_cells: The most cells in a page's tables after spans are expanded (default 2000000)
            max_json_responses: The most JSON responses kept for inspect (default 40)
            max_json_bytes: The largest JSON response kept for inspect (default 512 KiB)
            max_robots_bytes: How much of a robots.txt is read (default 500 KiB)
            robots_timeout: The time that reading robots.txt may take (default 10s)
            create: Start the named session unless it runs already, as porthole new does
            port: The port of the viewer and the API (default: a free one)
            host: The address to bind that port to (default 127.0.0.1)
            public_url: The address that links begin with, for a reverse proxy
            transport: Where the viewer's pixels come from
            allow_eval: Let callers on that port run JavaScript in pages
            files: The folder for downloads, and the only one that callers on that port may use (default: one of
                porthole's own)
            server: The address of a porthole serve to use, in place of a browser on this machine
            key: That server's key
        """
        arguments = {
            "session": session,
            "user": user,
            "browser": browser,
            "cdp": cdp,
            "cdp_port": cdp_port,
            "headed": headed,
            "no_sandbox": no_sandbox,
            "profile": profile,
            "storage_state": storage_state,
            "save_storage_state": save_storage_state,
            "allow_local": allow_local,
            "allow_host": allow_host,
            "only_host": only_host,
            "proxy": proxy,
            "robots": robots,
            "ignore_robots": ignore_robots,
            "trust_cert": trust_cert,
            "insecure_host": insecure_host,
            "header": header,
            "viewport": viewport,
            "device": device,
            "locale": locale,
            "time_zone": time_zone,
            "consent": consent,
            "secrets": secrets,
            "heal_url": heal_url,
            "heal_model": heal_model,
            "heal_key": heal_key,
            "searxng_url": searxng_url,
            "brave_key": brave_key,
            "brave_api_url": brave_api_url,
            "brave_url": brave_url,
            "duckduckgo_url": duckduckgo_url,
            "timeout": timeout,
            "max_bytes": max_bytes,
            "max_nodes": max_nodes,
            "max_cells": max_cells,
            "max_json_responses": max_json_responses,
            "max_json_bytes": max_json_bytes,
            "max_robots_bytes": max_robots_bytes,
            "robots_timeout": robots_timeout,
            "create": create,
            "port": port,
            "host": host,
            "public_url": public_url,
            "transport": transport,
            "allow_eval": allow_eval,
            "files": files,
            "server": server,
            "key": key,
        }
        self._start(arguments)


class Methods:
    def _call(self, call: str, arguments: dict[str, Any], words: Sequence[object] = ()) -> Any:
        raise NotImplementedError

    def map(
        self,
        url: str | None = None,
        *,
        html: str | None = None,
        tab: str | None = None,
        no_render: bool | None = None,
        budget: int | None = None,
        part: int | None = None,
        diff: bool | None = None,
        format: Literal["text", "xml", "sections", "packet"] | None = None,
        section: str | None = None,
        css: str | None = None,
        outline: bool | None = None,
        file: str | PathLike[str] | None = None,
        timeout: float | None = None,
    ) -> types.MapResult:
        """Show a page as an agent needs it: its content and controls, within a budget.

        Args:
            url: The page to open, or the address of a page given as a file or as HTML
            html: The page's markup, which is read without a browser
            tab: The tab to use instead of the current one
            no_render: Fetch the URL over plain HTTP, without a browser
            budget: The most tokens that the map may cost (default 3000)
            part: The part to give, when the page does not fit in one
            diff: Give only what changed since the last map
            format: The map's form
            section: Give only one section: a heading, an #id, a tab's name, a region such as nav, or screen
            css: Give only what a CSS selector matches
            outline: Give only the headings, each with its size in tokens
            file: A saved page or a PDF, which is read without a browser
            timeout: The seconds that the call may take (default 30)
        """
        arguments = {
            "url": url,
            "html": html,
            "tab": tab,
            "no_render": no_render,
            "budget": budget,
            "part": part,
            "diff": diff,
            "format": format,
            "section": section,
            "css": css,
            "outline": outline,
            "file": file,
            "timeout": timeout,
        }
        return types.MapResult(self._call("map", arguments))

    def find(
        self,
        query: str,
        url: str | None = None,
        *,
        html: str | None = None,
        tab: str | None = None,
        no_render: bool | None = None,
        budget: int | None = None,
        part: int | None = None,
        format: Literal["text", "terse", "xml"] | None = None,
        file: str | PathLike[str] | None = None,
        timeout: float | None = None,
    ) -> types.FindResult:
        """Search all of a page's text and controls, folded ones included.

        Args:
            query: Free words and clauses, all of which must hold
            url: The page to open, or the address of a page given as a file or as HTML
            html: The page's markup, which is read without a browser
            tab: The tab to use instead of the current one
            no_render: Fetch the URL over plain HTTP, without a browser
            budget: The most tokens that the answer may cost (default 1500)
            part: The part to give, when the matches do not fit in one
            format: The answer's form
            file: A saved page or a PDF, which is read without a browser
            timeout: The seconds that the call may take (default 30)
        """
        arguments = {
            "query": query,
            "url": url,
            "html": html,
            "tab": tab,
            "no_render": no_render,
            "budget": budget,
            "part": part,
            "format": format,
            "file": file,
            "timeout": timeout,
        }
        return types.FindResult(self._call("find", arguments))

    def read(
        self,
        url: str | None = None,
        *,
        html: str | None = None,
        tab: str | None = None,
        no_render: bool | None = None,
        format: Literal["markdown", "text", "html", "clean-html"] | None = None,
        budget: int | None = None,
        part: int | None = None,
        section: str | None = None,
        css: str | None = None,
        outline: bool | None = None,
        login: bool | None = None,
        auth_timeout: int | None = None,
        for_model: bool | None = None,
        file: str | PathLike[str] | None = None,
        timeout: float | None = None,
    ) -> types.ReadResult:
        """Print a page's main content as Markdown or text, or the whole page as HTML.

        Args:
            url: The page to open, or the address of a page given as a file or as HTML
            html: The page's markup, which is read without a browser
            tab: The tab to use instead of the current one
            no_render: Fetch the URL over plain HTTP, without a browser
            format: The main content as markdown (default) or text, or the whole page as html or clean-html
            budget: Cut the content into parts of at most this many tokens
            part: The part to give (of 3000 tokens, unless there is a budget)
            section: Give only one section: a heading, an #id, a tab's name, a region such as nav, or screen
            css: Give only what a CSS selector matches
            outline: Give only the headings, each with its size in tokens
            login: At a login wall, have a person sign in, and keep the login for next time
            auth_timeout: The seconds that the person has to sign in (default 60)
            for_model: Put the content inside the boundary for untrusted text, as MCP always does
            file: A saved page or a PDF, which is read without a browser
            timeout: The seconds that the call may take (default 30)
        """
        arguments = {
            "url": url,
            "html": html,
            "tab": tab,
            "no_render": no_render,
            "format": format,
            "budget": budget,
            "part": part,
            "section": section,
            "css": css,
            "outline": outline,
            "login": login,
            "auth_timeout": auth_timeout,
            "for_model": for_model,
            "file": file,
            "timeout": timeout,
        }
        return types.ReadResult(self._call("read", arguments))

    def extract(
        self,
        kind: Literal["tables", "forms", "lists", "items", "metadata", "product", "all"],
        url: str | None = None,
        *,
        html: str | None = None,
        tab: str | None = None,
        no_render: bool | None = None,
        format: Literal["csv", "records"] | None = None,
        index: int | None = None,
        max_rows: int | None = None,
        offset: int | None = None,
        scroll: bool | None = None,
        budget: int | None = None,
        section: str | None = None,
        css: str | None = None,
        pages: int | None = None,
        file: str | PathLike[str] | None = None,
        timeout: float | None = None,
    ) -> types.ExtractResult:
        """Give a page's tables, forms, lists, items, metadata or product as data.

        Args:
            kind: What to extract
            url: The page to open, or the address of a page given as a file or as HTML
            html: The page's markup, which is read without a browser
            tab: The tab to use instead of the current one
            no_render: Fetch the URL over plain HTTP, without a browser
            format: Give one table, or the items, as CSV or as records with typed values
            index: Give only this table, form or list, counted from 0
            max_rows: The most rows, items or entries of each table or list; 0 means all
            offset: Skip this many rows, items or entries
            scroll: Scroll a virtual grid or an endless feed to collect what it has not drawn
            budget: Cut the result to about this many tokens
            section: Give only one section: a heading, an #id, a tab's name, a region such as nav, or screen
            css: Give only what a CSS selector matches
            pages: Follow the next-page or load-more control, and join up to this many pages of a table or of items
            file: A saved page or a PDF, which is read without a browser
            timeout: The seconds that the call may take (default 30)
        """
        arguments = {
            "kind": kind,
            "url": url,
            "html": html,
            "tab": tab,
            "no_render": no_render,
            "format": format,
            "index": index,
            "max_rows": max_rows,
            "offset": offset,
            "scroll": scroll,
            "budget": budget,
            "section": section,
            "css": css,
            "pages": pages,
            "file": file,
            "timeout": timeout,
        }
        return types.ExtractResult(self._call("extract", arguments))

    def handoff(
        self,
        reason: str | None = None,
        *,
        cancel: bool | None = None,
        timeout: float | None = None,
    ) -> types.HandoffResult:
        """Let a person take over the browser, for a sign-in, a code or a captcha.

        Args:
            reason: What the person should do; leave it out to wait for them
            cancel: Withdraw the hand-off that is under way, and end its link
            timeout: The seconds that the call may take (default 30)
        """
        arguments = {
            "reason": reason,
            "cancel": cancel,
            "timeout": timeout,
        }
        return types.HandoffResult(self._call("handoff", arguments))

    def inspect(
        self,
        url: str | None = None,
        *,
        html: str | None = None,
        tab: str | None = None,
        no_render: bool | None = None,
        field: Literal["price", "availability"] | None = None,
        max_observations: int | None = None,
        budget: int | None = None,
        file: str | PathLike[str] | None = None,
        timeout: float | None = None,
    ) -> types.InspectResult:
        """List every place where a page states a price or availability, with its source.

        Args:
            url: The page to open, or the address of a page given as a file or as HTML
            html: The page's markup, which is read without a browser
            tab: The tab to use instead of the current one
            no_render: Fetch the URL over plain HTTP, without a browser
            field: What to look for (default price)
            max_observations: The most observations to report (default 200)
            budget: The most tokens that the report's text may cost (default: no limit, and 3000 over MCP)
            file: A saved page or a PDF, which is read without a browser
            timeout: The seconds that the call may take (default 30)
        """
        arguments = {
            "url": url,
            "html": html,
            "tab": tab,
            "no_render": no_render,
            "field": field,
            "max_observations": max_observations,
            "budget": budget,
            "file": file,
            "timeout": timeout,
        }
        return types.InspectResult(self._call("inspect", arguments))

    def act(
        self,
        steps: Sequence[types.Step],
        *,
        tab: str | None = None,
        budget: int | None = None,
        timeout: float | None = None,
    ) -> types.ActResult:
        """Do steps in the page, and tell what changed.

        Args:
            steps: The steps, as a JSON list
            tab: The tab to use instead of the current one
            budget: The most tokens that the answer may cost (default 3000)
            timeout: The seconds that the call may take (default 30)
        """
        arguments = {
            "steps": steps,
            "tab": tab,
            "budget": budget,
            "timeout": timeout,
        }
        return types.ActResult(self._call("act", arguments))

    def tabs(
        self,
        action: Literal["list", "open", "switch", "close"] | None = None,
        *,
        url: str | None = None,
        tab: str | None = None,
        timeout: float | None = None,
    ) -> types.TabsResult:
        """List, open, switch and close tabs.

        Args:
            action: What to do; list by default
            url: The page to open; without one the tab is empty
            tab: The tab to switch to or to close; close takes the current one by default
            timeout: The seconds that the call may take (default 30)
        """
        arguments = {
            "action": action,
            "url": url,
            "tab": tab,
            "timeout": timeout,
        }
        return types.TabsResult(self._call("tabs", arguments))

    def screenshot(
        self,
        url: str | None = None,
        *,
        html: str | None = None,
        tab: str | None = None,
        no_render: bool | None = None,
        full_page: bool | None = None,
        ref: int | None = None,
        annotate: bool | None = None,
        max_side: int | None = None,
        part: int | None = None,
        format: Literal["png", "jpeg"] | None = None,
        file: str | PathLike[str] | None = None,
        output: str | PathLike[str] | None = None,
        timeout: float | None = None,
    ) -> types.ScreenshotResult:
        """Take a picture of the viewport, the whole page or one control.

        Args:
            url: The page to open, or the address of a page given as a file or as HTML
            html: The page's markup, which is read without a browser
            tab: The tab to use instead of the current one
            no_render: Fetch the URL over plain HTTP, without a browser
            full_page: Take the whole page, not only what is on screen
            ref: Take only this control, after scrolling to it
            annotate: Draw each control's ref on the image
            max_side: The most pixels in width and in height (default 8000)
            part: The part to take, when the page is too long for one image
            format: The image's format; by default that of the file's name, else png
            file: A saved page or a PDF, which is read without a browser
            output: The file to write
            timeout: The seconds that the call may take (default 30)
        """
        arguments = {
            "url": url,
            "html": html,
            "tab": tab,
            "no_render": no_render,
            "full_page": full_page,
            "ref": ref,
            "annotate": annotate,
            "max_side": max_side,
            "part": part,
            "format": format,
            "file": file,
            "output": output,
            "timeout": timeout,
        }
        return types.ScreenshotResult(self._call("screenshot", arguments))

    def batch(
        self,
        sources: Sequence[str | PathLike[str]] | None = None,
        *,
        op: Literal["map", "read", "extract", "inspect"] | None = None,
        urls: Sequence[str] | None = None,
        kind: str | None = None,
        field: str | None = None,
        format: str | None = None,
        max_rows: int | None = None,
        budget: int | None = None,
        for_model: bool | None = None,
        render: Literal["auto", "always", "never"] | None = None,
        media: bool | None = None,
        concurrency: int | None = None,
        per_host: int | None = None,
        retries: int | None = None,
        from_: str | PathLike[str] | None = None,
        output: str | PathLike[str] | None = None,
        retry_failed: bool | None = None,
        timeout: float | None = None,
    ) -> types.BatchResult:
        """Run map, read, extract or inspect on many URLs or files.

        Args:
            op: The operation, map by default
            urls: The pages, at most 20
            kind: What extract gives, all by default
            field: What inspect looks for: price (default) or availability
            format: The format of map, read or extract
            max_rows: The most rows, items or entries of each table or list that extract gives
            budget: The most tokens for each page; over MCP and HTTP, for all together (default 6000)
            for_model: Put what read gives inside the boundary for untrusted text, as MCP always does
            render: When to use a browser; auto, the default, does for script shells only
            media: Let the browser load images, fonts, audio and video
            concurrency: The most sources at once (default 16 or twice the cores, and 256 with a queue)
            per_host: The most pages of one host at once (default 2, and 4 over MCP and HTTP)
            retries: How often a passing fault is tried again (default 2)
            sources: URLs, files and folders of pages
            from_: A file that lists the sources, one on each line
            output: Add the lines to this file, and skip the sources that it already has
            retry_failed: Read again the sources that failed in the output file, and replace their lines
            timeout: The seconds that the call may take (default 30)
        """
        arguments = {
            "op": op,
            "urls": urls,
            "kind": kind,
            "field": field,
            "format": format,
            "max_rows": max_rows,
            "budget": budget,
            "for_model": for_model,
            "render": render,
            "media": media,
            "concurrency": concurrency,
            "per_host": per_host,
            "retries": retries,
            "sources": sources,
            "from": from_,
            "output": output,
            "retry_failed": retry_failed,
            "timeout": timeout,
        }
        return types.BatchResult(self._call("batch", arguments))

    def search(
        self,
        query: str,
        *,
        max_results: int | None = None,
        timeout: float | None = None,
    ) -> types.SearchResult:
        """Search the web: titles, URLs and snippets, without adverts.

        Args:
            query: What to search for
            max_results: The most results, up to 20 (default 10)
            timeout: The seconds that the call may take (default 30)
        """
        arguments = {
            "query": query,
            "max_results": max_results,
            "timeout": timeout,
        }
        return types.SearchResult(self._call("search", arguments))

    def page_tools(
        self,
        name: str | None = None,
        arguments: Any | None = None,
        *,
        url: str | None = None,
        tab: str | None = None,
        timeout: float | None = None,
    ) -> types.PageToolsResult:
        """List or call the tools that a page offers through WebMCP.

        Args:
            name: The tool to call; without it the tools are listed
            arguments: The tool's arguments, as a JSON object
            url: A page to open first, unless the tab shows it already
            tab: The tab to use instead of the current one
            timeout: The seconds that the call may take (default 30)
        """
        arguments = {
            "name": name,
            "arguments": arguments,
            "url": url,
            "tab": tab,
            "timeout": timeout,
        }
        return types.PageToolsResult(self._call("page_tools", arguments))

    def log(
        self,
        kind: Literal["actions", "console", "network"] | None = None,
        *,
        filter: str | None = None,
        errors: bool | None = None,
        bodies: bool | None = None,
        tab: str | None = None,
        before: int | None = None,
        limit: int | None = None,
        budget: int | None = None,
        timeout: float | None = None,
    ) -> types.LogResult:
        """Show the steps that were done, or a tab's console or requests.

        Args:
            kind: The log to show; actions by default
            filter: Only the lines that hold this text, in any case
            errors: Only failed steps, errors and warnings, or failed requests
            bodies: With network: the bodies of the requests and responses, with credentials masked
            tab: Only this tab (default: all for actions, else the current one)
            before: Only the lines before the one with this number
            limit: The most lines; the newest are kept
            budget: The most tokens that the text may cost; the newest lines are kept
            timeout: The seconds that the call may take (default 30)
        """
        arguments = {
            "kind": kind,
            "filter": filter,
            "errors": errors,
            "bodies": bodies,
            "tab": tab,
            "before": before,
            "limit": limit,
            "budget": budget,
            "timeout": timeout,
        }
        return types.LogResult(self._call("log", arguments))

    def flow(
        self,
        action: Literal["save", "run", "list", "show", "rm", "export"],
        name: str | None = None,
        *,
        param: Sequence[str] | Mapping[str, object] | None = None,
        set: Sequence[str] | Mapping[str, object] | None = None,
        since: int | None = None,
        from_: int | None = None,
        rows: str | None = None,
        output: str | None = None,
        retry: Literal["failed", "unknown", "all"] | None = None,
        junit: str | None = None,
        format: Literal["playwright"] | None = None,
        yaml: str | None = None,
        tab: str | None = None,
        budget: int | None = None,
        for_model: bool | None = None,
        timeout: float | None = None,
    ) -> types.FlowResult:
        """Save the steps that worked as a file, and run it again without a model.

        Args:
            action: What to do
            name: The flow's name, or its YAML file
            param: save: make this value a parameter, as NAME=VALUE; may be repeated
            set: run: give a parameter its value, as NAME=VALUE; may be repeated
            since: save: the steps after this line of the log (default: since the last save or run began)
            from_: run: go on from this step, in the page as it is
            rows: run: once for each row of this CSV file, whose columns are the parameters
            output: The file for a line of each row, by which the same command goes on after a kill; or for the export
            retry: Run again the rows that the output has as failed, as unknown, or as either
            junit: run: write a JUnit report to this file
            format: export: the kind of test
            yaml: The flow's text, to save, run or export in place of the steps or the stored file
            tab: The tab to run in instead of the current one, or the one whose steps are saved
            budget: The most tokens for the flow's result, or for the page at which it stopped
            for_model: Put the flow's result inside the boundary for untrusted text, as MCP always does
            timeout: The seconds that the call may take (default 30)
        """
        arguments = {
            "action": action,
            "name": name,
            "param": param,
            "set": set,
            "since": since,
            "from": from_,
            "rows": rows,
            "output": output,
            "retry": retry,
            "junit": junit,
            "format": format,
            "yaml": yaml,
            "tab": tab,
            "budget": budget,
            "for_model": for_model,
            "timeout": timeout,
        }
        return types.FlowResult(self._call("flow", arguments))

    def goto(
        self,
        url_: str | float = _LEFT_OUT,
        /,
        *,
        value: str | None = None,
        url: str | None = None,
        tab: str | None = None,
        budget: int | None = None,
        timeout: float | None = None,
    ) -> types.ActResult:
        """Open a URL. It takes URL.

        Args:
            value: The URL, text, option, key, direction, path, answer or script
            url: A part of the address to wait for
            tab: The tab to use instead of the current one
            budget: The most tokens that the answer may cost (default 3000)
            timeout: The seconds that the call may take (default 30)
        """
        arguments = {
            "value": value,
            "url": url,
            "tab": tab,
            "budget": budget,
            "timeout": timeout,
        }
        return types.ActResult(self._call("goto", arguments, [url_]))

    def click(
        self,
        element: str | int = _LEFT_OUT,
        /,
        *,
        ref: int | None = None,
        target: str | None = None,
        css: str | None = None,
        x: float | None = None,
        y: float | None = None,
        within: str | None = None,
        tab: str | None = None,
        budget: int | None = None,
        timeout: float | None = None,
    ) -> types.ActResult:
        """Click an element. It takes ELEMENT. ELEMENT is visible text, or a ref as 12 or "@12".

        Args:
            ref: The element's number in the map
            target: The element's visible text or label
            css: A CSS selector for the element
            x: Pixels from the left of the viewport
            y: Pixels from the top of the viewport
            within: Text of the row, card or group that holds the element
            tab: The tab to use instead of the current one
            budget: The most tokens that the answer may cost (default 3000)
            timeout: The seconds that the call may take (default 30)
        """
        arguments = {
            "ref": ref,
            "target": target,
            "css": css,
            "x": x,
            "y": y,
            "within": within,
            "tab": tab,
            "budget": budget,
            "timeout": timeout,
        }
        return types.ActResult(self._call("click", arguments, [element]))

    def double_click(
        self,
        element: str | int = _LEFT_OUT,
        /,
        *,
        ref: int | None = None,
        target: str | None = None,
        css: str | None = None,
        x: float | None = None,
        y: float | None = None,
        within: str | None = None,
        tab: str | None = None,
        budget: int | None = None,
        timeout: float | None = None,
    ) -> types.ActResult:
        """Click an element twice. It takes ELEMENT. ELEMENT is visible text, or a ref as 12 or "@12".

        Args:
            ref: The element's number in the map
            target: The element's visible text or label
            css: A CSS selector for the element
            x: Pixels from the left of the viewport
            y: Pixels from the top of the viewport
            within: Text of the row, card or group that holds the element
            tab: The tab to use instead of the current one
            budget: The most tokens that the answer may cost (default 3000)
            timeout: The seconds that the call may take (default 30)
        """
        arguments = {
            "ref": ref,
            "target": target,
            "css": css,
            "x": x,
            "y": y,
            "within": within,
            "tab": tab,
            "budget": budget,
            "timeout": timeout,
        }
        return types.ActResult(self._call("double_click", arguments, [element]))

    def right_click(
        self,
        element: str | int = _LEFT_OUT,
        /,
        *,
        ref: int | None = None,
        target: str | None = None,
        css: str | None = None,
        x: float | None = None,
        y: float | None = None,
        within: str | None = None,
        tab: str | None = None,
        budget: int | None = None,
        timeout: float | None = None,
    ) -> types.ActResult:
        """Open an element's context menu. It takes ELEMENT. ELEMENT is visible text, or a ref as 12 or "@12".

        Args:
            ref: The element's number in the map
            target: The element's visible text or label
            css: A CSS selector for the element
            x: Pixels from the left of the viewport
            y: Pixels from the top of the viewport
            within: Text of the row, card or group that holds the element
            tab: The tab to use instead of the current one
            budget: The most tokens that the answer may cost (default 3000)
            timeout: The seconds that the call may take (default 30)
        """
        arguments = {
            "ref": ref,
            "target": target,
            "css": css,
            "x": x,
            "y": y,
            "within": within,
            "tab": tab,
            "budget": budget,
            "timeout": timeout,
        }
        return types.ActResult(self._call("right_click", arguments, [element]))

    def hover(
        self,
        element: str | int = _LEFT_OUT,
        /,
        *,
        ref: int | None = None,
        target: str | None = None,
        css: str | None = None,
        x: float | None = None,
        y: float | None = None,
        within: str | None = None,
        tab: str | None = None,
        budget: int | None = None,
        timeout: float | None = None,
    ) -> types.ActResult:
        """Rest the pointer on an element. It takes ELEMENT. ELEMENT is visible text, or a ref as 12 or "@12".

        Args:
            ref: The element's number in the map
            target: The element's visible text or label
            css: A CSS selector for the element
            x: Pixels from the left of the viewport
            y: Pixels from the top of the viewport
            within: Text of the row, card or group that holds the element
            tab: The tab to use instead of the current one
            budget: The most tokens that the answer may cost (default 3000)
            timeout: The seconds that the call may take (default 30)
        """
        arguments = {
            "ref": ref,
            "target": target,
            "css": css,
            "x": x,
            "y": y,
            "within": within,
            "tab": tab,
            "budget": budget,
            "timeout": timeout,
        }
        return types.ActResult(self._call("hover", arguments, [element]))

    def check(
        self,
        element: str | int = _LEFT_OUT,
        /,
        *,
        ref: int | None = None,
        target: str | None = None,
        css: str | None = None,
        x: float | None = None,
        y: float | None = None,
        within: str | None = None,
        tab: str | None = None,
        budget: int | None = None,
        timeout: float | None = None,
    ) -> types.ActResult:
        """Turn a checkbox, radio or switch on. It takes ELEMENT. ELEMENT is visible text, or a ref as 12 or "@12".

        Args:
            ref: The element's number in the map
            target: The element's visible text or label
            css: A CSS selector for the element
            x: Pixels from the left of the viewport
            y: Pixels from the top of the viewport
            within: Text of the row, card or group that holds the element
            tab: The tab to use instead of the current one
            budget: The most tokens that the answer may cost (default 3000)
            timeout: The seconds that the call may take (default 30)
        """
        arguments = {
            "ref": ref,
            "target": target,
            "css": css,
            "x": x,
            "y": y,
            "within": within,
            "tab": tab,
            "budget": budget,
            "timeout": timeout,
        }
        return types.ActResult(self._call("check", arguments, [element]))

    def uncheck(
        self,
        element: str | int = _LEFT_OUT,
        /,
        *,
        ref: int | None = None,
        target: str | None = None,
        css: str | None = None,
        x: float | None = None,
        y: float | None = None,
        within: str | None = None,
        tab: str | None = None,
        budget: int | None = None,
        timeout: float | None = None,
    ) -> types.ActResult:
        """Turn a checkbox or switch off. It takes ELEMENT. ELEMENT is visible text, or a ref as 12 or "@12".

        Args:
            ref: The element's number in the map
            target: The element's visible text or label
            css: A CSS selector for the element
            x: Pixels from the left of the viewport
            y: Pixels from the top of the viewport
            within: Text of the row, card or group that holds the element
            tab: The tab to use instead of the current one
            budget: The most tokens that the answer may cost (default 3000)
            timeout: The seconds that the call may take (default 30)
        """
        arguments = {
            "ref": ref,
            "target": target,
            "css": css,
            "x": x,
            "y": y,
            "within": within,
            "tab": tab,
            "budget": budget,
            "timeout": timeout,
        }
        return types.ActResult(self._call("uncheck", arguments, [element]))

    def type(
        self,
        element_or_value: str | int = _LEFT_OUT,
        value_: str | float = _LEFT_OUT,
        /,
        *,
        ref: int | None = None,
        target: str | None = None,
        css: str | None = None,
        x: float | None = None,
        y: float | None = None,
        within: str | None = None,
        value: str | None = None,
        append: bool | None = None,
        tab: str | None = None,
        budget: int | None = None,
        timeout: float | None = None,
    ) -> types.ActResult:
        """Replace a field's text, add to it, or type at the caret. It takes [ELEMENT], VALUE. ELEMENT is visible text,
        or a ref as 12 or "@12".

        Args:
            ref: The element's number in the map
            target: The element's visible text or label
            css: A CSS selector for the element
            x: Pixels from the left of the viewport
            y: Pixels from the top of the viewport
            within: Text of the row, card or group that holds the element
            value: The URL, text, option, key, direction, path, answer or script
            append: Add to the end of the text
            tab: The tab to use instead of the current one
            budget: The most tokens that the answer may cost (default 3000)
            timeout: The seconds that the call may take (default 30)
        """
        arguments = {
            "ref": ref,
            "target": target,
            "css": css,
            "x": x,
            "y": y,
            "within": within,
            "value": value,
            "append": append,
            "tab": tab,
            "budget": budget,
            "timeout": timeout,
        }
        return types.ActResult(self._call("type", arguments, [element_or_value, value_]))

    def select_text(
        self,
        element_or_value: str | int = _LEFT_OUT,
        value_: str | float = _LEFT_OUT,
        /,
        *,
        ref: int | None = None,
        target: str | None = None,
        css: str | None = None,
        x: float | None = None,
        y: float | None = None,
        within: str | None = None,
        value: str | None = None,
        text: str | None = None,
        tab: str | None = None,
        budget: int | None = None,
        timeout: float | None = None,
    ) -> types.ActResult:
        """Select a phrase. It takes [ELEMENT], VALUE. ELEMENT is visible text, or a ref as 12 or "@12".

        Args:
            ref: The element's number in the map
            target: The element's visible text or label
            css: A CSS selector for the element
            x: Pixels from the left of the viewport
            y: Pixels from the top of the viewport
            within: Text of the row, card or group that holds the element
            value: The URL, text, option, key, direction, path, answer or script
            text: The answer to a prompt, or the passage around a phrase to select
            tab: The tab to use instead of the current one
            budget: The most tokens that the answer may cost (default 3000)
            timeout: The seconds that the call may take (default 30)
        """
        arguments = {
            "ref": ref,
            "target": target,
            "css": css,
            "x": x,
            "y": y,
            "within": within,
            "value": value,
            "text": text,
            "tab": tab,
            "budget": budget,
            "timeout": timeout,
        }
        return types.ActResult(self._call("select_text", arguments, [element_or_value, value_]))

    def select(
        self,
        element: str | int = _LEFT_OUT,
        /,
        *options: str | float,
        ref: int | None = None,
        target: str | None = None,
        css: str | None = None,
        x: float | None = None,
        y: float | None = None,
        within: str | None = None,
        value: str | None = None,
        values: Sequence[str] | None = None,
        tab: str | None = None,
        budget: int | None = None,
        timeout: float | None = None,
    ) -> types.ActResult:
        """Choose from a list or dropdown. It takes ELEMENT, OPTION... ELEMENT is visible text, or a ref as 12 or "@12".

        Args:
            ref: The element's number in the map
            target: The element's visible text or label
            css: A CSS selector for the element
            x: Pixels from the left of the viewport
            y: Pixels from the top of the viewport
            within: Text of the row, card or group that holds the element
            value: The URL, text, option, key, direction, path, answer or script
            values: Several options or paths
            tab: The tab to use instead of the current one
            budget: The most tokens that the answer may cost (default 3000)
            timeout: The seconds that the call may take (default 30)
        """
        arguments = {
            "ref": ref,
            "target": target,
            "css": css,
            "x": x,
            "y": y,
            "within": within,
            "value": value,
            "values": values,
            "tab": tab,
            "budget": budget,
            "timeout": timeout,
        }
        return types.ActResult(self._call("select", arguments, [element, *options]))

    def unselect(
        self,
        element: str | int = _LEFT_OUT,
        /,
        *options: str | float,
        ref: int | None = None,
        target: str | None = None,
        css: str | None = None,
        x: float | None = None,
        y: float | None = None,
        within: str | None = None,
        value: str | None = None,
        values: Sequence[str] | None = None,
        tab: str | None = None,
        budget: int | None = None,
        timeout: float | None = None,
    ) -> types.ActResult:
        """Take options out of a multiple choice. It takes ELEMENT, OPTION... ELEMENT is visible text, or a ref as 12 or
        "@12".

        Args:
            ref: The element's number in the map
            target: The element's visible text or label
            css: A CSS selector for the element
            x: Pixels from the left of the viewport
            y: Pixels from the top of the viewport
            within: Text of the row, card or group that holds the element
            value: The URL, text, option, key, direction, path, answer or script
            values: Several options or paths
            tab: The tab to use instead of the current one
            budget: The most tokens that the answer may cost (default 3000)
            timeout: The seconds that the call may take (default 30)
        """
        arguments = {
            "ref": ref,
            "target": target,
            "css": css,
            "x": x,
            "y": y,
            "within": within,
            "value": value,
            "values": values,
            "tab": tab,
            "budget": budget,
            "timeout": timeout,
        }
        return types.ActResult(self._call("unselect", arguments, [element, *options]))

    def press(
        self,
        element_or_key: str | int = _LEFT_OUT,
        key: str | float = _LEFT_OUT,
        /,
        *,
        ref: int | None = None,
        target: str | None = None,
        css: str | None = None,
        x: float | None = None,
        y: float | None = None,
        within: str | None = None,
        value: str | None = None,
        tab: str | None = None,
        budget: int | None = None,
        timeout: float | None = None,
    ) -> types.ActResult:
        """Press a key or chord. It takes [ELEMENT], KEY. ELEMENT is visible text, or a ref as 12 or "@12".

        Args:
            ref: The element's number in the map
            target: The element's visible text or label
            css: A CSS selector for the element
            x: Pixels from the left of the viewport
            y: Pixels from the top of the viewport
            within: Text of the row, card or group that holds the element
            value: The URL, text, option, key, direction, path, answer or script
            tab: The tab to use instead of the current one
            budget: The most tokens that the answer may cost (default 3000)
            timeout: The seconds that the call may take (default 30)
        """
        arguments = {
            "ref": ref,
            "target": target,
            "css": css,
            "x": x,
            "y": y,
            "within": within,
            "value": value,
            "tab": tab,
            "budget": budget,
            "timeout": timeout,
        }
        return types.ActResult(self._call("press", arguments, [element_or_key, key]))

    def scroll(
        self,
        element_or_direction: str | int = _LEFT_OUT,
        direction: str | float = _LEFT_OUT,
        /,
        *,
        ref: int | None = None,
        target: str | None = None,
        css: str | None = None,
        x: float | None = None,
        y: float | None = None,
        within: str | None = None,
        value: str | None = None,
        tab: str | None = None,
        budget: int | None = None,
        timeout: float | None = None,
    ) -> types.ActResult:
        """Scroll a pane, or bring an element into view. It takes [ELEMENT], [DIRECTION]. ELEMENT is visible text, or a
        ref as 12 or "@12".

        Args:
            ref: The element's number in the map
            target: The element's visible text or label
            css: A CSS selector for the element
            x: Pixels from the left of the viewport
            y: Pixels from the top of the viewport
            within: Text of the row, card or group that holds the element
            value: The URL, text, option, key, direction, path, answer or script
            tab: The tab to use instead of the current one
            budget: The most tokens that the answer may cost (default 3000)
            timeout: The seconds that the call may take (default 30)
        """
        arguments = {
            "ref": ref,
            "target": target,
            "css": css,
            "x": x,
            "y": y,
            "within": within,
            "value": value,
            "tab": tab,
            "budget": budget,
            "timeout": timeout,
        }
        return types.ActResult(self._call("scroll", arguments, [element_or_direction, direction]))

    def drag(
        self,
        element: str | int = _LEFT_OUT,
        to_: str | int = _LEFT_OUT,
        /,
        *,
        ref: int | None = None,
        target: str | None = None,
        css: str | None = None,
        x: float | None = None,
        y: float | None = None,
        within: str | None = None,
        to: str | None = None,
        position: str | None = None,
        tab: str | None = None,
        budget: int | None = None,
        timeout: float | None = None,
    ) -> types.ActResult:
        """Drag an element to a ref, a text or x,y. It takes ELEMENT, TO. ELEMENT is visible text, or a ref as 12 or
        "@12".

        Args:
            ref: The element's number in the map
            target: The element's visible text or label
            css: A CSS selector for the element
            x: Pixels from the left of the viewport
            y: Pixels from the top of the viewport
            within: Text of the row, card or group that holds the element
            to: Where a drag ends: @ref, visible text or x,y
            position: Where to drop: before, after or into
            tab: The tab to use instead of the current one
            budget: The most tokens that the answer may cost (default 3000)
            timeout: The seconds that the call may take (default 30)
        """
        arguments = {
            "ref": ref,
            "target": target,
            "css": css,
            "x": x,
            "y": y,
            "within": within,
            "to": to,
            "position": position,
            "tab": tab,
            "budget": budget,
            "timeout": timeout,
        }
        return types.ActResult(self._call("drag", arguments, [element, to_]))

    def upload(
        self,
        element: str | int = _LEFT_OUT,
        /,
        *paths: str | PathLike[str],
        ref: int | None = None,
        target: str | None = None,
        css: str | None = None,
        x: float | None = None,
        y: float | None = None,
        within: str | None = None,
        value: str | None = None,
        values: Sequence[str] | None = None,
        tab: str | None = None,
        budget: int | None = None,
        timeout: float | None = None,
    ) -> types.ActResult:
        """Give files to a field or its button. It takes ELEMENT, PATH... ELEMENT is visible text, or a ref as 12 or
        "@12".

        Args:
            ref: The element's number in the map
            target: The element's visible text or label
            css: A CSS selector for the element
            x: Pixels from the left of the viewport
            y: Pixels from the top of the viewport
            within: Text of the row, card or group that holds the element
            value: The URL, text, option, key, direction, path, answer or script
            values: Several options or paths
            tab: The tab to use instead of the current one
            budget: The most tokens that the answer may cost (default 3000)
            timeout: The seconds that the call may take (default 30)
        """
        arguments = {
            "ref": ref,
            "target": target,
            "css": css,
            "x": x,
            "y": y,
            "within": within,
            "value": value,
            "values": values,
            "tab": tab,
            "budget": budget,
            "timeout": timeout,
        }
        return types.ActResult(self._call("upload", arguments, [element, *paths]))

    def dialog(
        self,
        answer: str | float = _LEFT_OUT,
        text_: str | float = _LEFT_OUT,
        /,
        *,
        value: str | None = None,
        text: str | None = None,
        tab: str | None = None,
        budget: int | None = None,
        timeout: float | None = None,
    ) -> types.ActResult:
        """Accept or dismiss the page's question. It takes ANSWER, [TEXT].

        Args:
            value: The URL, text, option, key, direction, path, answer or script
            text: The answer to a prompt, or the passage around a phrase to select
            tab: The tab to use instead of the current one
            budget: The most tokens that the answer may cost (default 3000)
            timeout: The seconds that the call may take (default 30)
        """
        arguments = {
            "value": value,
            "text": text,
            "tab": tab,
            "budget": budget,
            "timeout": timeout,
        }
        return types.ActResult(self._call("dialog", arguments, [answer, text_]))

    def wait(
        self,
        element_or_value: str | int = _LEFT_OUT,
        value_: str | float = _LEFT_OUT,
        /,
        *,
        ref: int | None = None,
        target: str | None = None,
        css: str | None = None,
        x: float | None = None,
        y: float | None = None,
        within: str | None = None,
        value: str | None = None,
        url: str | None = None,
        gone: bool | None = None,
        tab: str | None = None,
        budget: int | None = None,
        timeout: float | None = None,
    ) -> types.ActResult:
        """Wait for text, an element or an address. It takes [ELEMENT], [VALUE]. ELEMENT is visible text, or a ref as 12
        or "@12".

        Args:
            ref: The element's number in the map
            target: The element's visible text or label
            css: A CSS selector for the element
            x: Pixels from the left of the viewport
            y: Pixels from the top of the viewport
            within: Text of the row, card or group that holds the element
            value: The URL, text, option, key, direction, path, answer or script
            url: A part of the address to wait for
            gone: Wait for it to go
            tab: The tab to use instead of the current one
            budget: The most tokens that the answer may cost (default 3000)
            timeout: The seconds to wait
        """
        arguments = {
            "ref": ref,
            "target": target,
            "css": css,
            "x": x,
            "y": y,
            "within": within,
            "value": value,
            "url": url,
            "gone": gone,
            "tab": tab,
            "budget": budget,
            "timeout": timeout,
        }
        return types.ActResult(self._call("wait", arguments, [element_or_value, value_]))

    def expect(
        self,
        element_or_value: str | int = _LEFT_OUT,
        value_: str | float = _LEFT_OUT,
        /,
        *,
        ref: int | None = None,
        target: str | None = None,
        css: str | None = None,
        x: float | None = None,
        y: float | None = None,
        within: str | None = None,
        value: str | None = None,
        url: str | None = None,
        gone: bool | None = None,
        count: int | None = None,
        state: str | None = None,
        no_errors: bool | None = None,
        tab: str | None = None,
        budget: int | None = None,
        timeout: float | None = None,
    ) -> types.ActResult:
        """Check text, an element, the address, or that there were no errors. It takes [ELEMENT], [VALUE]. ELEMENT is
        visible text, or a ref as 12 or "@12".

        Args:
            ref: The element's number in the map
            target: The element's visible text or label
            css: A CSS selector for the element
            x: Pixels from the left of the viewport
            y: Pixels from the top of the viewport
            within: Text of the row, card or group that holds the element
            value: The URL, text, option, key, direction, path, answer or script
            url: A part of the address to wait for
            gone: Wait for it to go
            count: How many elements must match
            state: What the element must be: visible, hidden, enabled, disabled, checked, unchecked, selected, expanded
                or collapsed
            no_errors: The page must have had no error and no failed request
            tab: The tab to use instead of the current one
            budget: The most tokens that the answer may cost (default 3000)
            timeout: The seconds to wait
        """
        arguments = {
            "ref": ref,
            "target": target,
            "css": css,
            "x": x,
            "y": y,
            "within": within,
            "value": value,
            "url": url,
            "gone": gone,
            "count": count,
            "state": state,
            "no_errors": no_errors,
            "tab": tab,
            "budget": budget,
            "timeout": timeout,
        }
        return types.ActResult(self._call("expect", arguments, [element_or_value, value_]))

    def emulate(
        self,
        value_: str | float = _LEFT_OUT,
        /,
        *,
        value: str | None = None,
        tab: str | None = None,
        budget: int | None = None,
        timeout: float | None = None,
    ) -> types.ActResult:
        """Change the tab's size, device, colour scheme, network or location. It takes VALUE.

        Args:
            value: The URL, text, option, key, direction, path, answer or script
            tab: The tab to use instead of the current one
            budget: The most tokens that the answer may cost (default 3000)
            timeout: The seconds that the call may take (default 30)
        """
        arguments = {
            "value": value,
            "tab": tab,
            "budget": budget,
            "timeout": timeout,
        }
        return types.ActResult(self._call("emulate", arguments, [value_]))

    def back(
        self,
        *,
        tab: str | None = None,
        budget: int | None = None,
        timeout: float | None = None,
    ) -> types.ActResult:
        """Go to the previous page.

        Args:
            tab: The tab to use instead of the current one
            budget: The most tokens that the answer may cost (default 3000)
            timeout: The seconds that the call may take (default 30)
        """
        arguments = {
            "tab": tab,
            "budget": budget,
            "timeout": timeout,
        }
        return types.ActResult(self._call("back", arguments))

    def forward(
        self,
        *,
        tab: str | None = None,
        budget: int | None = None,
        timeout: float | None = None,
    ) -> types.ActResult:
        """Go to the next page.

        Args:
            tab: The tab to use instead of the current one
            budget: The most tokens that the answer may cost (default 3000)
            timeout: The seconds that the call may take (default 30)
        """
        arguments = {
            "tab": tab,
            "budget": budget,
            "timeout": timeout,
        }
        return types.ActResult(self._call("forward", arguments))

    def reload(
        self,
        *,
        tab: str | None = None,
        budget: int | None = None,
        timeout: float | None = None,
    ) -> types.ActResult:
        """Load the page again.

        Args:
            tab: The tab to use instead of the current one
            budget: The most tokens that the answer may cost (default 3000)
            timeout: The seconds that the call may take (default 30)
        """
        arguments = {
            "tab": tab,
            "budget": budget,
            "timeout": timeout,
        }
        return types.ActResult(self._call("reload", arguments))

    def pdf(
        self,
        path: str | PathLike[str] = _LEFT_OUT,
        /,
        *,
        value: str | None = None,
        tab: str | None = None,
        budget: int | None = None,
        timeout: float | None = None,
    ) -> types.ActResult:
        """Print the page to a file. It takes PATH.

        Args:
            value: The URL, text, option, key, direction, path, answer or script
            tab: The tab to use instead of the current one
            budget: The most tokens that the answer may cost (default 3000)
            timeout: The seconds that the call may take (default 30)
        """
        arguments = {
            "value": value,
            "tab": tab,
            "budget": budget,
            "timeout": timeout,
        }
        return types.ActResult(self._call("pdf", arguments, [path]))

    def eval(
        self,
        element_or_script: str | int = _LEFT_OUT,
        script: str | float = _LEFT_OUT,
        /,
        *,
        ref: int | None = None,
        target: str | None = None,
        css: str | None = None,
        x: float | None = None,
        y: float | None = None,
        within: str | None = None,
        value: str | None = None,
        tab: str | None = None,
        budget: int | None = None,
        timeout: float | None = None,
    ) -> types.ActResult:
        """Run JavaScript and print its result. It takes [ELEMENT], SCRIPT. ELEMENT is visible text, or a ref as 12 or
        "@12".

        Args:
            ref: The element's number in the map
            target: The element's visible text or label
            css: A CSS selector for the element
            x: Pixels from the left of the viewport
            y: Pixels from the top of the viewport
            within: Text of the row, card or group that holds the element
            value: The URL, text, option, key, direction, path, answer or script
            tab: The tab to use instead of the current one
            budget: The most tokens that the answer may cost (default 3000)
            timeout: The seconds that the call may take (default 30)
        """
        arguments = {
            "ref": ref,
            "target": target,
            "css": css,
            "x": x,
            "y": y,
            "within": within,
            "value": value,
            "tab": tab,
            "budget": budget,
            "timeout": timeout,
        }
        return types.ActResult(self._call("eval", arguments, [element_or_script, script]))

    def view_url(self) -> str:
        """Give a link at which you can watch the browser and take over."""
        return self._call("view_url", {})

    def share(
        self,
        *,
        writable: bool | None = None,
        ttl: float | None = None,
    ) -> types.Link:
        """Make a link at which somebody else can watch. It is read-only and lasts an hour.

        Args:
            writable: Let the link's holder drive the browser
            ttl: The seconds that the link lasts (default 3600)
        """
        arguments = {
            "writable": writable,
            "ttl": ttl,
        }
        return types.Link(self._call("share", arguments))

    def revoke(self) -> None:
        """End the links that were shared."""
        self._call("revoke", {})

    def kill(self) -> None:
        """End a named session, which closing leaves running."""
        self._call("kill", {})


class AsyncMethods:
    async def _call(self, call: str, arguments: dict[str, Any], words: Sequence[object] = ()) -> Any:
        raise NotImplementedError

    async def map(
        self,
        url: str | None = None,
        *,
        html: str | None = None,
        tab: str | None = None,
        no_render: bool | None = None,
        budget: int | None = None,
        part: int | None = None,
        diff: bool | None = None,
        format: Literal["text", "xml", "sections", "packet"] | None = None,
        section: str | None = None,
        css: str | None = None,
        outline: bool | None = None,
        file: str | PathLike[str] | None = None,
        timeout: float | None = None,
    ) -> types.MapResult:
        """Show a page as an agent needs it: its content and controls, within a budget.

        Args:
            url: The page to open, or the address of a page given as a file or as HTML
            html: The page's markup, which is read without a browser
            tab: The tab to use instead of the current one
            no_render: Fetch the URL over plain HTTP, without a browser
            budget: The most tokens that the map may cost (default 3000)
            part: The part to give, when the page does not fit in one
            diff: Give only what changed since the last map
            format: The map's form
            section: Give only one section: a heading, an #id, a tab's name, a region such as nav, or screen
            css: Give only what a CSS selector matches
            outline: Give only the headings, each with its size in tokens
            file: A saved page or a PDF, which is read without a browser
            timeout: The seconds that the call may take (default 30)
        """
        arguments = {
            "url": url,
            "html": html,
            "tab": tab,
            "no_render": no_render,
            "budget": budget,
            "part": part,
            "diff": diff,
            "format": format,
            "section": section,
            "css": css,
            "outline": outline,
            "file": file,
            "timeout": timeout,
        }
        return types.MapResult(await self._call("map", arguments))

    async def find(
        self,
        query: str,
        url: str | None = None,
        *,
        html: str | None = None,
        tab: str | None = None,
        no_render: bool | None = None,
        budget: int | None = None,
        part: int | None = None,
        format: Literal["text", "terse", "xml"] | None = None,
        file: str | PathLike[str] | None = None,
        timeout: float | None = None,
    ) -> types.FindResult:
        """Search all of a page's text and controls, folded ones included.

        Args:
            query: Free words and clauses, all of which must hold
            url: The page to open, or the address of a page given as a file or as HTML
            html: The page's markup, which is read without a browser
            tab: The tab to use instead of the current one
            no_render: Fetch the URL over plain HTTP, without a browser
            budget: The most tokens that the answer may cost (default 1500)
            part: The part to give, when the matches do not fit in one
            format: The answer's form
            file: A saved page or a PDF, which is read without a browser
            timeout: The seconds that the call may take (default 30)
        """
        arguments = {
            "query": query,
            "url": url,
            "html": html,
            "tab": tab,
            "no_render": no_render,
            "budget": budget,
            "part": part,
            "format": format,
            "file": file,
            "timeout": timeout,
        }
        return types.FindResult(await self._call("find", arguments))

    async def read(
        self,
        url: str | None = None,
        *,
        html: str | None = None,
        tab: str | None = None,
        no_render: bool | None = None,
        format: Literal["markdown", "text", "html", "clean-html"] | None = None,
        budget: int | None = None,
        part: int | None = None,
        section: str | None = None,
        css: str | None = None,
        outline: bool | None = None,
        login: bool | None = None,
        auth_timeout: int | None = None,
        for_model: bool | None = None,
        file: str | PathLike[str] | None = None,
        timeout: float | None = None,
    ) -> types.ReadResult:
        """Print a page's main content as Markdown or text, or the whole page as HTML.

        Args:
            url: The page to open, or the address of a page given as a file or as HTML
            html: The page's markup, which is read without a browser
            tab: The tab to use instead of the current one
            no_render: Fetch the URL over plain HTTP, without a browser
            format: The main content as markdown (default) or text, or the whole page as html or clean-html
            budget: Cut the content into parts of at most this many tokens
            part: The part to give (of 3000 tokens, unless there is a budget)
            section: Give only one section: a heading, an #id, a tab's name, a region such as nav, or screen
            css: Give only what a CSS selector matches
            outline: Give only the headings, each with its size in tokens
            login: At a login wall, have a person sign in, and keep the login for next time
            auth_timeout: The seconds that the person has to sign in (default 60)
            for_model: Put the content inside the boundary for untrusted text, as MCP always does
            file: A saved page or a PDF, which is read without a browser
            timeout: The seconds that the call may take (default 30)
        """
        arguments = {
            "url": url,
            "html": html,
            "tab": tab,
            "no_render": no_render,
            "format": format,
            "budget": budget,
            "part": part,
            "section": section,
            "css": css,
            "outline": outline,
            "login": login,
            "auth_timeout": auth_timeout,
            "for_model": for_model,
            "file": file,
            "timeout": timeout,
        }
        return types.ReadResult(await self._call("read", arguments))

    async def extract(
        self,
        kind: Literal["tables", "forms", "lists", "items", "metadata", "product", "all"],
        url: str | None = None,
        *,
        html: str | None = None,
        tab: str | None = None,
        no_render: bool | None = None,
        format: Literal["csv", "records"] | None = None,
        index: int | None = None,
        max_rows: int | None = None,
        offset: int | None = None,
        scroll: bool | None = None,
        budget: int | None = None,
        section: str | None = None,
        css: str | None = None,
        pages: int | None = None,
        file: str | PathLike[str] | None = None,
        timeout: float | None = None,
    ) -> types.ExtractResult:
        """Give a page's tables, forms, lists, items, metadata or product as data.

        Args:
            kind: What to extract
            url: The page to open, or the address of a page given as a file or as HTML
            html: The page's markup, which is read without a browser
            tab: The tab to use instead of the current one
            no_render: Fetch the URL over plain HTTP, without a browser
            format: Give one table, or the items, as CSV or as records with typed values
            index: Give only this table, form or list, counted from 0
            max_rows: The most rows, items or entries of each table or list; 0 means all
            offset: Skip this many rows, items or entries
            scroll: Scroll a virtual grid or an endless feed to collect what it has not drawn
            budget: Cut the result to about this many tokens
            section: Give only one section: a heading, an #id, a tab's name, a region such as nav, or screen
            css: Give only what a CSS selector matches
            pages: Follow the next-page or load-more control, and join up to this many pages of a table or of items
            file: A saved page or a PDF, which is read without a browser
            timeout: The seconds that the call may take (default 30)
        """
        arguments = {
            "kind": kind,
            "url": url,
            "html": html,
            "tab": tab,
            "no_render": no_render,
            "format": format,
            "index": index,
            "max_rows": max_rows,
            "offset": offset,
            "scroll": scroll,
            "budget": budget,
            "section": section,
            "css": css,
            "pages": pages,
            "file": file,
            "timeout": timeout,
        }
        return types.ExtractResult(await self._call("extract", arguments))

    async def handoff(
        self,
        reason: str | None = None,
        *,
        cancel: bool | None = None,
        timeout: float | None = None,
    ) -> types.HandoffResult:
        """Let a person take over the browser, for a sign-in, a code or a captcha.

        Args:
            reason: What the person should do; leave it out to wait for them
            cancel: Withdraw the hand-off that is under way, and end its link
            timeout: The seconds that the call may take (default 30)
        """
        arguments = {
            "reason": reason,
            "cancel": cancel,
            "timeout": timeout,
        }
        return types.HandoffResult(await self._call("handoff", arguments))

    async def inspect(
        self,
        url: str | None = None,
        *,
        html: str | None = None,
        tab: str | None = None,
        no_render: bool | None = None,
        field: Literal["price", "availability"] | None = None,
        max_observations: int | None = None,
        budget: int | None = None,
        file: str | PathLike[str] | None = None,
        timeout: float | None = None,
    ) -> types.InspectResult:
        """List every place where a page states a price or availability, with its source.

        Args:
            url: The page to open, or the address of a page given as a file or as HTML
            html: The page's markup, which is read without a browser
            tab: The tab to use instead of the current one
            no_render: Fetch the URL over plain HTTP, without a browser
            field: What to look for (default price)
            max_observations: The most observations to report (default 200)
            budget: The most tokens that the report's text may cost (default: no limit, and 3000 over MCP)
            file: A saved page or a PDF, which is read without a browser
            timeout: The seconds that the call may take (default 30)
        """
        arguments = {
            "url": url,
            "html": html,
            "tab": tab,
            "no_render": no_render,
            "field": field,
            "max_observations": max_observations,
            "budget": budget,
            "file": file,
            "timeout": timeout,
        }
        return types.InspectResult(await self._call("inspect", arguments))

    async def act(
        self,
        steps: Sequence[types.Step],
        *,
        tab: str | None = None,
        budget: int | None = None,
        timeout: float | None = None,
    ) -> types.ActResult:
        """Do steps in the page, and tell what changed.

        Args:
            steps: The steps, as a JSON list
            tab: The tab to use instead of the current one
            budget: The most tokens that the answer may cost (default 3000)
            timeout: The seconds that the call may take (default 30)
        """
        arguments = {
            "steps": steps,
            "tab": tab,
            "budget": budget,
            "timeout": timeout,
        }
        return types.ActResult(await self._call("act", arguments))

    async def tabs(
        self,
        action: Literal["list", "open", "switch", "close"] | None = None,
        *,
        url: str | None = None,
        tab: str | None = None,
        timeout: float | None = None,
    ) -> types.TabsResult:
        """List, open, switch and close tabs.

        Args:
            action: What to do; list by default
            url: The page to open; without one the tab is empty
            tab: The tab to switch to or to close; close takes the current one by default
            timeout: The seconds that the call may take (default 30)
        """
        arguments = {
            "action": action,
            "url": url,
            "tab": tab,
            "timeout": timeout,
        }
        return types.TabsResult(await self._call("tabs", arguments))

    async def screenshot(
        self,
        url: str | None = None,
        *,
        html: str | None = None,
        tab: str | None = None,
        no_render: bool | None = None,
        full_page: bool | None = None,
        ref: int | None = None,
        annotate: bool | None = None,
        max_side: int | None = None,
        part: int | None = None,
        format: Literal["png", "jpeg"] | None = None,
        file: str | PathLike[str] | None = None,
        output: str | PathLike[str] | None = None,
        timeout: float | None = None,
    ) -> types.ScreenshotResult:
        """Take a picture of the viewport, the whole page or one control.

        Args:
            url: The page to open, or the address of a page given as a file or as HTML
            html: The page's markup, which is read without a browser
            tab: The tab to use instead of the current one
            no_render: Fetch the URL over plain HTTP, without a browser
            full_page: Take the whole page, not only what is on screen
            ref: Take only this control, after scrolling to it
            annotate: Draw each control's ref on the image
            max_side: The most pixels in width and in height (default 8000)
            part: The part to take, when the page is too long for one image
            format: The image's format; by default that of the file's name, else png
            file: A saved page or a PDF, which is read without a browser
            output: The file to write
            timeout: The seconds that the call may take (default 30)
        """
        arguments = {
            "url": url,
            "html": html,
            "tab": tab,
            "no_render": no_render,
            "full_page": full_page,
            "ref": ref,
            "annotate": annotate,
            "max_side": max_side,
            "part": part,
            "format": format,
            "file": file,
            "output": output,
            "timeout": timeout,
        }
        return types.ScreenshotResult(await self._call("screenshot", arguments))

    async def batch(
        self,
        sources: Sequence[str | PathLike[str]] | None = None,
        *,
        op: Literal["map", "read", "extract", "inspect"] | None = None,
        urls: Sequence[str] | None = None,
        kind: str | None = None,
        field: str | None = None,
        format: str | None = None,
        max_rows: int | None = None,
        budget: int | None = None,
        for_model: bool | None = None,
        render: Literal["auto", "always", "never"] | None = None,
        media: bool | None = None,
        concurrency: int | None = None,
        per_host: int | None = None,
        retries: int | None = None,
        from_: str | PathLike[str] | None = None,
        output: str | PathLike[str] | None = None,
        retry_failed: bool | None = None,
        timeout: float | None = None,
    ) -> types.BatchResult:
        """Run map, read, extract or inspect on many URLs or files.

        Args:
            op: The operation, map by default
            urls: The pages, at most 20
            kind: What extract gives, all by default
            field: What inspect looks for: price (default) or availability
            format: The format of map, read or extract
            max_rows: The most rows, items or entries of each table or list that extract gives
            budget: The most tokens for each page; over MCP and HTTP, for all together (default 6000)
            for_model: Put what read gives inside the boundary for untrusted text, as MCP always does
            render: When to use a browser; auto, the default, does for script shells only
            media: Let the browser load images, fonts, audio and video
            concurrency: The most sources at once (default 16 or twice the cores, and 256 with a queue)
            per_host: The most pages of one host at once (default 2, and 4 over MCP and HTTP)
            retries: How often a passing fault is tried again (default 2)
            sources: URLs, files and folders of pages
            from_: A file that lists the sources, one on each line
            output: Add the lines to this file, and skip the sources that it already has
            retry_failed: Read again the sources that failed in the output file, and replace their lines
            timeout: The seconds that the call may take (default 30)
        """
        arguments = {
            "op": op,
            "urls": urls,
            "kind": kind,
            "field": field,
            "format": format,
            "max_rows": max_rows,
            "budget": budget,
            "for_model": for_model,
            "render": render,
            "media": media,
            "concurrency": concurrency,
            "per_host": per_host,
            "retries": retries,
            "sources": sources,
            "from": from_,
            "output": output,
            "retry_failed": retry_failed,
            "timeout": timeout,
        }
        return types.BatchResult(await self._call("batch", arguments))

    async def search(
        self,
        query: str,
        *,
        max_results: int | None = None,
        timeout: float | None = None,
    ) -> types.SearchResult:
        """Search the web: titles, URLs and snippets, without adverts.

        Args:
            query: What to search for
            max_results: The most results, up to 20 (default 10)
            timeout: The seconds that the call may take (default 30)
        """
        arguments = {
            "query": query,
            "max_results": max_results,
            "timeout": timeout,
        }
        return types.SearchResult(await self._call("search", arguments))

    async def page_tools(
        self,
        name: str | None = None,
        arguments: Any | None = None,
        *,
        url: str | None = None,
        tab: str | None = None,
        timeout: float | None = None,
    ) -> types.PageToolsResult:
        """List or call the tools that a page offers through WebMCP.

        Args:
            name: The tool to call; without it the tools are listed
            arguments: The tool's arguments, as a JSON object
            url: A page to open first, unless the tab shows it already
            tab: The tab to use instead of the current one
            timeout: The seconds that the call may take (default 30)
        """
        arguments = {
            "name": name,
            "arguments": arguments,
            "url": url,
            "tab": tab,
            "timeout": timeout,
        }
        return types.PageToolsResult(await self._call("page_tools", arguments))

    async def log(
        self,
        kind: Literal["actions", "console", "network"] | None = None,
        *,
        filter: str | None = None,
        errors: bool | None = None,
        bodies: bool | None = None,
        tab: str | None = None,
        before: int | None = None,
        limit: int | None = None,
        budget: int | None = None,
        timeout: float | None = None,
    ) -> types.LogResult:
        """Show the steps that were done, or a tab's console or requests.

        Args:
            kind: The log to show; actions by default
            filter: Only the lines that hold this text, in any case
            errors: Only failed steps, errors and warnings, or failed requests
            bodies: With network: the bodies of the requests and responses, with credentials masked
            tab: Only this tab (default: all for actions, else the current one)
            before: Only the lines before the one with this number
            limit: The most lines; the newest are kept
            budget: The most tokens that the text may cost; the newest lines are kept
            timeout: The seconds that the call may take (default 30)
        """
        arguments = {
            "kind": kind,
            "filter": filter,
            "errors": errors,
            "bodies": bodies,
            "tab": tab,
            "before": before,
            "limit": limit,
            "budget": budget,
            "timeout": timeout,
        }
        return types.LogResult(await self._call("log", arguments))

    async def flow(
        self,
        action: Literal["save", "run", "list", "show", "rm", "export"],
        name: str | None = None,
        *,
        param: Sequence[str] | Mapping[str, object] | None = None,
        set: Sequence[str] | Mapping[str, object] | None = None,
        since: int | None = None,
        from_: int | None = None,
        rows: str | None = None,
        output: str | None = None,
        retry: Literal["failed", "unknown", "all"] | None = None,
        junit: str | None = None,
        format: Literal["playwright"] | None = None,
        yaml: str | None = None,
        tab: str | None = None,
        budget: int | None = None,
        for_model: bool | None = None,
        timeout: float | None = None,
    ) -> types.FlowResult:
        """Save the steps that worked as a file, and run it again without a model.

        Args:
            action: What to do
            name: The flow's name, or its YAML file
            param: save: make this value a parameter, as NAME=VALUE; may be repeated
            set: run: give a parameter its value, as NAME=VALUE; may be repeated
            since: save: the steps after this line of the log (default: since the last save or run began)
            from_: run: go on from this step, in the page as it is
            rows: run: once for each row of this CSV file, whose columns are the parameters
            output: The file for a line of each row, by which the same command goes on after a kill; or for the export
            retry: Run again the rows that the output has as failed, as unknown, or as either
            junit: run: write a JUnit report to this file
            format: export: the kind of test
            yaml: The flow's text, to save, run or export in place of the steps or the stored file
            tab: The tab to run in instead of the current one, or the one whose steps are saved
            budget: The most tokens for the flow's result, or for the page at which it stopped
            for_model: Put the flow's result inside the boundary for untrusted text, as MCP always does
            timeout: The seconds that the call may take (default 30)
        """
        arguments = {
            "action": action,
            "name": name,
            "param": param,
            "set": set,
            "since": since,
            "from": from_,
            "rows": rows,
            "output": output,
            "retry": retry,
            "junit": junit,
            "format": format,
            "yaml": yaml,
            "tab": tab,
            "budget": budget,
            "for_model": for_model,
            "timeout": timeout,
        }
        return types.FlowResult(await self._call("flow", arguments))

    async def goto(
        self,
        url_: str | float = _LEFT_OUT,
        /,
        *,
        value: str | None = None,
        url: str | None = None,
        tab: str | None = None,
        budget: int | None = None,
        timeout: float | None = None,
    ) -> types.ActResult:
        """Open a URL. It takes URL.

        Args:
            value: The URL, text, option, key, direction, path, answer or script
            url: A part of the address to wait for
            tab: The tab to use instead of the current one
            budget: The most tokens that the answer may cost (default 3000)
            timeout: The seconds that the call may take (default 30)
        """
        arguments = {
            "value": value,
            "url": url,
            "tab": tab,
            "budget": budget,
            "timeout": timeout,
        }
        return types.ActResult(await self._call("goto", arguments, [url_]))

    async def click(
        self,
        element: str | int = _LEFT_OUT,
        /,
        *,
        ref: int | None = None,
        target: str | None = None,
        css: str | None = None,
        x: float | None = None,
        y: float | None = None,
        within: str | None = None,
        tab: str | None = None,
        budget: int | None = None,
        timeout: float | None = None,
    ) -> types.ActResult:
        """Click an element. It takes ELEMENT. ELEMENT is visible text, or a ref as 12 or "@12".

        Args:
            ref: The element's number in the map
            target: The element's visible text or label
            css: A CSS selector for the element
            x: Pixels from the left of the viewport
            y: Pixels from the top of the viewport
            within: Text of the row, card or group that holds the element
            tab: The tab to use instead of the current one
            budget: The most tokens that the answer may cost (default 3000)
            timeout: The seconds that the call may take (default 30)
        """
        arguments = {
            "ref": ref,
            "target": target,
            "css": css,
            "x": x,
            "y": y,
            "within": within,
            "tab": tab,
            "budget": budget,
            "timeout": timeout,
        }
        return types.ActResult(await self._call("click", arguments, [element]))

    async def double_click(
        self,
        element: str | int = _LEFT_OUT,
        /,
        *,
        ref: int | None = None,
        target: str | None = None,
        css: str | None = None,
        x: float | None = None,
        y: float | None = None,
        within: str | None = None,
        tab: str | None = None,
        budget: int | None = None,
        timeout: float | None = None,
    ) -> types.ActResult:
        """Click an element twice. It takes ELEMENT. ELEMENT is visible text, or a ref as 12 or "@12".

        Args:
            ref: The element's number in the map
            target: The element's visible text or label
            css: A CSS selector for the element
            x: Pixels from the left of the viewport
            y: Pixels from the top of the viewport
            within: Text of the row, card or group that holds the element
            tab: The tab to use instead of the current one
            budget: The most tokens that the answer may cost (default 3000)
            timeout: The seconds that the call may take (default 30)
        """
        arguments = {
            "ref": ref,
            "target": target,
            "css": css,
            "x": x,
            "y": y,
            "within": within,
            "tab": tab,
            "budget": budget,
            "timeout": timeout,
        }
        return types.ActResult(await self._call("double_click", arguments, [element]))

    async def right_click(
        self,
        element: str | int = _LEFT_OUT,
        /,
        *,
        ref: int | None = None,
        target: str | None = None,
        css: str | None = None,
        x: float | None = None,
        y: float | None = None,
        within: str | None = None,
        tab: str | None = None,
        budget: int | None = None,
        timeout: float | None = None,
    ) -> types.ActResult:
        """Open an element's context menu. It takes ELEMENT. ELEMENT is visible text, or a ref as 12 or "@12".

        Args:
            ref: The element's number in the map
            target: The element's visible text or label
            css: A CSS selector for the element
            x: Pixels from the left of the viewport
            y: Pixels from the top of the viewport
            within: Text of the row, card or group that holds the element
            tab: The tab to use instead of the current one
            budget: The most tokens that the answer may cost (default 3000)
            timeout: The seconds that the call may take (default 30)
        """
        arguments = {
            "ref": ref,
            "target": target,
            "css": css,
            "x": x,
            "y": y,
            "within": within,
            "tab": tab,
            "budget": budget,
            "timeout": timeout,
        }
        return types.ActResult(await self._call("right_click", arguments, [element]))

    async def hover(
        self,
        element: str | int = _LEFT_OUT,
        /,
        *,
        ref: int | None = None,
        target: str | None = None,
        css: str | None = None,
        x: float | None = None,
        y: float | None = None,
        within: str | None = None,
        tab: str | None = None,
        budget: int | None = None,
        timeout: float | None = None,
    ) -> types.ActResult:
        """Rest the pointer on an element. It takes ELEMENT. ELEMENT is visible text, or a ref as 12 or "@12".

        Args:
            ref: The element's number in the map
            target: The element's visible text or label
            css: A CSS selector for the element
            x: Pixels from the left of the viewport
            y: Pixels from the top of the viewport
            within: Text of the row, card or group that holds the element
            tab: The tab to use instead of the current one
            budget: The most tokens that the answer may cost (default 3000)
            timeout: The seconds that the call may take (default 30)
        """
        arguments = {
            "ref": ref,
            "target": target,
            "css": css,
            "x": x,
            "y": y,
            "within": within,
            "tab": tab,
            "budget": budget,
            "timeout": timeout,
        }
        return types.ActResult(await self._call("hover", arguments, [element]))

    async def check(
        self,
        element: str | int = _LEFT_OUT,
        /,
        *,
        ref: int | None = None,
        target: str | None = None,
        css: str | None = None,
        x: float | None = None,
        y: float | None = None,
        within: str | None = None,
        tab: str | None = None,
        budget: int | None = None,
        timeout: float | None = None,
    ) -> types.ActResult:
        """Turn a checkbox, radio or switch on. It takes ELEMENT. ELEMENT is visible text, or a ref as 12 or "@12".

        Args:
            ref: The element's number in the map
            target: The element's visible text or label
            css: A CSS selector for the element
            x: Pixels from the left of the viewport
            y: Pixels from the top of the viewport
            within: Text of the row, card or group that holds the element
            tab: The tab to use instead of the current one
            budget: The most tokens that the answer may cost (default 3000)
            timeout: The seconds that the call may take (default 30)
        """
        arguments = {
            "ref": ref,
            "target": target,
            "css": css,
            "x": x,
            "y": y,
            "within": within,
            "tab": tab,
            "budget": budget,
            "timeout": timeout,
        }
        return types.ActResult(await self._call("check", arguments, [element]))

    async def uncheck(
        self,
        element: str | int = _LEFT_OUT,
        /,
        *,
        ref: int | None = None,
        target: str | None = None,
        css: str | None = None,
        x: float | None = None,
        y: float | None = None,
        within: str | None = None,
        tab: str | None = None,
        budget: int | None = None,
        timeout: float | None = None,
    ) -> types.ActResult:
        """Turn a checkbox or switch off. It takes ELEMENT. ELEMENT is visible text, or a ref as 12 or "@12".

        Args:
            ref: The element's number in the map
            target: The element's visible text or label
            css: A CSS selector for the element
            x: Pixels from the left of the viewport
            y: Pixels from the top of the viewport
            within: Text of the row, card or group that holds the element
            tab: The tab to use instead of the current one
            budget: The most tokens that the answer may cost (default 3000)
            timeout: The seconds that the call may take (default 30)
        """
        arguments = {
            "ref": ref,
            "target": target,
            "css": css,
            "x": x,
            "y": y,
            "within": within,
            "tab": tab,
            "budget": budget,
            "timeout": timeout,
        }
        return types.ActResult(await self._call("uncheck", arguments, [element]))

    async def type(
        self,
        element_or_value: str | int = _LEFT_OUT,
        value_: str | float = _LEFT_OUT,
        /,
        *,
        ref: int | None = None,
        target: str | None = None,
        css: str | None = None,
        x: float | None = None,
        y: float | None = None,
        within: str | None = None,
        value: str | None = None,
        append: bool | None = None,
        tab: str | None = None,
        budget: int | None = None,
        timeout: float | None = None,
    ) -> types.ActResult:
        """Replace a field's text, add to it, or type at the caret. It takes [ELEMENT], VALUE. ELEMENT is visible text,
        or a ref as 12 or "@12".

        Args:
            ref: The element's number in the map
            target: The element's visible text or label
            css: A CSS selector for the element
            x: Pixels from the left of the viewport
            y: Pixels from the top of the viewport
            within: Text of the row, card or group that holds the element
            value: The URL, text, option, key, direction, path, answer or script
            append: Add to the end of the text
            tab: The tab to use instead of the current one
            budget: The most tokens that the answer may cost (default 3000)
            timeout: The seconds that the call may take (default 30)
        """
        arguments = {
            "ref": ref,
            "target": target,
            "css": css,
            "x": x,
            "y": y,
            "within": within,
            "value": value,
            "append": append,
            "tab": tab,
            "budget": budget,
            "timeout": timeout,
        }
        return types.ActResult(await self._call("type", arguments, [element_or_value, value_]))

    async def select_text(
        self,
        element_or_value: str | int = _LEFT_OUT,
        value_: str | float = _LEFT_OUT,
        /,
        *,
        ref: int | None = None,
        target: str | None = None,
        css: str | None = None,
        x: float | None = None,
        y: float | None = None,
        within: str | None = None,
        value: str | None = None,
        text: str | None = None,
        tab: str | None = None,
        budget: int | None = None,
        timeout: float | None = None,
    ) -> types.ActResult:
        """Select a phrase. It takes [ELEMENT], VALUE. ELEMENT is visible text, or a ref as 12 or "@12".

        Args:
            ref: The element's number in the map
            target: The element's visible text or label
            css: A CSS selector for the element
            x: Pixels from the left of the viewport
            y: Pixels from the top of the viewport
            within: Text of the row, card or group that holds the element
            value: The URL, text, option, key, direction, path, answer or script
            text: The answer to a prompt, or the passage around a phrase to select
            tab: The tab to use instead of the current one
            budget: The most tokens that the answer may cost (default 3000)
            timeout: The seconds that the call may take (default 30)
        """
        arguments = {
            "ref": ref,
            "target": target,
            "css": css,
            "x": x,
            "y": y,
            "within": within,
            "value": value,
            "text": text,
            "tab": tab,
            "budget": budget,
            "timeout": timeout,
        }
        return types.ActResult(await self._call("select_text", arguments, [element_or_value, value_]))

    async def select(
        self,
        element: str | int = _LEFT_OUT,
        /,
        *options: str | float,
        ref: int | None = None,
        target: str | None = None,
        css: str | None = None,
        x: float | None = None,
        y: float | None = None,
        within: str | None = None,
        value: str | None = None,
        values: Sequence[str] | None = None,
        tab: str | None = None,
        budget: int | None = None,
        timeout: float | None = None,
    ) -> types.ActResult:
        """Choose from a list or dropdown. It takes ELEMENT, OPTION... ELEMENT is visible text, or a ref as 12 or "@12".

        Args:
            ref: The element's number in the map
            target: The element's visible text or label
            css: A CSS selector for the element
            x: Pixels from the left of the viewport
            y: Pixels from the top of the viewport
            within: Text of the row, card or group that holds the element
            value: The URL, text, option, key, direction, path, answer or script
            values: Several options or paths
            tab: The tab to use instead of the current one
            budget: The most tokens that the answer may cost (default 3000)
            timeout: The seconds that the call may take (default 30)
        """
        arguments = {
            "ref": ref,
            "target": target,
            "css": css,
            "x": x,
            "y": y,
            "within": within,
            "value": value,
            "values": values,
            "tab": tab,
            "budget": budget,
            "timeout": timeout,
        }
        return types.ActResult(await self._call("select", arguments, [element, *options]))

    async def unselect(
        self,
        element: str | int = _LEFT_OUT,
        /,
        *options: str | float,
        ref: int | None = None,
        target: str | None = None,
        css: str | None = None,
        x: float | None = None,
        y: float | None = None,
        within: str | None = None,
        value: str | None = None,
        values: Sequence[str] | None = None,
        tab: str | None = None,
        budget: int | None = None,
        timeout: float | None = None,
    ) -> types.ActResult:
        """Take options out of a multiple choice. It takes ELEMENT, OPTION... ELEMENT is visible text, or a ref as 12 or
        "@12".

        Args:
            ref: The element's number in the map
            target: The element's visible text or label
            css: A CSS selector for the element
            x: Pixels from the left of the viewport
            y: Pixels from the top of the viewport
            within: Text of the row, card or group that holds the element
            value: The URL, text, option, key, direction, path, answer or script
            values: Several options or paths
            tab: The tab to use instead of the current one
            budget: The most tokens that the answer may cost (default 3000)
            timeout: The seconds that the call may take (default 30)
        """
        arguments = {
            "ref": ref,
            "target": target,
            "css": css,
            "x": x,
            "y": y,
            "within": within,
            "value": value,
            "values": values,
            "tab": tab,
            "budget": budget,
            "timeout": timeout,
        }
        return types.ActResult(await self._call("unselect", arguments, [element, *options]))

    async def press(
        self,
        element_or_key: str | int = _LEFT_OUT,
        key: str | float = _LEFT_OUT,
        /,
        *,
        ref: int | None = None,
        target: str | None = None,
        css: str | None = None,
        x: float | None = None,
        y: float | None = None,
        within: str | None = None,
        value: str | None = None,
        tab: str | None = None,
        budget: int | None = None,
        timeout: float | None = None,
    ) -> types.ActResult:
        """Press a key or chord. It takes [ELEMENT], KEY. ELEMENT is visible text, or a ref as 12 or "@12".

        Args:
            ref: The element's number in the map
            target: The element's visible text or label
            css: A CSS selector for the element
            x: Pixels from the left of the viewport
            y: Pixels from the top of the viewport
            within: Text of the row, card or group that holds the element
            value: The URL, text, option, key, direction, path, answer or script
            tab: The tab to use instead of the current one
            budget: The most tokens that the answer may cost (default 3000)
            timeout: The seconds that the call may take (default 30)
        """
        arguments = {
            "ref": ref,
            "target": target,
            "css": css,
            "x": x,
            "y": y,
            "within": within,
            "value": value,
            "tab": tab,
            "budget": budget,
            "timeout": timeout,
        }
        return types.ActResult(await self._call("press", arguments, [element_or_key, key]))

    async def scroll(
        self,
        element_or_direction: str | int = _LEFT_OUT,
        direction: str | float = _LEFT_OUT,
        /,
        *,
        ref: int | None = None,
        target: str | None = None,
        css: str | None = None,
        x: float | None = None,
        y: float | None = None,
        within: str | None = None,
        value: str | None = None,
        tab: str | None = None,
        budget: int | None = None,
        timeout: float | None = None,
    ) -> types.ActResult:
        """Scroll a pane, or bring an element into view. It takes [ELEMENT], [DIRECTION]. ELEMENT is visible text, or a
        ref as 12 or "@12".

        Args:
            ref: The element's number in the map
            target: The element's visible text or label
            css: A CSS selector for the element
            x: Pixels from the left of the viewport
            y: Pixels from the top of the viewport
            within: Text of the row, card or group that holds the element
            value: The URL, text, option, key, direction, path, answer or script
            tab: The tab to use instead of the current one
            budget: The most tokens that the answer may cost (default 3000)
            timeout: The seconds that the call may take (default 30)
        """
        arguments = {
            "ref": ref,
            "target": target,
            "css": css,
            "x": x,
            "y": y,
            "within": within,
            "value": value,
            "tab": tab,
            "budget": budget,
            "timeout": timeout,
        }
        return types.ActResult(await self._call("scroll", arguments, [element_or_direction, direction]))

    async def drag(
        self,
        element: str | int = _LEFT_OUT,
        to_: str | int = _LEFT_OUT,
        /,
        *,
        ref: int | None = None,
        target: str | None = None,
        css: str | None = None,
        x: float | None = None,
        y: float | None = None,
        within: str | None = None,
        to: str | None = None,
        position: str | None = None,
        tab: str | None = None,
        budget: int | None = None,
        timeout: float | None = None,
    ) -> types.ActResult:
        """Drag an element to a ref, a text or x,y. It takes ELEMENT, TO. ELEMENT is visible text, or a ref as 12 or
        "@12".

        Args:
            ref: The element's number in the map
            target: The element's visible text or label
            css: A CSS selector for the element
            x: Pixels from the left of the viewport
            y: Pixels from the top of the viewport
            within: Text of the row, card or group that holds the element
            to: Where a drag ends: @ref, visible text or x,y
            position: Where to drop: before, after or into
            tab: The tab to use instead of the current one
            budget: The most tokens that the answer may cost (default 3000)
            timeout: The seconds that the call may take (default 30)
        """
        arguments = {
            "ref": ref,
            "target": target,
            "css": css,
            "x": x,
            "y": y,
            "within": within,
            "to": to,
            "position": position,
            "tab": tab,
            "budget": budget,
            "timeout": timeout,
        }
        return types.ActResult(await self._call("drag", arguments, [element, to_]))

    async def upload(
        self,
        element: str | int = _LEFT_OUT,
        /,
        *paths: str | PathLike[str],
        ref: int | None = None,
        target: str | None = None,
        css: str | None = None,
        x: float | None = None,
        y: float | None = None,
        within: str | None = None,
        value: str | None = None,
        values: Sequence[str] | None = None,
        tab: str | None = None,
        budget: int | None = None,
        timeout: float | None = None,
    ) -> types.ActResult:
        """Give files to a field or its button. It takes ELEMENT, PATH... ELEMENT is visible text, or a ref as 12 or
        "@12".

        Args:
            ref: The element's number in the map
            target: The element's visible text or label
            css: A CSS selector for the element
            x: Pixels from the left of the viewport
            y: Pixels from the top of the viewport
            within: Text of the row, card or group that holds the element
            value: The URL, text, option, key, direction, path, answer or script
            values: Several options or paths
            tab: The tab to use instead of the current one
            budget: The most tokens that the answer may cost (default 3000)
            timeout: The seconds that the call may take (default 30)
        """
        arguments = {
            "ref": ref,
            "target": target,
            "css": css,
            "x": x,
            "y": y,
            "within": within,
            "value": value,
            "values": values,
            "tab": tab,
            "budget": budget,
            "timeout": timeout,
        }
        return types.ActResult(await self._call("upload", arguments, [element, *paths]))

    async def dialog(
        self,
        answer: str | float = _LEFT_OUT,
        text_: str | float = _LEFT_OUT,
        /,
        *,
        value: str | None = None,
        text: str | None = None,
        tab: str | None = None,
        budget: int | None = None,
        timeout: float | None = None,
    ) -> types.ActResult:
        """Accept or dismiss the page's question. It takes ANSWER, [TEXT].

        Args:
            value: The URL, text, option, key, direction, path, answer or script
            text: The answer to a prompt, or the passage around a phrase to select
            tab: The tab to use instead of the current one
            budget: The most tokens that the answer may cost (default 3000)
            timeout: The seconds that the call may take (default 30)
        """
        arguments = {
            "value": value,
            "text": text,
            "tab": tab,
            "budget": budget,
            "timeout": timeout,
        }
        return types.ActResult(await self._call("dialog", arguments, [answer, text_]))

    async def wait(
        self,
        element_or_value: str | int = _LEFT_OUT,
        value_: str | float = _LEFT_OUT,
        /,
        *,
        ref: int | None = None,
        target: str | None = None,
        css: str | None = None,
        x: float | None = None,
        y: float | None = None,
        within: str | None = None,
        value: str | None = None,
        url: str | None = None,
        gone: bool | None = None,
        tab: str | None = None,
        budget: int | None = None,
        timeout: float | None = None,
    ) -> types.ActResult:
        """Wait for text, an element or an address. It takes [ELEMENT], [VALUE]. ELEMENT is visible text, or a ref as 12
        or "@12".

        Args:
            ref: The element's number in the map
            target: The element's visible text or label
            css: A CSS selector for the element
            x: Pixels from the left of the viewport
            y: Pixels from the top of the viewport
            within: Text of the row, card or group that holds the element
            value: The URL, text, option, key, direction, path, answer or script
            url: A part of the address to wait for
            gone: Wait for it to go
            tab: The tab to use instead of the current one
            budget: The most tokens that the answer may cost (default 3000)
            timeout: The seconds to wait
        """
        arguments = {
            "ref": ref,
            "target": target,
            "css": css,
            "x": x,
            "y": y,
            "within": within,
            "value": value,
            "url": url,
            "gone": gone,
            "tab": tab,
            "budget": budget,
            "timeout": timeout,
        }
        return types.ActResult(await self._call("wait", arguments, [element_or_value, value_]))

    async def expect(
        self,
        element_or_value: str | int = _LEFT_OUT,
        value_: str | float = _LEFT_OUT,
        /,
        *,
        ref: int | None = None,
        target: str | None = None,
        css: str | None = None,
        x: float | None = None,
        y: float | None = None,
        within: str | None = None,
        value: str | None = None,
        url: str | None = None,
        gone: bool | None = None,
        count: int | None = None,
        state: str | None = None,
        no_errors: bool | None = None,
        tab: str | None = None,
        budget: int | None = None,
        timeout: float | None = None,
    ) -> types.ActResult:
        """Check text, an element, the address, or that there were no errors. It takes [ELEMENT], [VALUE]. ELEMENT is
        visible text, or a ref as 12 or "@12".

        Args:
            ref: The element's number in the map
            target: The element's visible text or label
            css: A CSS selector for the element
            x: Pixels from the left of the viewport
            y: Pixels from the top of the viewport
            within: Text of the row, card or group that holds the element
            value: The URL, text, option, key, direction, path, answer or script
            url: A part of the address to wait for
            gone: Wait for it to go
            count: How many elements must match
            state: What the element must be: visible, hidden, enabled, disabled, checked, unchecked, selected, expanded
                or collapsed
            no_errors: The page must have had no error and no failed request
            tab: The tab to use instead of the current one
            budget: The most tokens that the answer may cost (default 3000)
            timeout: The seconds to wait
        """
        arguments = {
            "ref": ref,
            "target": target,
            "css": css,
            "x": x,
            "y": y,
            "within": within,
            "value": value,
            "url": url,
            "gone": gone,
            "count": count,
            "state": state,
            "no_errors": no_errors,
            "tab": tab,
            "budget": budget,
            "timeout": timeout,
        }
        return types.ActResult(await self._call("expect", arguments, [element_or_value, value_]))

    async def emulate(
        self,
        value_: str | float = _LEFT_OUT,
        /,
        *,
        value: str | None = None,
        tab: str | None = None,
        budget: int | None = None,
        timeout: float | None = None,
    ) -> types.ActResult:
        """Change the tab's size, device, colour scheme, network or location. It takes VALUE.

        Args:
            value: The URL, text, option, key, direction, path, answer or script
            tab: The tab to use instead of the current one
            budget: The most tokens that the answer may cost (default 3000)
            timeout: The seconds that the call may take (default 30)
        """
        arguments = {
            "value": value,
            "tab": tab,
            "budget": budget,
            "timeout": timeout,
        }
        return types.ActResult(await self._call("emulate", arguments, [value_]))

    async def back(
        self,
        *,
        tab: str | None = None,
        budget: int | None = None,
        timeout: float | None = None,
    ) -> types.ActResult:
        """Go to the previous page.

        Args:
            tab: The tab to use instead of the current one
            budget: The most tokens that the answer may cost (default 3000)
            timeout: The seconds that the call may take (default 30)
        """
        arguments = {
            "tab": tab,
            "budget": budget,
            "timeout": timeout,
        }
        return types.ActResult(await self._call("back", arguments))

    async def forward(
        self,
        *,
        tab: str | None = None,
        budget: int | None = None,
        timeout: float | None = None,
    ) -> types.ActResult:
        """Go to the next page.

        Args:
            tab: The tab to use instead of the current one
            budget: The most tokens that the answer may cost (default 3000)
            timeout: The seconds that the call may take (default 30)
        """
        arguments = {
            "tab": tab,
            "budget": budget,
            "timeout": timeout,
        }
        return types.ActResult(await self._call("forward", arguments))

    async def reload(
        self,
        *,
        tab: str | None = None,
        budget: int | None = None,
        timeout: float | None = None,
    ) -> types.ActResult:
        """Load the page again.

        Args:
            tab: The tab to use instead of the current one
            budget: The most tokens that the answer may cost (default 3000)
            timeout: The seconds that the call may take (default 30)
        """
        arguments = {
            "tab": tab,
            "budget": budget,
            "timeout": timeout,
        }
        return types.ActResult(await self._call("reload", arguments))

    async def pdf(
        self,
        path: str | PathLike[str] = _LEFT_OUT,
        /,
        *,
        value: str | None = None,
        tab: str | None = None,
        budget: int | None = None,
        timeout: float | None = None,
    ) -> types.ActResult:
        """Print the page to a file. It takes PATH.

        Args:
            value: The URL, text, option, key, direction, path, answer or script
            tab: The tab to use instead of the current one
            budget: The most tokens that the answer may cost (default 3000)
            timeout: The seconds that the call may take (default 30)
        """
        arguments = {
            "value": value,
            "tab": tab,
            "budget": budget,
            "timeout": timeout,
        }
        return types.ActResult(await self._call("pdf", arguments, [path]))

    async def eval(
        self,
        element_or_script: str | int = _LEFT_OUT,
        script: str | float = _LEFT_OUT,
        /,
        *,
        ref: int | None = None,
        target: str | None = None,
        css: str | None = None,
        x: float | None = None,
        y: float | None = None,
        within: str | None = None,
        value: str | None = None,
        tab: str | None = None,
        budget: int | None = None,
        timeout: float | None = None,
    ) -> types.ActResult:
        """Run JavaScript and print its result. It takes [ELEMENT], SCRIPT. ELEMENT is visible text, or a ref as 12 or
        "@12".

        Args:
            ref: The element's number in the map
            target: The element's visible text or label
            css: A CSS selector for the element
            x: Pixels from the left of the viewport
            y: Pixels from the top of the viewport
            within: Text of the row, card or group that holds the element
            value: The URL, text, option, key, direction, path, answer or script
            tab: The tab to use instead of the current one
            budget: The most tokens that the answer may cost (default 3000)
            timeout: The seconds that the call may take (default 30)
        """
        arguments = {
            "ref": ref,
            "target": target,
            "css": css,
            "x": x,
            "y": y,
            "within": within,
            "value": value,
            "tab": tab,
            "budget": budget,
            "timeout": timeout,
        }
        return types.ActResult(await self._call("eval", arguments, [element_or_script, script]))

    async def view_url(self) -> str:
        """Give a link at which you can watch the browser and take over."""
        return await self._call("view_url", {})

    async def share(
        self,
        *,
        writable: bool | None = None,
        ttl: float | None = None,
    ) -> types.Link:
        """Make a link at which somebody else can watch. It is read-only and lasts an hour.

        Args:
            writable: Let the link's holder drive the browser
            ttl: The seconds that the link lasts (default 3600)
        """
        arguments = {
            "writable": writable,
            "ttl": ttl,
        }
        return types.Link(await self._call("share", arguments))

    async def revoke(self) -> None:
        """End the links that were shared."""
        await self._call("revoke", {})

    async def kill(self) -> None:
        """End a named session, which closing leaves running."""
        await self._call("kill", {})

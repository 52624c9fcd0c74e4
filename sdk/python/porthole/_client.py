"""The two clients. Their options and methods are generated, in _methods."""

from __future__ import annotations

import asyncio
import weakref
from collections.abc import Sequence
from concurrent.futures import Future
from typing import Any

from ._connection import Connection
from ._methods import AsyncMethods, Methods, Options


class _Connected(Options):
    def _start(self, options: dict[str, Any]) -> None:
        self._connection = Connection()
        # For a client that is dropped, or still open when the script ends.
        weakref.finalize(self, self._connection.end)
        self._started = self._send("start", options)

    def _send(self, call: str, given: dict[str, Any], words: Sequence[object] = ()) -> Future[Any]:
        """Begin a call, without the arguments that are None and the words that were left out."""
        arguments = {name: value for name, value in given.items() if value is not None}
        return self._connection.send(call, arguments, [word for word in words if word is not ...])


class Porthole(_Connected, Methods):
    """A browser with its tabs, cookies and refs.

    It is the script's own, and ends with it, unless session or server names another. A step's method raises
    PortholeError if the step fails; act does not. Threads may share it: calls on different tabs run at once.
    """

    def _start(self, options: dict[str, Any]) -> None:
        super()._start(options)
        try:
            self._started.result()
        except BaseException:
            self._connection.end()
            raise

    def _call(self, call: str, arguments: dict[str, Any], words: Sequence[object] = ()) -> Any:
        future = self._send(call, arguments, words)
        try:
            return future.result()
        finally:
            future.cancel()  # For a wait that Ctrl+C has ended.

    def close(self) -> None:
        """End the script's own browser. A named session goes on."""
        self._connection.close()

    def __enter__(self) -> Porthole:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class AsyncPorthole(_Connected, AsyncMethods):
    """Porthole for asyncio. To cancel a task stops its call.

    An option that is refused is raised by `async with`, or else by each call.
    """

    async def _call(self, call: str, arguments: dict[str, Any], words: Sequence[object] = ()) -> Any:
        return await asyncio.wrap_future(self._send(call, arguments, words))

    async def close(self) -> None:
        """End the script's own browser. A named session goes on."""
        await asyncio.to_thread(self._connection.close)

    async def __aenter__(self) -> AsyncPorthole:
        try:
            await asyncio.wrap_future(self._started)
        except BaseException:
            await asyncio.to_thread(self._connection.end)
            raise
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

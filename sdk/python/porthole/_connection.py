"""A `porthole pipe` process, and the calls that wait for its answers. Go's package pipe describes the messages."""

import itertools
import json
import os
import subprocess
import sys
import threading
from collections.abc import Mapping, Sequence
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from typing import IO, Any, cast

from ._binary import find_binary
from ._error import PortholeError

# The seconds in which the process must close its browser and save its profile, before it is killed.
_END_TIME = 30

_CLOSED = {"code": "bad_request", "message": "this Porthole is closed", "hint": "Make another."}
_FORKED = {"code": "bad_request", "message": "this Porthole is the parent process's", "hint": "Make one in this one."}
_GONE = {
    "code": "browser_gone",
    "message": "porthole's process has ended",
    "hint": "Make another Porthole. A step that was under way may have been done.",
}


class Connection:
    """Safe for threads. It belongs to no event loop, so the sync and the async client can share it."""

    def __init__(self) -> None:
        # In a group of its own, so that Ctrl+C at a prompt stops one call and not the browser.
        flags = subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.CREATE_NO_WINDOW if sys.platform == "win32" else 0
        self._process = subprocess.Popen(
            [find_binary(), "pipe", "--json"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            bufsize=0,
            start_new_session=True,
            creationflags=flags,
        )
        self._input = cast(IO[bytes], self._process.stdin)
        self._owner = os.getpid()
        self._ids = itertools.count(1)
        self._waiting: dict[int, Future[Any]] = {}
        self._writing = threading.Lock()
        # Why no more calls are taken, and the error with which the process ended.
        self._refusal: dict[str, Any] | None = None
        self._last_error: dict[str, Any] | None = None
        self._reader = threading.Thread(target=self._read, name="porthole", daemon=True)
        self._reader.start()

    def send(self, call: str, arguments: Mapping[str, object], words: Sequence[object] = ()) -> Future[Any]:
        """Begin a call. To cancel the future stops it."""
        if os.getpid() != self._owner:
            raise PortholeError(_FORKED)
        number = next(self._ids)
        line = _line({"id": number, "call": call, "arguments": arguments, "words": words, "folder": _folder()})
        future = self._waiting[number] = Future[Any]()
        future.add_done_callback(lambda _: future.cancelled() and self._write(_line({"id": number, "call": "cancel"})))
        if self._refusal:
            self._settle({"id": number, "error": self._refusal})
        else:
            self._write(line)
        return future

    def end(self) -> None:
        """End the process, and wait until it has."""
        if os.getpid() != self._owner:
            return
        self._refusal = _CLOSED
        # Said outright, since a forked child may hold the input open.
        self._write(_line({"call": "close"}))
        with self._writing:
            self._input.close()
        try:
            self._process.wait(_END_TIME)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()

    def close(self) -> None:
        """End the process, and raise what went wrong in that, such as a profile that could not be saved."""
        was_running = self._refusal is None and os.getpid() == self._owner
        self.end()
        if was_running:
            self._reader.join()
            if self._last_error:
                raise PortholeError(self._last_error)

    def _write(self, line: bytes) -> None:
        # The reader tells the calls of a process that has ended.
        with self._writing, suppress(OSError, ValueError):
            rest = memoryview(line)
            while rest:
                rest = rest[self._input.write(rest) :]

    def _read(self) -> None:
        output = cast(IO[bytes], self._process.stdout)
        with output, open(output.fileno(), "rb", closefd=False) as lines, suppress(ValueError):
            for answer in map(json.loads, lines):
                if "id" in answer:
                    self._settle(answer)
                else:
                    self._last_error = answer["error"]
        self._refusal = self._refusal or self._last_error or _GONE
        for number in list(self._waiting):
            self._settle({"id": number, "error": self._refusal})

    def _settle(self, answer: dict[str, Any]) -> None:
        with suppress(KeyError, InvalidStateError):  # It was answered already, or canceled.
            future = self._waiting.pop(answer["id"])
            if "error" in answer:
                future.set_exception(PortholeError(answer["error"], answer.get("result")))
            else:
                future.set_result(answer.get("result"))


def _folder() -> str:
    try:
        return os.getcwd()
    except OSError:
        return ""


def _line(message: Mapping[str, object]) -> bytes:
    return json.dumps(message, default=_plain, allow_nan=False).encode() + b"\n"


def _plain(value: Any) -> object:
    if isinstance(value, os.PathLike):
        return os.fspath(cast(os.PathLike[str], value))
    if isinstance(value, Mapping):
        return dict(cast(Mapping[str, object], value))
    raise TypeError(f"porthole takes no argument of type {type(value).__name__}")

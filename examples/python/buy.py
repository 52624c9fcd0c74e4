"""Buys the example shop's lightest shoe through `porthole serve`, with the standard library alone."""

import json
import os
import sys
import urllib.error
import urllib.request
import uuid
from typing import Any, Literal


class PortholeError(Exception):
    """A refused call or a failed step. Branch on its code."""

    def __init__(self, error: dict[str, Any]) -> None:
        super().__init__(f"{error['code']}: {error['message']}. {error['hint']}")
        self.code: str = error["code"]


class Session:
    """A browser context on the server, with its own tabs and cookies."""

    def __init__(self, server: str, key: str | None) -> None:
        self.server = server.rstrip("/")
        self.name = uuid.uuid4().hex
        self.headers = {"Content-Type": "application/json"}
        if key:
            self.headers["Authorization"] = f"Bearer {key}"

    def call(self, operation: str, **arguments: object) -> Any:
        body = json.dumps({"session": self.name, **arguments}).encode()
        result = json.loads(self._send("POST", operation, body))
        # An act whose step failed is a result, since the steps before it did happen.
        for step in result.get("steps", []):
            if step.get("error"):
                raise PortholeError(step["error"])
        return result

    def close(self) -> None:
        try:
            self._send("DELETE", f"sessions/{self.name}")
        except PortholeError as error:
            if error.code != "session_not_found":
                raise

    def _send(self, method: Literal["POST", "DELETE"], route: str, body: bytes | None = None) -> bytes:
        request = urllib.request.Request(f"{self.server}/v1/{route}", body, self.headers, method=method)
        try:
            with urllib.request.urlopen(request, timeout=120) as response:
                return response.read()
        except urllib.error.HTTPError as refusal:
            raise PortholeError(json.load(refusal)["error"]) from None


def main(server: str, shop: str) -> None:
    session = Session(server, os.environ.get("API_KEY"))
    try:
        print(session.call("map", url=shop)["text"])
        shoes = session.call("extract", kind="tables", format="records")["records"]
        lightest = min(shoes, key=lambda shoe: shoe["Weight (g)"])
        steps = [{"do": "check", "target": str(lightest["Size"])}, {"do": "click", "target": "Add to cart"}]
        print(session.call("act", steps=steps)["changes"])
    finally:
        session.close()


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit("usage: buy.py SERVER_URL SHOP_URL")
    try:
        main(sys.argv[1], sys.argv[2])
    except (PortholeError, urllib.error.URLError) as failure:
        sys.exit(str(failure))

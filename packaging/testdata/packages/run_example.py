"""Runs an example from the manual, between what it takes for granted and a check of what it gave."""

import ast
import asyncio
import json
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace
from typing import Any


class MCPClient:
    """Stands in for browser-use's: it starts the server, and takes the names of its tools."""

    def __init__(self, server_name: str, command: str, args: list[str]) -> None:
        self.line = [command, *args]

    async def register_to_tools(self, tools: list[str]) -> None:
        hello = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}}
        with subprocess.Popen(self.line, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as server:
            assert server.stdin and server.stdout
            result: Any = None
            for method, params in [("initialize", hello), ("tools/list", {})]:
                request = {"jsonrpc": "2.0", "id": method, "method": method, "params": params}
                print(json.dumps(request), file=server.stdin, flush=True)
                result = json.loads(server.stdout.readline())["result"]
            tools += [tool["name"] for tool in result["tools"]]


modules: dict[str, Any] = sys.modules
modules["browser_use"] = SimpleNamespace(Agent=SimpleNamespace, Tools=list)
modules["browser_use.mcp.client"] = SimpleNamespace(MCPClient=MCPClient)

names: dict[str, Any] = {"raw_html": Path("page.html").read_text(), "llm": None}
for part in sys.argv[1:]:
    if waiting := eval(compile(part, "example", "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT), names):
        asyncio.run(waiting)

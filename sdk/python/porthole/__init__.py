"""A real browser for an AI agent: small maps of pages, and steps that say what changed.

The types of the results are in porthole.types.
"""

from ._binary import find_binary
from ._client import AsyncPorthole, Porthole
from ._error import PortholeError
from .types import Step

__all__ = ["AsyncPorthole", "Porthole", "PortholeError", "Step", "find_binary"]

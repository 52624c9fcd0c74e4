"""Gives the keys of a result's JSON as typed attributes."""

import base64
import functools
import json
from types import UnionType
from typing import Any, get_args, get_origin, get_type_hints


class Record:
    """A result, or a part of one. What its JSON leaves out is None where the type allows that, and else empty."""

    def __init__(self, data: dict[str, Any]) -> None:
        self._data = data
        for name, kind in _attributes(type(self)).items():
            # An attribute that would be a keyword ends in an underscore.
            setattr(self, name, _read(kind, data.get(name.removesuffix("_"))))

    def to_dict(self) -> dict[str, Any]:
        """Return the keys that the command prints with --json."""
        return self._data

    def to_json(self) -> str:
        """Return those keys as JSON."""
        return json.dumps(self._data, ensure_ascii=False)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Record) and type(other) is type(self) and other._data == self._data

    def __repr__(self) -> str:
        shown = [name for name in _attributes(type(self)) if name.removesuffix("_") in self._data]
        return f"{type(self).__name__}({', '.join(f'{name}={getattr(self, name)!r}' for name in shown)})"


@functools.cache
def _attributes(record: type) -> dict[str, Any]:
    return get_type_hints(record)


def _read(kind: Any, value: Any) -> Any:
    origin, inner = get_origin(kind), get_args(kind)
    if kind is Any:
        return value
    if origin is UnionType:
        return None if value is None else _read(inner[0], value)
    if value is None:
        return kind({}) if origin is None and issubclass(kind, Record) else kind()
    if origin is list:
        return [_read(inner[0], item) for item in value]
    if origin is dict:
        return {key: _read(inner[1], item) for key, item in value.items()}
    if kind is bytes:
        return base64.b64decode(value)
    return kind(value) if issubclass(kind, Record) else value

"""Prints the public names of the Python package, one fact on each line."""

import inspect
from typing import Any

import porthole
import porthole.types


def describe(path: str, function: Any) -> None:
    print(path, "async def" if inspect.iscoroutinefunction(function) else "def")
    for place, parameter in enumerate(inspect.signature(function).parameters.values()):
        if parameter.name == "self":
            continue
        if parameter.kind in (parameter.POSITIONAL_ONLY, parameter.VAR_POSITIONAL):
            print(f"{path} word {place}")
            continue
        print(f"{path}.{parameter.name} argument")
        if parameter.kind is parameter.POSITIONAL_OR_KEYWORD:
            print(f"{path}.{parameter.name} has place {place}")
        if parameter.default is parameter.empty:
            print(f"{path}.{parameter.name} is required")


exported = {name: getattr(porthole, name) for name in porthole.__all__}
for name, value in vars(porthole.types).items():
    if getattr(value, "__module__", "") == porthole.types.__name__ and not name.startswith("_"):
        exported[f"types.{name}"] = value

for name, value in exported.items():
    print(name, "is there")
    for attribute in inspect.get_annotations(value) if inspect.isclass(value) else []:
        print(f"{name}.{attribute} attribute")

for method, function in inspect.getmembers(porthole.Porthole, inspect.isfunction):
    if method == "__init__" or not method.startswith("_"):
        describe(f"Porthole.{method}", function)
        # Its arguments are generated with those of the sync method.
        if hasattr(porthole.AsyncPorthole, method):
            print(f"AsyncPorthole.{method} is there")
for method in ("to_dict", "to_json"):
    describe(f"types.MapResult.{method}", getattr(porthole.types.MapResult, method))

"""What the pickles of all the jobs share: a version, and the attributes that users added.

A container's state is `save(self, data=self.to_bytes(), ...)`, where the rest are Python's own
objects. States of version 1 had no such bytes, and `_version1` reads those.
"""

import copyreg
from collections.abc import Mapping
from typing import Any

from ._attributes import new_field

VERSION = 2


def _user_slots(cls: type) -> list[str]:
    ours = [base for base in cls.__mro__ if base.__module__.partition(".")[0] == "collide"]
    our_slots = {name for base in ours for name in vars(base).get("__slots__", ())}
    return [name for name in copyreg._slotnames(cls) if name not in our_slots]  # type: ignore[attr-defined]


def save(item: object, **data: Any) -> dict[str, Any]:
    """The state for `__getstate__`. The library's own attributes must be in `__slots__`."""
    slots = {name: getattr(item, name) for name in _user_slots(type(item)) if hasattr(item, name)}
    return {"version": VERSION, "attributes": getattr(item, "__dict__", {}) | slots, **data}


def reduce(item: Any) -> tuple[Any, ...]:
    """For `__reduce__ = reduce`: under every protocol, a bare object gets its state afterwards."""
    return copyreg.__newobj__, (type(item),), item.__getstate__()  # type: ignore[attr-defined]


def check_version(cls: type, state: Mapping[str, Any]) -> None:
    if not 1 <= state["version"] <= VERSION:
        raise ValueError(
            f"this {cls.__name__} was saved in format version {state['version']}, but this "
            f"release of collide reads up to version {VERSION}: upgrade collide"
        )


def restore(item: object, state: Mapping[str, Any]) -> None:
    """Checks the version of a state from `save`, and gives the user's attributes back."""
    check_version(type(item), state)
    slots = _user_slots(type(item))
    for name, value in state["attributes"].items():
        if name in slots:
            object.__setattr__(item, name, value)
        elif state["version"] == 1 and isinstance(field := getattr(type(item), name, 0), new_field):
            field.keep_as_callers(item, value)
        else:
            vars(item)[name] = value

"""The state of a world. The modules beside this one hold its methods, and `_world` lists them."""

from collections.abc import Callable
from typing import Any, SupportsIndex, TypeAlias

from .. import _c
from .._arguments import constants, pair, whole
from .._svg import Shown
from .._vector import Vector2, VectorLike
from ._mirror import Mirror

Custom: TypeAlias = Callable[[Any, Any, Vector2], str | VectorLike]

BUILT_IN = {
    name: code for name, code in constants("RESPONSE_").items() if code < _c.RESPONSE_RETARGET
}


class Responses:
    """The names that a filter may answer. A custom response's tag is its place among the others."""

    def __init__(self, custom: dict[str, Custom]) -> None:
        tagged = {name: code for code, name in enumerate(custom, _c.RESPONSE_CUSTOM)}
        self.custom, self.codes = custom, BUILT_IN | tagged
        self.names = {code: name for name, code in self.codes.items()}


ONLY_BUILT_IN = Responses({})


class Core(Shown):
    __slots__ = ("__dict__", "__weakref__", "_mirror", "_older_events", "_responses")

    def __init__(
        self, *, up: VectorLike | None = (0, -1), events: bool = False, max_legs: SupportsIndex = 64
    ) -> None:
        options = _c.WorldOptions.defaults()
        options.top_down, options.events = up is None, bool(events)
        if up is not None:
            options.up = pair("up", up)
        options.max_legs = whole("max_legs", max_legs, 0, 2**32 - 1)
        self._wrap(_c.world_new(options))

    @property
    def up(self) -> Vector2 | None:
        """The direction that floors face, or None in a top-down world."""
        options = self._mirror.options
        return None if options.top_down else Vector2(options.up.x, options.up.y)

    def _wrap(self, handle: _c.World) -> None:
        self._mirror, self._responses = Mirror(self, handle), ONLY_BUILT_IN
        # The unread events of a version 1 pickle, which the library never had.
        self._older_events: list[tuple[Any, ...]] = []

    def _present(self, hit: Any) -> Any:
        """A collision in the form that this class of world gives to a custom response."""
        return hit

"""What lets rectangles be in several worlds, and worlds be used by several threads."""

from typing import TYPE_CHECKING, Any, TypeVar

from .._locking import lock as lock
from .._native import new_result

if TYPE_CHECKING:
    from .rectangle import Rectangle

# For every call's lists. They are read before the lock is released.
result = new_result()


class Link:
    """Stands for a world in its rectangles, which must not keep it alive."""

    __slots__ = ("last_batch", "pending")

    def __init__(self) -> None:
        # The rectangles that were written since the world's last call, by their ids.
        self.pending: dict[int, Rectangle] = {}
        self.forget_batch()

    def forget_batch(self) -> None:
        # The movers of the last batch and their ids, while all are still in this world alone.
        self.last_batch: tuple[list[Rectangle], bytes] = [], b""


_M = TypeVar("_M", bound="Member")


class Member:
    """A rectangle or a tile layer: what a world can hold."""

    __slots__ = ("__dict__", "__weakref__", "_ids")
    _ids: dict[Link, int]  # its id in each world that holds it

    def __new__(cls: type[_M], *_arguments: Any, **_options: Any) -> _M:
        member = object.__new__(cls)
        member._ids = {}
        return member

    def _join(self, link: Link, known: int) -> None:
        self._ids[link] = known

    def _leave(self, link: Link) -> None:
        self._ids.pop(link, None)


# The worlds that are in the middle of a move with callbacks, on the thread that holds the lock.
calling: list[Link] = []

"""The results of a batch as arrays."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from .. import _c
from .._locking import lock
from ._mirror import Mirror
from ._tiles import item_of

VECTOR = np.dtype((np.float64, 2))


def records(span: _c.Span, item: np.dtype[Any]) -> NDArray[Any]:
    """A copy of a list. As plain bytes, that is many times as fast as field by field."""
    return span.array(f"V{item.itemsize}").copy().view(item)


def vectors(field: NDArray[Any]) -> NDArray[np.float64]:
    """A column of `collide_vec2`, as n x 2."""
    return np.stack([field["x"], field["y"]], axis=1)


class Obstacles:
    """A column of `collide_item`. Its objects are looked up only if somebody asks for them."""

    def __init__(self, mirror: Mirror, column: NDArray[Any]) -> None:
        self._column = column
        self._owners: dict[int, Any] | list[Any] = mirror.items
        mirror.add_reader(self)

    def find_owners(self) -> list[Any]:
        with lock:
            if isinstance(owners := self._owners, dict):
                self._owners = owners = list(map(owners.get, self._column["id"].tolist()))
            return owners

    def objects(self) -> list[Any]:
        """The body or the tile of each row, or None."""
        cells = (self._column[name].tolist() for name in ("row", "column", "value"))
        return list(map(item_of, self.find_owners(), *cells))

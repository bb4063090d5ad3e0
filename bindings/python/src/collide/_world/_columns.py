"""What batches of moves and of rays share: a row for each, and results as arrays."""

from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .. import _c, _pickling
from .._arguments import numbers, points
from .._attributes import lazy
from .._library import Struct
from .._locking import lock
from ._members import Link, Member, c_items, member
from ._mirror import Mirror
from ._tile import item_of

IgnoredByRow: TypeAlias = Member | Iterable[Member | None] | None
_ITEM = np.dtype(_c.Item)


def one_or_many_points(name: str, value: ArrayLike) -> NDArray[np.float64]:
    """An array of n x 2, or of the shape (2,) for one point that serves every row."""
    array = numbers(name, value)
    return array if array.shape == (2,) else points(name, array)


def for_each_row(array: NDArray[np.float64], count: int) -> NDArray[np.float64]:
    return np.tile(array, (count, 1)) if array.ndim == 1 else array


def point_at_ignored_rows(rows: Struct, link: Link, ignore: IgnoredByRow) -> None:
    """Fills `ignore` with an item for each row. A single one serves them all."""
    if ignore is None:
        return
    given = (
        list(ignore)
        if isinstance(ignore, Iterable) and not isinstance(ignore, Member)
        else [ignore]
    )
    if len(given) not in (0, 1, rows.count):
        raise ValueError(
            f"ignore has {len(given)} items, but must have one item or None for each of the "
            f"{rows.count} rows, or one for all"
        )
    if given:
        rows.point_at("ignore", np.broadcast_to(_item_column(link, given), rows.count).copy())


def _item_column(link: Link, given: list[Any]) -> NDArray[Any]:
    if (ids := link.home_ids(given)) is None:
        checked = [None if each is None else member("each of ignore", each) for each in given]
        return np.frombuffer(bytes(c_items(link, checked)), _ITEM)
    column = np.zeros(len(ids), _ITEM)
    column["id"] = ids
    return column


class Columns:
    """A list of structs that each name an item `other`. A field is unpacked when first read."""

    def __init__(self, mirror: Mirror, span: _c.Span, item: np.dtype[Any]) -> None:
        # Copied as plain bytes, which is many times as fast as field by field.
        self._records = span.array(f"V{item.itemsize}").copy().view(item)
        self._owners: dict[int, Any] | list[Any] = mirror.items
        mirror.add_reader(self)

    @lazy
    def rect(self) -> list[Any]:
        """The body or the tile that was met. For a ray that missed, None."""
        cells = (self._records["other"][name].tolist() for name in ("row", "column", "value"))
        return list(map(item_of, self._find_owners(), *cells))

    @lazy
    def normal(self) -> NDArray[np.float64]:
        """The unit vector that points out of it, n x 2."""
        return self._vectors("normal")

    @lazy
    def point(self) -> NDArray[np.float64]:
        """Where it was met, n x 2. For a ray that missed, the ray's end."""
        return self._vectors("point")

    def __getstate__(self) -> dict[str, Any]:
        names = [name for name in dir(type(self)) if isinstance(getattr(type(self), name), lazy)]
        fields = {name: getattr(self, name) for name in names if hasattr(self, name)}
        return {"version": _pickling.VERSION, "attributes": fields}

    def __setstate__(self, state: Mapping[str, Any]) -> None:
        _pickling.restore(self, state)

    def _find_owners(self) -> list[Any]:
        with lock:
            if isinstance(owners := self._owners, dict):
                self._owners = owners = list(map(owners.get, self._records["other"]["id"].tolist()))
            return owners

    def _vectors(self, name: str) -> NDArray[np.float64]:
        return np.stack([self._records[name]["x"], self._records[name]["y"]], axis=1)

"""2D collision: swept boxes, tabletop areas and proximity."""

from typing import TYPE_CHECKING

from . import _levels, _library, _proximity, _tabletop, _world
from ._levels import *  # noqa: F403
from ._proximity import *  # noqa: F403
from ._tabletop import *  # noqa: F403
from ._vector import Vector2 as Vector2
from ._world import *  # noqa: F403

__version__ = _library.VERSION

# Type checkers cannot read a computed list, and follow the imports above instead.
if not TYPE_CHECKING:
    __all__ = sorted(
        ["Vector2", *_levels.__all__, *_proximity.__all__, *_tabletop.__all__, *_world.__all__]
    )

    # Pickles name a class or a function by its module, so that must be the public one.
    for _name in __all__:
        if callable(_public := globals()[_name]):
            _public.__module__ = __name__

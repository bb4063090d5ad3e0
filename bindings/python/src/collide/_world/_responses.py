"""Responses of one's own, and the calls from the library back into those and into filters."""

import sys
from collections.abc import Callable
from ctypes import c_uint32, c_void_p, cast
from functools import partial
from typing import Any, TypeVar

from .. import _c
from .._arguments import choice, pair, wrong_type
from .._locking import lock
from .._vector import Vector2
from ._core import BUILT_IN, Core, Custom, Responses
from ._members import calling
from ._results import Collision
from ._scratch import Views, reader
from ._tile import item_of

_T = TypeVar("_T")
collision_at, _obstacle_at = Views(_c.Collision), Views(_c.Obstacle)
_read_obstacle = reader(_c.Obstacle, "item.id item.row item.column item.value mover")


def add_response(self: Core, name: str, response: Custom) -> None:
    """Adds a response of your own, or replaces one.

    `response(this, collision, target)` returns a built-in name or a new target. The new leg is
    swept like any other, and what still heads into the face slides.
    """
    if not isinstance(name, str):
        raise wrong_type("name", name, "a string")
    if not name or (name in BUILT_IN and name != "default"):
        raise ValueError(f"name is {name!r}, which has a built-in meaning")
    if not callable(response):
        raise wrong_type("response", response, "a function")
    with lock:
        self._mirror.begin_change()
        self._responses = Responses(self._responses.custom | {name: response})


class Conversation:
    """One call that has a filter function or a custom response.

    Where a solid moves many actors, `mover` is None and the library names each.
    """

    __slots__ = ("_other_hook", "error", "filter", "mover", "world")

    def __init__(self, world: Core, mover: Any, filter: Any) -> None:
        self.world, self.mover, self.filter = world, mover, filter
        self.error: BaseException | None = None

    def hold(self, function: Callable[..., int], *arguments: Any) -> int:
        """Makes the native call and gives its status. A callback's exception is left in `error`."""
        depth, self._other_hook = len(calling), sys.unraisablehook
        try:
            sys.unraisablehook = self._catch
            _conversations.append(self)
            calling.append(self.world._mirror.link)
            status = function(*arguments)
            self._end(depth)  # not in a `finally`, which an interrupt could cut short
            return status
        except BaseException:
            self._end(depth)
            raise

    def change(self, has_callbacks: bool, call: Callable[[], int], record: Callable[[], _T]) -> _T:
        """As `Mirror.change`, but a callback's exception comes out in place of the failure."""
        try:
            native = partial(self.hold, call) if has_callbacks else call
            answer = self.world._mirror.change(native, record)
            if self.error is None:
                return answer
        except (RuntimeError, ValueError):
            if self.error is None:
                raise
        raise self.error

    def _end(self, depth: int) -> None:
        del calling[depth:], _conversations[depth:]
        sys.unraisablehook = self._other_hook

    def _catch(self, lost: Any) -> None:
        """Takes what a callback raises, which ctypes would print and drop.

        No `try` in the callback would do, since Ctrl-C can strike before its first line. The
        library cancels the call, because the callback has not answered.
        """
        if lost.exc_traceback and lost.exc_traceback.tb_frame.f_code in _CALLBACK_CODE:
            self.error = lost.exc_value
        else:
            self._other_hook(lost)


_conversations: list[Conversation] = []


def _ask_filter(_context: None, obstacle: int, out: int) -> int:
    talk = _conversations[-1]
    known, row, column, value, actor = _read_obstacle(_obstacle_at[obstacle])
    items, codes = talk.world._mirror.items, talk.world._responses.codes
    mover = items[actor] if talk.mover is None else talk.mover
    answer = talk.filter(mover, item_of(items[known], row, column, value)) or "ignore"
    if type(answer) is not str or (code := codes.get(answer)) is None:
        code = choice("the filter's answer", answer, codes)
    c_uint32.from_address(out).value = code
    return 0


def _ask_custom(_context: None, collision: int, target: int, out: int) -> int:
    talk, hit, heading = _conversations[-1], Collision(), _c.Vec2.from_address(target)
    world, view = talk.world, collision_at[collision]
    hit._raw, hit._owner = view.tobytes(), world._mirror.items[view[0]]
    hit._names = world._responses.names
    respond, name = world._responses.custom[hit.response], hit.response
    answer = respond(talk.mover, world._present(hit), Vector2(heading.x, heading.y))
    if isinstance(answer, str):
        code = choice(f"the answer of the response {name!r}", answer, BUILT_IN)
    else:
        heading.x, heading.y = pair(f"the answer of the response {name!r}", answer)
        code = _c.RESPONSE_RETARGET
    c_uint32.from_address(out).value = code
    return 0


_CALLBACK_CODE = _ask_filter.__code__, _ask_custom.__code__
ASK_FILTER, ASK_CUSTOM = (
    cast(_c.Filter(_ask_filter), c_void_p),
    cast(_c.Custom(_ask_custom), c_void_p),
)

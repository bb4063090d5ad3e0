"""One move. This is the hot path, so it makes its arguments once and reads its result in place."""

import struct
from ctypes import addressof, byref, c_char, c_uint64, c_void_p, sizeof
from typing import Any

from .._arguments import pair
from .._native import CVec2, failure, holding_gil
from .._vector import Vector2, VectorLike
from .rectangle import Rectangle, rectangle
from .responses import NAMES, PLAIN, Conversation, Filter, Responses, read_parties
from .results import Collision, Moved
from .sharing import calling, lock, result
from .structs import CCollision, CMoveCall, CMoved, CMoveOptions, reader

# With no `argtypes`, which would convert every argument again on each call.
_move, _move_packed = holding_gil.collide_world_move, holding_gil.collide_world_move_packed
_check_move = holding_gil.collide_world_check_move

# The pointers are packed as `size_t`, which is quicker than "P".
_call, _fill_call = CMoveCall(), struct.Struct("8sddNNN").pack_into
_moved = c_void_p.from_buffer(_call, CMoveCall.moved.offset)
_call_pointer, _moved_out = byref(_call), byref(_moved)
_read_outline = reader(
    CMoved,
    "position.x position.y collisions.data collisions.count collisions.stride floor.user_data",
)
_new_tuple, _acquire, _release = tuple.__new__, lock.acquire, lock.release
_PLAIN, _DROPPING = ({name: addressof(each) for name, each in named.items()} for named in PLAIN)


class _Views(dict[Any, Any]):
    """Views of `size` bytes of the library's memory, by address. The same few come all the time."""

    def __init__(self, size: int) -> None:
        self.kind = c_char * size

    def __missing__(self, address: int) -> Any:
        if len(self) > 256:
            self.clear()
        view = self[address] = memoryview(self.kind.from_address(address))
        return view


_moved_at, _collision_at = _Views(sizeof(CMoved)), _Views(sizeof(CCollision))


class Moves(Responses):
    __slots__ = ()

    def move(
        self,
        rect: Rectangle,
        target: VectorLike,
        filter: Filter = "slide",
        *,
        drop_through: bool = False,
    ) -> Moved:
        """Moves `rect` towards `target`, as `check_move` says that it would."""
        if type(target) is not tuple:
            target = pair("target", target)
        try:
            _acquire()  # in half the time that `with` takes
            link = self._link
            try:
                x, y = target
                options = (_DROPPING if drop_through else _PLAIN)[filter]
                is_usual = rect._home is link and not calling
                world = self._handle.address
                _fill_call(_call, 0, rect._home_id, x, y, world, options, result.address)
            except (AttributeError, KeyError, TypeError, ValueError, struct.error):
                is_usual = False  # and `_sweep` says what is wrong, if anything is
            if not is_usual:
                moved = self._sweep(rect, target, filter, bool(drop_through), apply=True)
                rect._announce(link)
                return moved
            if link.pending:
                self._sync()
            try:
                if status := _move_packed(_call_pointer):
                    raise failure(status)
                return self._read_moved(NAMES, rect)
            except BaseException:
                rect._announce(None)  # undoes a move that a signal came too late to stop
                raise
        finally:
            _release()

    def check_move(
        self,
        rect: Rectangle,
        target: VectorLike,
        filter: Filter = "slide",
        *,
        drop_through: bool = False,
    ) -> Moved:
        """Where `rect` would end up on its way to `target`, and what it would meet on the way.

        Nothing changes, and `rect` need not be in the world. `filter` names the response for every
        solid, and then sensors get "pass". Or it is a function `(this, other)` that gives each
        obstacle's name, or anything falsy to ignore it. `drop_through` ignores one-ways.
        """
        with lock:
            return self._sweep(rect, target, filter, bool(drop_through), apply=False)

    def _sweep(
        self, rect: Rectangle, target: VectorLike, filter: Filter, drop_through: bool, apply: bool
    ) -> Moved:
        """A move of any kind."""
        goal = CVec2(*pair("target", target))
        body, free = self._subject(rectangle("rect", rect))
        if apply:
            rect._require_writable()
        self._sync()

        def call(options: CMoveOptions) -> int:
            world, mover = self._handle._as_parameter_, c_uint64(body)
            rest = goal, byref(options), result._as_parameter_, _moved_out
            if apply and body:
                return int(_move(world, mover, *rest))
            return int(_check_move(world, mover, free, *rest))

        if (filter is None or isinstance(filter, str)) and filter in PLAIN[drop_through]:
            if status := call(PLAIN[drop_through][filter]):
                raise failure(status)
            return self._read_moved(NAMES, rect if apply else None)
        conversation = Conversation(self, rect, filter, drop_through)
        conversation.hold(call)
        return self._read_moved(conversation.names, rect if apply else None)

    def _read_moved(self, names: dict[int, str], mover: Rectangle | None) -> Moved:
        """Reads the last call's result, and puts `mover` where that says."""
        raw, seats, collisions = _moved_at[_moved.value].tobytes(), self._roster.seats, []
        x, y, address, count, stride, floor = _read_outline(raw)
        if mover is not None:
            mover._x, mover._y = x, y
        while count:
            hit = Collision()
            hit._raw = _collision_at[address].tobytes()
            seat, response = read_parties(hit._raw)
            hit._owner, hit.response = seats[seat], names[response]
            collisions.append(hit)
            address, count = address + stride, count - 1
        moved = Moved((_new_tuple(Vector2, (x, y)), collisions))
        moved._raw, moved._floor = raw, seats[floor]
        return moved

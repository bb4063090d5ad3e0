"""The package's one lock. Take it as `with lock:` and in no other way.

With a lock for each object, two threads could deadlock through a callback, a finalizer or a shared
item. A `with` on a lock that is written in C cannot be parted from its release by Ctrl-C.
"""

import os
import threading

_mutex = threading.RLock()


class _Lock:
    """The mutex's own C methods, already bound, which spares each `with` a third of its time."""

    __slots__ = ()
    __enter__ = staticmethod(_mutex.__enter__)
    __exit__ = staticmethod(_mutex.__exit__)


lock = _Lock()

# A fork waits for the calls of other threads, so the child gets whole objects and a free lock.
if hasattr(os, "register_at_fork"):
    os.register_at_fork(
        before=_mutex.acquire, after_in_parent=_mutex.release, after_in_child=_mutex.release
    )


def is_inside_a_call() -> bool:
    """Whether this is a callback, a finalizer or a signal handler that another call waits for."""
    return bool(_mutex._is_owned())  # type: ignore[attr-defined]

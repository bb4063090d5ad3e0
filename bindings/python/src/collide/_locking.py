"""The package's one lock. Take it as `with lock:` and in no other way.

With a lock for each object, two threads could deadlock through a callback, a finalizer or a shared
item. A `with` on a lock that is written in C cannot be parted from its release by Ctrl-C.
"""

import os
import threading

lock = threading.RLock()

# A fork waits for the calls of other threads, so the child gets whole objects and a free lock.
if hasattr(os, "register_at_fork"):
    os.register_at_fork(
        before=lock.acquire, after_in_parent=lock.release, after_in_child=lock.release
    )


def is_inside_a_call() -> bool:
    """Whether this is a callback, a finalizer or a signal handler that another call waits for."""
    return bool(lock._is_owned())  # type: ignore[attr-defined]

from collections.abc import Callable
from functools import wraps
from threading import Lock


def one_at_a_time(task: Callable[[], None]) -> Callable[[], None]:
    """Skips a periodic task while this process is still on its last run.

    Beat does not wait for that, so a slow task would soon hold all of a worker's threads.
    """
    running = Lock()

    @wraps(task)
    def wrapper() -> None:
        if running.acquire(blocking=False):
            try:
                task()
            finally:
                running.release()

    return wrapper

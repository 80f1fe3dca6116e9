from collections.abc import Callable
from functools import wraps
from threading import Lock


def one_at_a_time(task: Callable[[], None]) -> Callable[[], None]:
    """Make a periodic task skip its run while this process is still busy with the last one.

    Celery beat does not wait for a run to end, so a slow task would soon hold all of a worker's
    threads.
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

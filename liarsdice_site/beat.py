from typing import Any

from celery import beat

# A task expires after 5 seconds, and fewer than this are sent in that time, so a working site never
# queues this many.
LONGEST_QUEUE = 100


class Scheduler(beat.Scheduler):
    """Stops sending tasks while no worker is consuming them.

    On Redis only a worker discards an expired task, so the queue would grow without bound.
    """

    def apply_async(self, *args: Any, **kwargs: Any) -> Any:
        channel: Any = self.connection.default_channel
        queue = channel.queue_declare(self.app.conf.task_default_queue)
        if queue.message_count < LONGEST_QUEUE:
            return super().apply_async(*args, **kwargs)
        return None

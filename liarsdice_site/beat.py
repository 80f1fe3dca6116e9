from typing import Any

from celery import beat

# More ticks than come in the 5 seconds before one expires, so a working site never has this many.
LONGEST_QUEUE = 100


class Scheduler(beat.Scheduler):
    """Sends nothing while no worker is reading. On Redis, only a worker drops an expired tick."""

    def apply_async(self, *args: Any, **kwargs: Any) -> Any:
        channel: Any = self.connection.default_channel
        queue = channel.queue_declare(self.app.conf.task_default_queue)
        if queue.message_count < LONGEST_QUEUE:
            return super().apply_async(*args, **kwargs)
        return None

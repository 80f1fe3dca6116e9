from django.apps import AppConfig


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        from accounts.guests import guest_logged_in

        from .actions.hand_over import hand_over
        from .live.hub import broadcast
        from .signals import table_changed

        table_changed.connect(broadcast)
        guest_logged_in.connect(hand_over)

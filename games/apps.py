from django.apps import AppConfig


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        from accounts.signals import guest_logged_in, look_changed

        from .actions.hand_over import hand_over
        from .actions.seats import show_new_look
        from .live.hub import broadcast
        from .signals import table_changed

        table_changed.connect(broadcast)
        guest_logged_in.connect(hand_over)
        look_changed.connect(show_new_look)

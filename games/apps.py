from django.apps import AppConfig


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        from accounts.signals import guest_logged_in, look_changed, notified

        from .actions.hand_over import hand_over
        from .actions.seats import show_new_look
        from .live.hub import broadcast, show_notice
        from .signals import table_changed

        table_changed.connect(broadcast)
        guest_logged_in.connect(hand_over)
        notified.connect(show_notice)
        look_changed.connect(show_new_look)

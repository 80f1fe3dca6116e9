from django.apps import AppConfig


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        from accounts.signals import guest_logged_in, look_changed, notified

        from .actions.merge_guest import merge_guest
        from .actions.seats import show_new_look
        from .live.hub import broadcast, show_notice
        from .signals import table_changed

        table_changed.connect(broadcast)
        guest_logged_in.connect(merge_guest)
        notified.connect(show_notice)
        look_changed.connect(show_new_look)

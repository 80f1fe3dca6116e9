from django.apps import AppConfig


class TournamentsConfig(AppConfig):
    name = "tournaments"

    def ready(self) -> None:
        from accounts.signals import merging_guest

        from .actions.merge_guest import merge_guest

        merging_guest.connect(merge_guest)

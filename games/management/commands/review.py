from django.core.management.base import BaseCommand

from games import review


class Command(BaseCommand):
    help = "Prints each player's accuracy in each match record."

    def run_from_argv(self, argv: list[str]) -> None:
        review.run(argv[2:])

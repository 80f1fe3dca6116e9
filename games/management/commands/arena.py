from django.core.management.base import BaseCommand

from games.arena import command


class Command(BaseCommand):
    help = "Plays bots against each other, and prints their win rates."

    def run_from_argv(self, argv: list[str]) -> None:
        command.run(argv[2:])

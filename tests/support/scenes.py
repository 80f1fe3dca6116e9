from games.kinds import TRAITS
from games.rendering.table.screens import Screens
from games.scenes import Character, RoomView, Scene, SeatView

NAMES = ["Ana", "Ben", "Cy", "Dee", "Eli", "Flo"]


def scene_at(position, names=NAMES, match=1, **options):
    players = tuple(Character(name, "fox") for name in names[: len(position.dice)])
    return Scene(
        RoomView("BCDFGHJK", TRAITS["private"], position.rules, **options),
        seats=tuple(SeatView(seat, player, number=seat) for seat, player in enumerate(players)),
        players=players,
        position=position,
        turn_token=f"{match}.{position.turn}",
        started=True,
        in_play=not position.over,
    )


def html_for(scene, viewer):
    return str(Screens(scene).of(viewer).__html__())

"""What may be shown of a table: the scene to everyone, and a little more to each viewer."""

from dataclasses import replace
from functools import partial

from games import timing
from games.models import Player, Room, Seat
from games.progression import rewards
from games.scenes import AccessDenied, Character, Clock, RoomView, Scene, SeatView, Viewer
from games.table import Table


def scene_of(table: Table) -> Scene:
    room, game, host = table.room, table.game, table.host
    seats = tuple(_seat_view(table, seat, seat is host) for seat in table.seats)
    lobby = partial(Scene, _room_view(room), seats, version=room.version, clock=_clock(table))
    if game is None:
        stopped = table.abandoned
        return lobby(abandoned=stopped is not None, aborted=bool(stopped and stopped.aborted))
    return lobby(
        started=True,
        in_play=not game.position.over,
        players=tuple(map(character_of, game.players)),
        position=game.position,
        turn_token=game.turn_token,
        turn_seconds=game.match.turn_seconds,
        away=frozenset(seat for seat in game.position.still_in if game.players[seat].away_since),
        paused=game.match.paused,
        awaiting_payment=game.match.awaiting_payment,
    )


def scene_after_steps(scene: Scene, table: Table) -> Scene:
    """Quicker than `scene_of`, for when only the shortcut's steps have come since `scene`."""
    game = table.game
    assert game
    return replace(
        scene,
        version=table.room.version,
        clock=_clock(table),
        position=game.position,
        turn_token=game.turn_token,
        away=scene.away.intersection(game.position.still_in),
    )


def viewer_of(table: Table, user_id: int | None) -> Viewer:
    """The one gate between a person and a hand."""
    seated = [seat.user_id for seat in table.seats]
    seat_view = seated.index(user_id) if user_id and user_id in seated else None
    if seat_view is None and (denied := why_denied(table, user_id)):
        return Viewer(denied=denied)
    if table.game is None:
        return Viewer(seat_view)
    game, seat = table.game, table.game.seat_number_of(user_id)
    perspective = game.history.perspective(seat)
    if not game.position.over:
        return Viewer(seat_view, perspective)
    if seat is None:
        return Viewer(seat_view, perspective, replay=game.match.code if game.match.public else "")
    paid = (entry for entry in table.payments if entry.user_id == user_id)
    return Viewer(
        seat_view,
        perspective,
        rewards=tuple(rewards.Reward(entry.reason, entry.xp, entry.gems) for entry in paid),
        unpaid=rewards.why_unpaid(game.position, seat, game.people),
        xp_after=game.players[seat].xp_after,
        rating_change=game.players[seat].rating_change,
        replay=game.match.code,
    )


def why_denied(table: Table, user_id: int | None) -> AccessDenied | None:
    if table.seat_of(user_id):
        return None
    if table.finished:
        return AccessDenied.FINISHED
    if user_id in table.removed:
        return AccessDenied.REMOVED
    return AccessDenied.NO_WATCHING if table.game and not table.room.watchable else None


def character_of(player: Player) -> Character:
    return Character(str(player), player.portrait, player.bot, player.dice, player.cup)


def _room_view(room: Room) -> RoomView:
    return RoomView(
        code=room.code,
        kind=room.kind,
        rules=room.rules,
        turn_seconds=room.turn_seconds,
        embedded=room.embedded,
        fast=room.fast,
        coach=room.coach,
        locked=room.locked,
        closed=room.closed,
        watchable=room.watchable,
        watchers=room.watchers,
        gathering=room.gathering,
    )


def _seat_view(table: Table, seat: Seat, host: bool) -> SeatView:
    return SeatView(
        seat.pk,
        Character(seat.name, seat.portrait, seat.bot, seat.dice, seat.cup),
        seat=table.game.seat_held_by(seat) if table.game else None,
        guest=bool(seat.user and seat.user.is_guest),
        host=host,
        connected=seat.connected,
        wants_rematch=seat.wants_rematch,
        ready=seat.ready,
        may_start=seat.wants_rematch and table.may_leave_out_the_rest(seat),
        wins=seat.wins,
        emote=seat.emote,
        emoted_at=seat.emoted_at,
        seated_at=seat.seated_at,
    )


def _clock(table: Table) -> Clock | None:
    seconds = table.game.turn_seconds if table.game else None
    if table.room.gathering == Room.Gathering.STARTING:
        seconds = timing.QUICK_PLAY_COUNTDOWN
    return Clock(table.due_at, seconds) if table.due_at and seconds else None

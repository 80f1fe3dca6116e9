"""What may be shown of a table: the scene to everyone, and a little more to each viewer."""

from datetime import datetime
from functools import partial

from django.utils import timezone

from games import timing
from games.models import Player, Room, Seat, namesakes
from games.progression import rewards
from games.scenarios import SCENARIOS
from games.scenes import AccessDenied, Character, Clock, Rivalry, RoomView, Scene, SeatView, Viewer
from games.table import Game, Table


def scene_of(table: Table) -> Scene:
    room, game, host = table.room, table.game, table.host
    shown = namesakes.tell_apart(game.players if game else (), table.seats)
    seats = tuple(
        _seat_view(table, each, shown.seats[each.pk], each is host) for each in table.seats
    )
    lobby = partial(Scene, _room_view(table), seats, version=room.version, clock=_clock(table))
    if game is None:
        stopped = table.abandoned
        return lobby(abandoned=stopped is not None, aborted=bool(stopped and stopped.aborted))
    return lobby(
        started=True,
        in_play=not game.position.over,
        players=tuple(character_of(player, shown.players[player.seat]) for player in game.players),
        position=game.position,
        turn_token=game.turn_token,
        turn_seconds=game.match.turn_seconds,
        away=frozenset(seat for seat in game.position.still_in if game.players[seat].away_since),
        paused=game.match.paused,
        awaiting_payment=game.match.awaiting_payment,
    )


def viewer_of(table: Table, user_id: int | None, on_big_screen: bool = False) -> Viewer:
    """Return what this user alone may see. It is the only way from a person to a hand."""
    if on_big_screen:
        return _big_screen_viewer(table, user_id)
    seat_id = held.pk if (held := table.seat_of(user_id)) else None
    if seat_id is None and (denied := why_denied(table, user_id)):
        return Viewer(denied=denied)
    if table.game is None:
        return Viewer(seat_id)
    game, seat = table.game, table.game.seat_number_of(user_id)
    perspective = game.history.perspective(seat)
    if not game.position.over:
        return Viewer(seat_id, perspective)
    if seat is None:
        return Viewer(seat_id, perspective, replay=game.match.code if game.match.public else "")
    paid = (entry for entry in table.payments if entry.user_id == user_id)
    return Viewer(
        seat_id,
        perspective,
        rewards=tuple(rewards.Reward(entry.reason, entry.xp, entry.gems) for entry in paid),
        unpaid=rewards.why_unpaid(game.position, seat, game.people),
        xp_after=game.players[seat].xp_after,
        rating_change=game.players[seat].rating_change,
        replay=game.match.code,
        rivalries=_rivalries(table, game, game.user_ids[seat]),
    )


def why_denied(table: Table, user_id: int | None) -> AccessDenied | None:
    if table.has_member(user_id):
        return None
    if table.finished:
        return AccessDenied.FINISHED
    if user_id in table.removed:
        return AccessDenied.REMOVED
    return AccessDenied.NO_WATCHING if table.game and not table.room.watchable else None


def character_of(player: Player, name: str) -> Character:
    return Character(name, player.portrait, player.bot, player.dice, player.cup, player.removed)


def _big_screen_viewer(table: Table, user_id: int | None) -> Viewer:
    if denied := why_denied(table, user_id):
        return Viewer(denied=denied, on_big_screen=True)
    view = table.game.history.perspective(None) if table.game else None
    return Viewer(perspective=view, on_big_screen=True, hosting=table.is_hosted_by(user_id))


def _rivalries(table: Table, game: Game, me: int) -> tuple[Rivalry, ...]:
    """The viewer's record against each other person, starting with the one played most."""
    shown, ahead = namesakes.tell_apart(game.players, table.seats).players, table.times_ahead
    places = game.position.places
    records = [
        Rivalry(shown[seat], ahead[me, other], ahead[other, me])
        for seat, other in sorted(game.user_ids.items(), key=lambda each: places[each[0]])
        if other != me
    ]
    return tuple(sorted(records, key=lambda each: -each.ahead - each.behind))


def _room_view(table: Table) -> RoomView:
    room = table.room
    return RoomView(
        code=room.code,
        traits=room.traits,
        rules=room.rules,
        turn_seconds=room.turn_seconds,
        embedded=room.embedded,
        fast=room.fast,
        coach=room.coach,
        locked=room.locked,
        closed=room.closed,
        watchable=room.watchable,
        watchers=room.watchers,
        matchmaking=room.gathering,
        scenario=SCENARIOS.get(room.scenario),
        asking=table.asking,
        invited=table.invited,
        screen_host=room.screen_host_id is not None,
        screen_host_gone=bool(room.screen_host_id and room.screen_host_disconnected_at),
    )


def _seat_view(table: Table, seat: Seat, name: str, host: bool) -> SeatView:
    emoting = seat.emoted_at and _ms_since(seat.emoted_at) < 1000 * timing.EMOTE
    return SeatView(
        seat.pk,
        Character(name, seat.portrait, seat.bot, seat.dice, seat.cup),
        number=table.game.seat_held_by(seat) if table.game else None,
        guest=bool(seat.user and seat.user.is_guest),
        host=host,
        connected=seat.connected,
        wants_rematch=seat.wants_rematch,
        ready=seat.ready,
        may_start=seat.wants_rematch and table.may_leave_out_the_rest(seat),
        wins=seat.wins,
        emote=seat.emote if emoting else "",
        emoted_at=seat.emoted_at if emoting else None,
        ms_waited=_ms_since(seat.seated_at) if table.room.gathering else 0,
    )


def _clock(table: Table) -> Clock | None:
    seconds = table.game.turn_seconds if table.game else None
    if table.room.gathering == Room.Gathering.STARTING:
        seconds = timing.QUICK_PLAY_COUNTDOWN
    if not (table.due_at and seconds):
        return None
    # It is rounded to tenths of a second, so that most tables can share one cached status line.
    return Clock(max(0, round(-_ms_since(table.due_at), -2)), seconds)


def _ms_since(time: datetime) -> int:
    return round((timezone.now() - time).total_seconds() * 1000)

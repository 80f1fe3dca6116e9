"""How long things take, in seconds."""

from django.conf import settings

# These apply when LIARSDICE_PACE is 1. The page's animations are timed to fit them.
REVEAL = 6.3
ROLL = 0.7
THINKING = (0.7, 1.2)
FAST_THINKING = 0.3

# Each web process notes that it is up this often.
UPTIME_NOTES = 0.5
# A running site makes a note or meets a deadline well within this, so longer means it was down.
OUTAGE = 2
# After an outage, an open page is back within this.
RECONNECTING = 10

# A room is locked for milliseconds, so a longer wait means that the lock's holder has frozen.
LOCK_WAIT = 3

# The sweep leaves a deadline this long, because a process that shows the table meets it for less.
SWEEP_DELAY = 0.25

TIMEOUTS_TO_BE_AWAY = 2
AWAY_TURN = 5
ABANDONED_AFTER = 5 * 60
# A pause ends by itself, so that a host who never returns cannot hold a match for ever.
LONGEST_PAUSE = 30 * 60
# This gives a host time to go and send the link to someone.
HOST_GONE = 60

QUICK_PLAY_COUNTDOWN = 15
QUICK_PLAY_ALONE = 20

# A page on standby asks for news this often. It counts as closed after several misses.
STANDBY_POLL = 2
STANDBY_LEASE = 15
# The place outlasts the lease, so that a locked phone does not lose it.
STANDBY_KEPT = 10 * 60
# A forgotten tab must not tell the home page for ever that someone is waiting.
LONGEST_STANDBY = 60 * 60

HOME_POLL = 15
INVITATION = 60 * 60

# An emote shows for this long, and the next must wait for it.
EMOTE = 3


def turn_lengths() -> list[float]:
    """The turn lengths that a host may choose: the site's default, and any longer ones."""
    usual = settings.LIARSDICE_TURN_SECONDS
    return [usual, *(seconds for seconds in (45, 60, 120, 300) if seconds > usual)]

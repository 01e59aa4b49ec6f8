"""Tells a match's story in the log, one line an event. Other programs read these lines."""

import logging

from firetank.rules import events
from firetank.rules.settings import Settings

log = logging.getLogger(__name__)


def tell_start(settings: Settings) -> None:
    log.info("match mode=%s seed=%d", settings.mode, settings.seed)


def tell(event: events.Event) -> None:
    match event:
        case events.TurnStarted(seat, hp, fuel, wind, round_):
            log.info(
                "turn player=%d hp=%d fuel=%d wind=%d round=%d", seat + 1, hp, fuel, wind, round_
            )
        case events.Fired(seat, angle, power):
            log.info("shot player=%d angle=%d power=%d weapon=shell", seat + 1, angle, power)
        case events.Skipped(seat):
            log.info("skip player=%d", seat + 1)
        case events.Refused(seat, reason):
            log.info("refused player=%d reason=%s", seat + 1, reason.name.lower())
        case events.Exploded(at):
            log.info("blast x=%d y=%d", *at)
        case events.Hit(seat, damage, hp):
            log.info("hit player=%d damage=%d hp=%d", seat + 1, damage, hp)
        case events.MatchOver(winner):
            log.info("over winner=%s", "draw" if winner is None else winner + 1)

"""What the players and their matches are called on screen."""

from firetank.rules.settings import Commander, Settings


def player_name(settings: Settings, seat: int) -> str:
    commander = settings.players[seat]
    if commander is Commander.HUMAN:
        return f"Player {seat + 1}"
    is_alone = settings.players.count(commander) == 1
    return commander.title() if is_alone else f"{commander.title()} {seat + 1}"


def match_name(settings: Settings) -> str:
    return " v ".join(player_name(settings, seat) for seat in range(len(settings.players)))


def verdict(settings: Settings, winner: int | None) -> str:
    return "A draw" if winner is None else f"{player_name(settings, winner)} wins"

"""What the screen says about an event, where a picture would not explain it."""

from firetank.rules import events, tuning
from firetank.rules.events import Event, Reason
from firetank.view.tank_pictures import player_name

_REASONS = {
    Reason.NO_FUEL_TO_SHOOT: f"A shot needs more than {tuning.SHOT_FUEL} fuel. Skip to refuel.",
    Reason.SAVING_FUEL: "One more step and you cannot shoot",
    Reason.BLOCKED: "The way is blocked",
}


def words_for(event: Event) -> str | None:
    match event:
        case events.Refused(_, reason):
            return _REASONS[reason]
        case events.Skipped(seat):
            return f"{player_name(seat)} skips"
        case events.RanDry(seat):
            return f"{player_name(seat)} is out of fuel"
        case events.SuddenDeath():
            return f"Sudden death: {tuning.SUDDEN_DEATH_DAMAGE} HP lost every round"
        case events.TurnStarted(round=round_) if round_ == tuning.SUDDEN_DEATH_ROUND - 1:
            return "Sudden death starts next round"
    return None

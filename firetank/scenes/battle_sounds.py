"""What each event of a match sounds like."""

from firetank.devices.sound import Sound
from firetank.rules import events

_EFFECTS: dict[type[events.Event], str] = {
    events.TurnStarted: "turn",
    events.Aimed: "aim",
    events.Drove: "drive",
    events.Refused: "refusal",
    events.ChargeStarted: "charge",
    events.ChargeFull: "full",
    events.Fired: "shot",
    events.Skipped: "skip",
    events.RanDry: "skip",
    events.Exploded: "explosion",
    events.Hit: "hit",
    events.Destroyed: "wreck",
    events.Fell: "land",
    events.SuddenDeath: "alarm",
}


def voice(event: events.Event, sound: Sound) -> None:
    if isinstance(event, events.Fired | events.ChargeDropped):
        sound.stop("charge")
    if effect := _EFFECTS.get(type(event)):
        sound.play(effect)

"""The congratulations, and how each player shot."""

from collections.abc import Callable

from pygame import Rect, Surface

from firetank.devices.controls import Controls
from firetank.rules.buttons import Button
from firetank.rules.dice import Dice
from firetank.rules.geometry import Point
from firetank.rules.match import Match, Tally
from firetank.scenes.scene import BACK, Game, Scene
from firetank.view import effects, palette, widgets
from firetank.view.font import LARGE, SMALL
from firetank.view.hints import FIRE, SKIP, Hint
from firetank.view.pictures import in_a_row, outlined, sprite, stamp
from firetank.view.stage import Actor, Animation, Depth, Stage
from firetank.view.tank_pictures import PAINTS, player_name

_PANEL = Rect(36, 32, 248, 110)
_COLUMNS = (("Shots", 150), ("Accuracy", 198), ("Damage", 252))
_SHOWN_TICKS, _HIDDEN_TICKS = 40, 16


class ResultScene(Scene):
    name = "result"

    def __init__(
        self, game: Game, match: Match, behind: Surface, rematch: Callable[[], None]
    ) -> None:
        super().__init__(game, Stage(behind))
        self._match = match
        self._rematch = rematch
        winner = match.winner
        title = "A DRAW" if winner is None else f"{player_name(winner).upper()} WINS"
        room = widgets.titled_panel(behind, _PANEL, title)
        stamp(behind, _congratulations(winner), midtop=room.move(0, -2).midtop)
        _draw_tallies(behind, match, room.move(0, 20))
        self.stage.play(self._blink(room.move(0, 1)))
        self.show_hints(Hint(FIRE, "Rematch"), Hint(SKIP, "Menu"))

    def enter(self) -> None:
        self.game.sound.play_music(None)
        self.game.sound.play("draw" if self._match.winner is None else "victory")
        if self._match.winner is not None:
            self.stage.play(self._celebrate())

    def tick(self, controls: Controls) -> None:
        if controls.pressed is Button.FIRE:
            self.game.sound.play("choose")
            self._rematch()
        elif controls.pressed in BACK:
            self.game.sound.play("back")
            self.game.return_to_menu()

    def _blink(self, room: Rect) -> Animation:
        line = Actor(self.stage, Depth.ON_PANEL)
        press, onward = (SMALL.render(words, palette.SPARK) for words in ("Press", "for the menu"))
        picture = in_a_row(press, self.game.caps.picture(Button.SKIP), onward, gap=4)
        while True:
            line.show(picture, midbottom=room.midbottom)
            yield _SHOWN_TICKS
            line.hide()
            yield _HIDDEN_TICKS

    def _celebrate(self) -> Animation:
        dice = Dice(self._match.settings.seed)
        for x in (_PANEL.left, _PANEL.right) * 2:
            effects.confetti(self.stage, Point(x, _PANEL.centery), dice)
            yield 20


def _congratulations(winner: int | None) -> Surface:
    if winner is None:
        return LARGE.render("Both tanks are wrecked. Well fought!")
    words = LARGE.render(f"Congratulations, {player_name(winner)}!", PAINTS[winner].light)
    trophy = outlined(sprite("interface", "trophy"))
    return in_a_row(trophy, words, gap=6)


def _draw_tallies(onto: Surface, match: Match, room: Rect) -> None:
    for heading, x in _COLUMNS:
        stamp(onto, SMALL.render(heading, palette.STEEL), midtop=(x, room.y))
    for seat, tally in enumerate(match.tallies):
        row = Rect(room.x, room.y + 12 + 16 * seat, room.width, 15)
        widgets.rounded(onto, palette.SHADE, row)
        stamp(onto, sprite("tanks", f"badge{seat + 1}"), midleft=(row.x + 4, row.centery))
        onto.blit(SMALL.render(player_name(seat), PAINTS[seat].light), (row.x + 23, row.y + 3))
        for figure, (_, x) in zip(_figures(tally), _COLUMNS, strict=True):
            stamp(onto, SMALL.render(figure), midtop=(x, row.y + 3))


def _figures(tally: Tally) -> tuple[str, str, str]:
    accuracy = f"{round(100 * tally.hits / tally.shots)}%" if tally.shots else "-"
    return str(tally.shots), accuracy, str(tally.damage)

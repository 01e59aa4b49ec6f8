"""The picture of the ground is true to the rules' ground."""

from hypothesis import given, settings
from hypothesis import strategies as st

from firetank.rules.battle import Battle
from firetank.rules.geometry import Point
from firetank.rules.settings import Mode, Settings
from firetank.view import palette
from firetank.view.field import Field, load_theme
from tests.rig import pixels
from tests.scenario import LEVEL, Scenario


def test_a_crater_shows_the_sky_and_has_a_scorched_rim():
    ground = Scenario().ground
    field = Field("alpine", ground)
    ground.blast(Point(160, LEVEL), 15, 9)
    area = field.refresh()
    sky = load_theme("alpine").backdrop
    column = range(LEVEL - 6, LEVEL + 10)  # the grass above has gone too
    assert all(field.picture.get_at((160, y)) == sky.get_at((160, y)) for y in column)
    assert field.picture.get_at((160, LEVEL + 10))[:3] == palette.INK
    assert area.width < 45


@settings(max_examples=10)
@given(st.lists(st.builds(Point, st.integers(-20, 340), st.integers(120, 240)), max_size=12))
def test_craters_painted_one_by_one_look_as_if_painted_at_once(blasts):
    ground = Battle.generate(Settings(Mode.BARRIER, seed=5)).ground
    one_by_one, at_once = Field("city", ground), Field("city", ground)
    for centre in blasts:
        ground.blast(centre, 15, 9)
        while one_by_one.refresh(most_columns=8):
            pass
    at_once.refresh()
    same = pixels(one_by_one.picture) == pixels(at_once.picture)
    assert same

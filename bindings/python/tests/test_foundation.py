"""What all the jobs stand on: generated calls, results, new fields and names."""

import pytest

import collide
from collide import _c, _pickling
from collide._arguments import choice, constants, label
from collide._attributes import new_field
from collide._results import borrowed_result, read_array


def test_out_parameters_that_are_left_out_are_returned():
    world = _c.world_new(None)
    body = _c.world_add(world, _c.Rect(1, 2, 3, 4), _c.BodyOptions.defaults())
    assert (_c.world_len(world), _c.world_rect(world, body).h) == (1, 4)
    assert read_array(_c.Body, _c.world_bodies, world)["id"].tolist() == [body]
    with borrowed_result() as result:
        assert _c.world_raycast(world, _c.Vec2(0, 0), _c.Vec2(0, 9), None, result) is None
    with pytest.raises(ValueError, match="NaN"):
        _c.world_set_rect(world, body, _c.Rect(float("nan"), 0, 1, 1))


def test_a_nested_call_gets_another_result():
    with borrowed_result() as outer, borrowed_result() as inner:
        assert outer.address != inner.address


class Lamp:
    def _set(self, watts):
        self.set_to = watts + 0

    watts = new_field(property(lambda self: self.set_to, _set))


def test_a_value_that_a_new_field_refuses_stays_the_callers():
    lamp = Lamp()
    lamp.watts = 40
    with pytest.warns(UserWarning, match="Lamp.watts"):
        lamp.watts = "many"
    assert (lamp.watts, lamp.set_to) == ("many", 40)
    lamp.watts = 60
    assert (lamp.watts, lamp.set_to) == (60, 60)


def test_a_new_fields_name_in_a_version_1_pickle_stays_the_callers():
    lamp = Lamp()
    with pytest.warns(UserWarning, match="Lamp.watts"):
        _pickling.restore(lamp, {"version": 1, "attributes": {"watts": 60}})
    assert vars(lamp) == {"watts": 60}


def test_names_match_in_any_letter_case_but_the_exact_one_wins():
    assert choice("layout", "ODD_q", constants("HEX_")) == 2
    assert choice("filter", "Slide", {"slide": 3, "Slide": 9}) == 9


def test_a_label_loses_only_what_c_cannot_hold():
    assert label("a\0b\ud800é").decode() == "a\ufffdb\ufffdé"


@pytest.mark.parametrize(
    ("name", "arguments"),
    [
        ("Level", ["cave.tmx"]),
        ("Added", [1, collide.World(), []]),
        ("Reach", [30]),
        ("Pairs", [b"points", 10]),
        ("Neighbors", [1, 2, 3]),
    ],
)
def test_a_class_that_only_the_library_makes_says_where_to_get_one(name, arguments):
    with pytest.raises(TypeError, match=f"{name} comes? from"):
        getattr(collide, name)(*arguments)

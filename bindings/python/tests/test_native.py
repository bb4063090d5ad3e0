"""The package agrees with the library that it loads."""

import ctypes
import pickle
import subprocess
from importlib.metadata import version
from pathlib import Path

import collide
from collide._library import Struct

INCLUDE = Path(__file__).parents[3] / "include"


def test_the_package_has_the_version_of_the_library():
    assert version("collide2d") == collide.__version__


def test_every_public_name_is_exported_documented_and_pickled_by_its_public_path():
    jobs = (collide._world, collide._tabletop, collide._proximity)
    assert set(collide.__all__) == {"Vector2"}.union(*(job.__all__ for job in jobs))
    for public in filter(callable, (getattr(collide, name) for name in collide.__all__)):
        assert public.__doc__ and b"collide._" not in pickle.dumps(public), public


def test_every_struct_has_the_layout_of_the_header(tmp_path):
    facts = []
    structs = [each for each in vars(collide._c).values() if isinstance(each, type(Struct))]
    for struct in (
        each for each in structs if "_fields_" in vars(each) and issubclass(each, Struct)
    ):
        facts.append(f"sizeof({struct.c_name}) == {ctypes.sizeof(struct)}")
        for name, _ in struct._fields_:
            field = getattr(struct, name)
            facts.append(f"offsetof({struct.c_name}, {name}) == {field.offset}")
            facts.append(f"sizeof((({struct.c_name} *)0)->{name}) == {field.size}")
    source = tmp_path / "layout.c"
    lines = [f'_Static_assert({fact}, "{fact}");' for fact in facts]
    source.write_text("\n".join(["#include <collide.h>", *lines]))
    subprocess.run(["cc", "-fsyntax-only", f"-I{INCLUDE}", source], check=True)

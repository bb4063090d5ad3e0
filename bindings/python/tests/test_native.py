"""The package agrees with the library that it loads."""

import ast
import ctypes
import importlib.util
import pickle
import shutil
import subprocess
from importlib.metadata import version
from pathlib import Path

import pytest

import collide
from collide._library import SpanBase, Struct

INCLUDE = Path(__file__).parents[3] / "include"


def test_the_package_has_the_version_of_the_library():
    assert version("collide2d") == collide.__version__


def test_every_public_name_is_exported_documented_and_pickled_by_its_public_path():
    jobs = [job for job in vars(collide).values() if hasattr(job, "__path__")]
    assert set(collide.__all__) == {"Vector2"}.union(
        *(vars(job).get("__all__", ()) for job in jobs)
    )
    for public in filter(callable, (getattr(collide, name) for name in collide.__all__)):
        assert public.__doc__ and b"collide._" not in pickle.dumps(public), public


@pytest.mark.skipif(not shutil.which("cc"), reason="needs a C compiler")
def test_every_struct_has_the_layout_of_the_header(tmp_path):
    facts = []
    for struct in (*Struct.__subclasses__(), collide._c.Span):
        if struct is SpanBase:
            continue
        facts.append(f"sizeof({struct.c_name}) == {ctypes.sizeof(struct)}")
        for name, _ in struct._fields_:
            field = getattr(struct, name)
            facts.append(f"offsetof({struct.c_name}, {name}) == {field.offset}")
            facts.append(f"sizeof((({struct.c_name} *)0)->{name}) == {field.size}")
    source = tmp_path / "layout.c"
    lines = [f'_Static_assert({fact}, "{fact}");' for fact in facts]
    source.write_text("\n".join(["#include <collide.h>", *lines]))
    subprocess.run(["cc", "-fsyntax-only", f"-I{INCLUDE}", source], check=True)


def imports_by_module():
    """The package's own modules that each one imports, those for type checkers included."""
    root, named = Path(collide.__file__).parents[1], {}
    for path in (root / "collide").rglob("*.py"):
        package = ".".join(path.parent.relative_to(root).parts)
        module = f"{package}.{path.stem}".removesuffix(".__init__")
        named[module] = [
            (
                importlib.util.resolve_name("." * node.level + (node.module or ""), package),
                name.name,
            )
            for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
            if isinstance(node, ast.ImportFrom) and node.level
            for name in node.names
        ]
    return {
        module: {f"{base}.{name}" if f"{base}.{name}" in named else base for base, name in names}
        for module, names in named.items()
    }


def test_no_more_than_three_files_import_each_other_in_a_circle():
    reached = imports_by_module()
    for middle in reached:
        for others in reached.values():
            if middle in others:
                others |= reached[middle]
    for module, others in reached.items():
        assert len([other for other in others if module in reached[other]]) <= 3, module

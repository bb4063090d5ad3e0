"""What the distributions hold. `cargo xtask packages` builds each of them from nothing."""

import shutil
import subprocess
import sys
from importlib.metadata import distribution
from pathlib import Path

import pytest

PROJECT = Path(__file__).parents[1]


def test_the_wheel_is_for_any_python_3_on_this_platform_and_has_the_licences():
    installed = distribution("collide2d")
    assert "Tag: py3-none-" in installed.read_text("WHEEL")
    assert "-any" not in installed.read_text("WHEEL")
    for name in "LICENSE-MIT", "LICENSE-APACHE":
        assert installed.read_text(f"licenses/{name}") == (PROJECT.parents[1] / name).read_text()


@pytest.mark.skipif(not shutil.which("cargo"), reason="needs Rust")
def test_the_sdist_holds_a_whole_workspace_and_nothing_built(tmp_path):
    build = [sys.executable, "-m", "build", "--sdist", "--no-isolation", "--outdir", tmp_path]
    subprocess.run([*build, PROJECT], check=True)
    subprocess.run(["tar", "xf", next(tmp_path.glob("*.tar.gz"))], cwd=tmp_path, check=True)
    (root,) = (path.parent for path in tmp_path.glob("*/PKG-INFO"))
    tree = ["cargo", "tree", "--locked", "--package", "collide-ffi"]
    assert str(root) in subprocess.check_output(tree, cwd=root / "rust", text=True)
    assert "Apache License" in (root / "LICENSE-APACHE").read_text()
    assert not [*root.rglob("*.so"), *root.rglob("target")]

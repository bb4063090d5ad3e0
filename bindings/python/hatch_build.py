"""Builds libcollide with cargo for a wheel, and packs its source for an sdist.

For another platform's wheel, COLLIDE_LIBRARY names a library that is already built, and
COLLIDE_WHEEL_PLATFORM the tag that it deserves.
"""

import json
import os
import shutil
import subprocess
import sysconfig
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# Cargo reads every member of the workspace, even to build one.
WORKSPACE = (
    "Cargo.toml",
    "Cargo.lock",
    "crates",
    "benches/Cargo.toml",
    "benches/benches",
    "benches/src",
    "examples/Cargo.toml",
    "examples/build.rs",
    "examples/rust",
)


def build_library(workspace: Path) -> Path:
    if not shutil.which("cargo"):
        raise RuntimeError("building collide from source needs Rust, but cargo is not on the PATH")
    command = ["cargo", "build", "--release", "--locked", "--package", "collide-ffi"]
    command.append("--message-format=json-render-diagnostics")
    output = subprocess.run(command, cwd=workspace, check=True, stdout=subprocess.PIPE).stdout
    messages = map(json.loads, output.splitlines())
    files = [Path(name) for message in messages for name in message.get("filenames", [])]
    return next(f for f in files if f.name in ("libcollide.so", "libcollide.dylib", "collide.dll"))


class CargoHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        is_sdist = (root / "PKG-INFO").exists()
        workspace = root / "rust" if is_sdist else root.parents[1]
        if self.target_name == "sdist":
            build_data["force_include"] |= {str(workspace / p): f"rust/{p}" for p in WORKSPACE}
            return

        if "COLLIDE_LIBRARY" in os.environ:
            library = Path(os.environ["COLLIDE_LIBRARY"])
            platform = os.environ["COLLIDE_WHEEL_PLATFORM"]
        else:
            library = build_library(workspace)
            platform = sysconfig.get_platform().replace("-", "_").replace(".", "_")

        if version == "editable":
            # Writing over the old file would crash a process that has it loaded.
            (copy := root / "src/collide" / library.name).unlink(missing_ok=True)
            shutil.copy(library, copy)
        else:
            build_data["force_include"][str(library)] = f"collide/{library.name}"
        build_data.update(pure_python=False, tag=f"py3-none-{platform}")

//! The platforms that have ready-made files, and how each one's library is linked.

use std::path::Path;

use anyhow::{Result, bail};

use crate::tools::{CMAKE, MINGW_GCC, PYTHON, Tool};

pub struct Platform {
    /// As it stands in the archive's name.
    pub name: &'static str,
    pub rust_target: &'static str,
    pub wheel_tag: &'static str,
    pub system: System,
}

/// Zig's name for a target includes the oldest glibc or macOS that the library may ask for.
pub enum System {
    Linux { zig_target: &'static str },
    Macos { zig_target: &'static str },
    Windows,
}

pub const LINUX: Platform = Platform {
    name: "linux-x86_64",
    rust_target: "x86_64-unknown-linux-gnu",
    wheel_tag: "manylinux_2_17_x86_64",
    system: System::Linux { zig_target: "x86_64-linux-gnu.2.17" },
};
pub const LINUX_ARM: Platform = Platform {
    name: "linux-aarch64",
    rust_target: "aarch64-unknown-linux-gnu",
    wheel_tag: "manylinux_2_17_aarch64",
    system: System::Linux { zig_target: "aarch64-linux-gnu.2.17" },
};
pub const WINDOWS: Platform = Platform {
    name: "windows-x86_64",
    rust_target: "x86_64-pc-windows-gnu",
    wheel_tag: "win_amd64",
    system: System::Windows,
};
const MACOS: Platform = Platform {
    name: "macos-x86_64",
    rust_target: "x86_64-apple-darwin",
    wheel_tag: "macosx_11_0_x86_64",
    system: System::Macos { zig_target: "x86_64-macos.11.0" },
};
const MACOS_ARM: Platform = Platform {
    name: "macos-arm64",
    rust_target: "aarch64-apple-darwin",
    wheel_tag: "macosx_11_0_arm64",
    system: System::Macos { zig_target: "aarch64-macos.11.0" },
};
pub const PLATFORMS: [Platform; 5] = [LINUX, LINUX_ARM, WINDOWS, MACOS, MACOS_ARM];

/// Checks the names that a command was given. None at all stand for every known one.
pub fn choose<'a>(names: &[&'a str], known: &[&'a str]) -> Result<Vec<&'a str>> {
    if let Some(name) = names.iter().find(|name| !known.contains(name)) {
        bail!("there is no platform {name}. Choose from {}", known.join(", "));
    }
    Ok(if names.is_empty() { known } else { names }.to_vec())
}

impl Platform {
    pub fn tools(&self) -> Vec<Tool> {
        match self.system {
            System::Windows => vec![CMAKE, PYTHON, MINGW_GCC],
            _ => vec![CMAKE, PYTHON],
        }
    }

    /// Where an install has the shared library.
    pub fn shared_library(&self) -> &'static str {
        match self.system {
            System::Linux { .. } => "lib/libcollide.so",
            System::Macos { .. } => "lib/libcollide.dylib",
            System::Windows => "bin/collide.dll",
        }
    }

    /// What makes CMake cross-compile. `python` is one that has the `ziglang` package.
    pub fn cmake_settings(&self, python: &Path) -> Vec<String> {
        let zig = |target| format!("{};-m;ziglang;cc;--target={target}", python.display());
        let (system, compiler, extra): (_, _, &[&str]) = match self.system {
            // Rust leaves the unwinder to the linker, and zig adds none to a C library.
            System::Linux { zig_target } => {
                ("Linux", zig(zig_target), &["-DCMAKE_C_STANDARD_LIBRARIES=-lunwind"])
            }
            // Away from a Mac, CMake would name the library by its build folder, not by @rpath.
            // It insists on knowing Apple's tool too, though nothing here runs it.
            System::Macos { zig_target } => (
                "Darwin",
                zig(zig_target),
                &[
                    "-DCMAKE_INSTALL_NAME_DIR=@rpath",
                    "-DCMAKE_BUILD_WITH_INSTALL_NAME_DIR=ON",
                    "-DCMAKE_INSTALL_NAME_TOOL=false",
                ],
            ),
            System::Windows => ("Windows", MINGW_GCC.program.into(), &[]),
        };
        let settings = [
            format!("-DCMAKE_SYSTEM_NAME={system}"),
            format!("-DCMAKE_C_COMPILER={compiler}"),
            format!("-DCOLLIDE_RUST_TARGET={}", self.rust_target),
        ];
        settings.into_iter().chain(extra.iter().map(ToString::to_string)).collect()
    }
}

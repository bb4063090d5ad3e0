//! Writes the ready-made files to `target/dist`: wheels, archives and the npm package.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

use crate::checks::{is_installed, quietly};
use crate::platform::{self, PLATFORMS, Platform, System};
use crate::tools::{self, NPM};
use crate::{cmake, js, packages, project, python, toolchain};

pub const REQUIREMENTS: &str = "bindings/python/requirements-dist.txt";
const VERSION: &str = env!("CARGO_PKG_VERSION");

/// Builds the files of the named platforms and of `npm`, or with no name all of them.
pub fn run(sh: &Shell, names: &[&str]) -> Result<()> {
    let known = [&PLATFORMS.map(|platform| platform.name)[..], &["npm"]].concat();
    let chosen = platform::choose(names, &known)?;
    let is_chosen = |name| chosen.contains(&name);
    let platforms = || PLATFORMS.iter().filter(|platform| is_chosen(platform.name));
    let npm = is_chosen("npm").then_some(NPM);
    tools::require(sh, platforms().flat_map(Platform::tools).chain(npm))?;

    if names.is_empty() {
        sh.remove_path(folder(sh)?)?;
    }
    for platform in platforms() {
        let files = Files::build(platform)?;
        if platform.rust_target == toolchain::host(sh)? {
            files.try_here(sh)?;
        }
    }
    if is_chosen("npm") {
        js::build(sh)?;
        let folder = folder(sh)?;
        cmd!(sh, "npm pack --silent --ignore-scripts --pack-destination {folder}").run()?;
        let tarball = format!("{}/collide2d-{VERSION}.tgz", folder.display());
        packages::use_npm_package(sh, sh.create_temp_dir()?.path(), &tarball)?;
    }
    for file in sh.read_dir(folder(sh)?)? {
        println!("{:5.1} MB  {}", file.metadata()?.len() as f64 / 1e6, file.display());
    }
    Ok(())
}

fn folder(sh: &Shell) -> Result<PathBuf> {
    Ok(sh.create_dir(project::target(sh, "dist"))?)
}

/// One platform's files, which hold the same shared library.
pub struct Files {
    /// The one folder at the top of the archive.
    name: String,
    archive: PathBuf,
    pub wheel: PathBuf,
}

impl Files {
    pub fn build(platform: &Platform) -> Result<Self> {
        println!("building for {}", platform.name);
        let sh = &toolchain::shell_for(platform.rust_target)?;
        let python = python::environment(sh, REQUIREMENTS)?;
        let scratch = sh.create_temp_dir()?;
        let name = format!("collide-{VERSION}-{}", platform.name);
        let prefix = scratch.path().join(&name);
        install(sh, platform, &python, &prefix)?;
        let wheel = build_wheel(sh, platform, &python, &prefix)?;

        let (extension, [action, format]) = match platform.system {
            System::Windows => ("zip", ["cf", "--format=zip"]),
            _ => ("tar.gz", ["czf", "--format=gnutar"]),
        };
        let archive = folder(sh)?.join(format!("{name}.{extension}"));
        let _beside = sh.push_dir(scratch.path());
        quietly(cmd!(sh, "cmake -E tar {action} {archive} {format} {name}"))?;
        Ok(Self { name, archive, wheel })
    }

    /// Unpacks the archive in `folder`, and returns the prefix of that install.
    pub fn unpack(&self, sh: &Shell, folder: &Path) -> Result<PathBuf> {
        let _inside = sh.push_dir(folder);
        quietly(cmd!(sh, "cmake -E tar xf").arg(&self.archive))?;
        Ok(folder.join(&self.name))
    }

    fn try_here(&self, sh: &Shell) -> Result<()> {
        let scratch = sh.create_temp_dir()?;
        packages::use_package(sh, &scratch.path().join("venv"), &[self.wheel.as_ref()])?;
        cmake::use_install(sh, &self.unpack(sh, scratch.path())?, is_installed(sh, "pkg-config"))
    }
}

/// An archive holds what `cmake --install` gives, so users find it in the same ways.
fn install(sh: &Shell, platform: &Platform, python: &Path, prefix: &Path) -> Result<()> {
    let build = prefix.with_file_name("build");
    let mut settings = platform.cmake_settings(python);
    settings.extend([
        cmake::setting("COLLIDE_CARGO_TARGET_DIR", &project::target(sh, "")),
        "-DCMAKE_BUILD_TYPE=Release".into(),
        "-DCMAKE_INSTALL_LIBDIR=lib".into(),
        "-DCMAKE_SHARED_LINKER_FLAGS=-s".into(),
    ]);
    cmake::build(sh, ".", &build, &settings)?;
    quietly(cmd!(sh, "cmake --install {build} --prefix {prefix}"))?;
    if let System::Macos { .. } = platform.system {
        let library = sh.read_binary_file(prefix.join(platform.shared_library()))?;
        let is_movable = String::from_utf8_lossy(&library).contains("@rpath/libcollide.");
        ensure!(is_movable, "the macOS library's install name does not start with @rpath");
    }
    Ok(())
}

fn build_wheel(sh: &Shell, platform: &Platform, python: &Path, prefix: &Path) -> Result<PathBuf> {
    let (folder, tag) = (folder(sh)?, platform.wheel_tag);
    quietly(
        cmd!(sh, "{python} -m build --wheel --no-isolation --outdir {folder} bindings/python")
            .env("COLLIDE_LIBRARY", prefix.join(platform.shared_library()))
            .env("COLLIDE_WHEEL_PLATFORM", tag),
    )?;
    let wheel = folder.join(format!("collide2d-{VERSION}-py3-none-{tag}.whl"));
    if let System::Linux { .. } = platform.system {
        let report = cmd!(sh, "{python} -m auditwheel show {wheel}").read()?;
        ensure!(report.contains(&format!("\"{tag}\"")), "the wheel is not {tag}:\n{report}");
    }
    Ok(wheel)
}

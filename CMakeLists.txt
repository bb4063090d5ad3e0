# Gives the targets collide::collide (shared) and collide::static. See docs/install.md.
cmake_minimum_required(VERSION 3.18...3.25)

file(STRINGS Cargo.toml version_line REGEX "^version = ")
string(REGEX MATCH "[0-9.]+" version "${version_line}")
project(collide VERSION ${version} LANGUAGES C)
include(GNUInstallDirs)

find_program(COLLIDE_CARGO cargo PATHS "$ENV{HOME}/.cargo/bin" DOC "Rust's build tool" REQUIRED)
set(COLLIDE_CARGO_TARGET_DIR "${PROJECT_BINARY_DIR}/cargo" CACHE PATH "Where cargo builds")
set(COLLIDE_RUST_TARGET "" CACHE STRING "Rust's name for the target, when cross-compiling")

# Cargo makes the static library, always optimised, and knows when it is up to date.
set(build build)
set(output "${COLLIDE_CARGO_TARGET_DIR}")
if(COLLIDE_RUST_TARGET)
    # Without its shared library, cargo needs no linker for the target.
    set(build rustc --crate-type staticlib --target "${COLLIDE_RUST_TARGET}")
    string(APPEND output "/${COLLIDE_RUST_TARGET}")
endif()
set(archive_name "${CMAKE_STATIC_LIBRARY_PREFIX}collide${CMAKE_STATIC_LIBRARY_SUFFIX}")
set(archive "${output}/release/${archive_name}")
add_custom_target(collide_cargo ALL
    COMMAND "${COLLIDE_CARGO}" ${build} --release --locked --package collide-ffi
        --target-dir "${COLLIDE_CARGO_TARGET_DIR}"
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    BYPRODUCTS "${archive}"
    USES_TERMINAL VERBATIM)

include(bindings/cmake/libraries.cmake)
include(bindings/cmake/install.cmake)

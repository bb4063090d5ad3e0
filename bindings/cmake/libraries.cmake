# Makes both targets from cargo's archive.
set(definitions "")
set(exports "")

# The linkers of Windows and macOS are given the functions by name.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS include/collide.h)
file(STRINGS include/collide.h declarations REGEX "^[a-z].*[ *]collide_[a-z0-9_]+\\(")
string(REGEX MATCHALL "collide_[a-z0-9_]+\\(" functions "${declarations}")
list(TRANSFORM functions REPLACE "\\(" "")

# CMake links the shared library itself, so it has a SONAME, and Rust is compiled only once.
# `exports` are the options that take the C interface from the archive, and show only that.
if(WIN32)
    set(system_libraries bcrypt ntdll userenv ws2_32 dbghelp)
    list(JOIN functions "\n" lines)
    file(CONFIGURE OUTPUT collide.def CONTENT "EXPORTS\n${lines}\n")
    set(definitions "${PROJECT_BINARY_DIR}/collide.def")
elseif(APPLE)
    set(system_libraries m)
    file(CONFIGURE OUTPUT exports.txt CONTENT "_collide_*\n")
    # Zig's linker, which makes the ready-made library, ignores -force_load.
    list(TRANSFORM functions PREPEND "LINKER:-u,_" OUTPUT_VARIABLE exports)
    list(APPEND exports
        "LINKER:-exported_symbols_list,${PROJECT_BINARY_DIR}/exports.txt,-dead_strip")
else()
    set(system_libraries pthread dl m)
    file(CONFIGURE OUTPUT exports.map CONTENT "{ global: collide_*; local: *; };\n")
    # Zig takes the archive only as an argument of its own.
    set(exports
        "LINKER:--whole-archive" "${archive}" "LINKER:--no-whole-archive,--gc-sections"
        "LINKER:--version-script=${PROJECT_BINARY_DIR}/exports.map")
endif()

file(CONFIGURE OUTPUT empty.c CONTENT "typedef int a_library_needs_a_source_file;\n")
add_library(collide SHARED "${PROJECT_BINARY_DIR}/empty.c" ${definitions})
target_link_options(collide PRIVATE ${exports})
target_link_libraries(collide PRIVATE "${archive}" ${system_libraries})
set_target_properties(collide PROPERTIES
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
if(MINGW)
    # The same name as from any other compiler, and no need of MinGW's DLLs.
    set_target_properties(collide PROPERTIES PREFIX "")
    target_link_options(collide PRIVATE -static-libgcc)
elseif(WIN32)
    # collide.lib is the static library.
    set_target_properties(collide PROPERTIES ARCHIVE_OUTPUT_NAME collide.dll)
endif()

add_library(collide_static INTERFACE)
set(installed_archive "${CMAKE_INSTALL_LIBDIR}/${archive_name}")
if(NOT IS_ABSOLUTE "${installed_archive}")
    string(PREPEND installed_archive "$<INSTALL_PREFIX>/")
endif()
target_link_libraries(collide_static INTERFACE
    "$<BUILD_INTERFACE:${archive}>" "$<INSTALL_INTERFACE:${installed_archive}>" ${system_libraries})
set_target_properties(collide_static PROPERTIES EXPORT_NAME static)

foreach(library collide collide_static)
    add_dependencies(${library} collide_cargo)
    target_include_directories(${library} INTERFACE
        "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
        "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
endforeach()
add_library(collide::collide ALIAS collide)
add_library(collide::static ALIAS collide_static)

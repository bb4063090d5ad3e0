# A user's project, which gets collide in the WAY that it is given, and links it both ways.
cmake_minimum_required(VERSION 3.18)
project(user LANGUAGES C)

if(WAY STREQUAL "find_package")
    find_package(collide 0.1 REQUIRED)
elseif(WAY STREQUAL "add_subdirectory")
    add_subdirectory("${CHECKOUT}" collide)
elseif(WAY STREQUAL "FetchContent")
    include(FetchContent)
    FetchContent_Declare(collide GIT_REPOSITORY "file://${CHECKOUT}" GIT_TAG "${COMMIT}")
    FetchContent_MakeAvailable(collide)
endif()

enable_testing()
foreach(library collide static)
    add_executable(with_${library} three_jobs.c)
    target_link_libraries(with_${library} PRIVATE collide::${library})
    # Windows looks for a DLL in the working folder.
    add_test(NAME ${library} COMMAND with_${library}
        WORKING_DIRECTORY "$<TARGET_FILE_DIR:collide::collide>")
endforeach()

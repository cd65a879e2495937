# Compiler settings that every target shares.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# Half of a small file's time goes on library headers, so files are compiled in large batches. Two files of one target
# therefore cannot use one name for two things, even in unnamed namespaces.
set(CMAKE_UNITY_BUILD_BATCH_SIZE 32)

# A fused multiply-add rounds once where separate operations round twice, so allowing it would make a match
# depend on the processor. It is off everywhere because inline functions are shared between all layers.
# Without errno, sqrt is one instruction and gives the same bits.
add_compile_options(-ffp-contract=off -fno-math-errno)

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # Relative paths let one checkout reuse what another compiled.
    set(CMAKE_CXX_COMPILER_LAUNCHER
        ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1 ${CCACHE_PROGRAM})
endif()

set(RECESS_WARNINGS -Wall -Wextra -Wconversion -Wshadow -Wno-sign-conversion -Wno-missing-field-initializers)
if(RECESS_WERROR)
    list(APPEND RECESS_WARNINGS -Werror)
endif()

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)

# Defines recess_replay::zstd. Not every system's zstd comes with a CMake package, so its files are looked for.
if(NOT TARGET recess_replay::zstd)
    find_path(ZSTD_INCLUDE_DIR zstd.h REQUIRED)
    find_library(ZSTD_LIBRARY NAMES zstd zstd_static REQUIRED)
    add_library(recess_replay::zstd UNKNOWN IMPORTED)
    set_target_properties(recess_replay::zstd PROPERTIES
        IMPORTED_LOCATION ${ZSTD_LIBRARY}
        INTERFACE_INCLUDE_DIRECTORIES ${ZSTD_INCLUDE_DIR})
endif()

pkg_check_modules(geographiclib REQUIRED IMPORTED_TARGET geographiclib)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip)
pkg_check_modules(zlib REQUIRED IMPORTED_TARGET zlib)
find_path(RAPIDJSON_INCLUDE_DIR rapidjson/reader.h REQUIRED)

recess_module(track
    PUBLIC recess_core
    PRIVATE PkgConfig::geographiclib PkgConfig::libzip PkgConfig::zlib)
target_include_directories(recess_track SYSTEM PRIVATE ${RAPIDJSON_INCLUDE_DIR})

pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip)
pkg_check_modules(zlib REQUIRED IMPORTED_TARGET zlib)
recess_test(track LIBRARIES recess_track PkgConfig::libzip PkgConfig::zlib)

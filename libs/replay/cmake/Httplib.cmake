# Defines PkgConfig::REPLAY_HTTPLIB if cpp-httplib is installed.
find_package(PkgConfig QUIET)
if(PKG_CONFIG_FOUND)
    pkg_check_modules(REPLAY_HTTPLIB QUIET IMPORTED_TARGET cpp-httplib)
endif()

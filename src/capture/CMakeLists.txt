find_package(OpenSSL 3 REQUIRED)
pkg_check_modules(capture_libraries REQUIRED IMPORTED_TARGET cpp-httplib libqrencode)
recess_module(capture PUBLIC recess_track recess_net
    PRIVATE OpenSSL::SSL PkgConfig::capture_libraries Threads::Threads)

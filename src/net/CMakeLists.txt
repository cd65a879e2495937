pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(miniupnpc REQUIRED IMPORTED_TARGET miniupnpc)
find_path(ASIO_INCLUDE_DIR asio/ip/udp.hpp REQUIRED)
recess_module(net PUBLIC recess_match Threads::Threads PRIVATE PkgConfig::sodium PkgConfig::miniupnpc)
target_include_directories(recess_net SYSTEM PRIVATE ${ASIO_INCLUDE_DIR})

# Asio takes longer to compile than the rest together, so it stays out of everyone else's batch.
set_source_files_properties(transport/socket.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

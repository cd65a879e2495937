pkg_check_modules(apriltag REQUIRED IMPORTED_TARGET apriltag)
pkg_check_modules(pugixml REQUIRED IMPORTED_TARGET pugixml)
pkg_check_modules(zmq REQUIRED IMPORTED_TARGET libzmq)
find_path(CPPZMQ_INCLUDE_DIR zmq.hpp REQUIRED)
find_path(MSGPACK_INCLUDE_DIR msgpack.hpp REQUIRED)

recess_module(gaze
    PUBLIC recess_core Threads::Threads
    PRIVATE recess_net PkgConfig::apriltag PkgConfig::pugixml PkgConfig::zmq)
target_include_directories(recess_gaze SYSTEM PRIVATE ${CPPZMQ_INCLUDE_DIR} ${MSGPACK_INCLUDE_DIR})
target_compile_definitions(recess_gaze PRIVATE MSGPACK_NO_BOOST)

pkg_check_modules(zmq REQUIRED IMPORTED_TARGET libzmq)
recess_test(gaze LIBRARIES recess_gaze PkgConfig::zmq)

recess_test(input LIBRARIES recess_input PkgConfig::SDL2)

pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET GLOBAL sdl2)
recess_module(input PUBLIC recess_core PRIVATE PkgConfig::SDL2)

pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET GLOBAL sdl2)
pkg_check_modules(xcb REQUIRED IMPORTED_TARGET xcb)
recess_module(input PUBLIC recess_core PRIVATE PkgConfig::SDL2 PkgConfig::xcb)

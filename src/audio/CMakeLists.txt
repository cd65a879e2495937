pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET GLOBAL sdl2)
pkg_check_modules(OPENAL REQUIRED IMPORTED_TARGET openal)
recess_module(audio PUBLIC recess_core PRIVATE PkgConfig::OPENAL PkgConfig::SDL2 Threads::Threads)

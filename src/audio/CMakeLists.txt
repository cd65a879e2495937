pkg_check_modules(OPENAL REQUIRED IMPORTED_TARGET openal)
recess_module(audio PUBLIC recess_core PRIVATE PkgConfig::OPENAL)

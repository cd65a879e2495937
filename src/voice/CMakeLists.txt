pkg_check_modules(VOICE REQUIRED IMPORTED_TARGET opus speexdsp)
recess_module(voice PUBLIC recess_core PRIVATE PkgConfig::VOICE)

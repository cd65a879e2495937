pkg_check_modules(TEXT REQUIRED IMPORTED_TARGET fontconfig freetype2 harfbuzz)
recess_module(ui PUBLIC recess_core recess_gfx recess_audio recess_input PRIVATE PkgConfig::TEXT)

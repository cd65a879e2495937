pkg_check_modules(sqlite REQUIRED IMPORTED_TARGET sqlite3)
recess_module(sql PUBLIC recess_core PRIVATE PkgConfig::sqlite)

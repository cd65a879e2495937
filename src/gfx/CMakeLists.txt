find_package(meshoptimizer REQUIRED)
find_package(tinyobjloader REQUIRED)
pkg_check_modules(epoxy REQUIRED IMPORTED_TARGET GLOBAL epoxy)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET GLOBAL stb)
pkg_check_modules(freetype REQUIRED IMPORTED_TARGET GLOBAL freetype2)
recess_module(gfx
    PUBLIC recess_core $<TARGET_NAME_IF_EXISTS:recess_skeleton> PkgConfig::epoxy
    PRIVATE meshoptimizer::meshoptimizer tinyobjloader::tinyobjloader PkgConfig::stb PkgConfig::freetype Threads::Threads)

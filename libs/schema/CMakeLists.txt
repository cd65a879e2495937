cmake_minimum_required(VERSION 3.22)
project(recess_schema VERSION 1.0.0 LANGUAGES CXX)
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

# xxHash is compiled in from its header, so those who link the library need nothing else.
find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)

add_library(recess_schema STATIC
    src/blend.cpp
    src/converter.cpp
    src/hash.cpp
    src/json.cpp
    src/node.cpp
    src/quantiser.cpp
    src/schema.cpp
    src/validate.cpp)
add_library(recess::schema ALIAS recess_schema)
set_target_properties(recess_schema PROPERTIES EXPORT_NAME schema POSITION_INDEPENDENT_CODE ON)
target_compile_features(recess_schema PUBLIC cxx_std_20)
target_include_directories(recess_schema PUBLIC
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_include_directories(recess_schema SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})
# Fast maths would fold away the addition and subtraction that round a float.
target_compile_options(recess_schema PRIVATE ${RECESS_WARNINGS}
    "$<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-fno-fast-math;-fno-math-errno;-ffp-contract=off>")

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/recess_schema)
write_basic_package_version_file(recess_schemaConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(TARGETS recess_schema EXPORT recess_schema)
install(DIRECTORY include/ TYPE INCLUDE)
install(EXPORT recess_schema NAMESPACE recess:: FILE recess_schemaConfig.cmake DESTINATION ${package_dir})
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/recess_schemaConfigVersion.cmake DESTINATION ${package_dir})

find_package(CLI11 REQUIRED)
recess_module(cli PUBLIC recess_catalog recess_match CLI11::CLI11)
set_source_files_properties(arguments.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

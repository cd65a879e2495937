find_package(fmt REQUIRED)
find_package(glm REQUIRED)
find_package(tomlplusplus REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
recess_module(core PUBLIC recess::schema fmt::fmt glm::glm PRIVATE tomlplusplus::tomlplusplus ${CSV_LIBRARY})

# The folders are compiled into one small file, so that another checkout's build differs in that file alone.
set_source_files_properties(folders.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON
    COMPILE_DEFINITIONS "RECESS_SOURCE_DATA=\"${PROJECT_SOURCE_DIR}/data\"")

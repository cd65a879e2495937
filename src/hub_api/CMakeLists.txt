pkg_check_modules(hub_api_libraries REQUIRED IMPORTED_TARGET cpp-httplib libsodium)
find_path(RAPIDJSON_INCLUDE_DIR rapidjson/document.h REQUIRED)
recess_module(hub_api PUBLIC recess_net recess_catalog PRIVATE PkgConfig::hub_api_libraries)
target_include_directories(recess_hub_api SYSTEM PRIVATE ${RAPIDJSON_INCLUDE_DIR})

add_executable(portability main.cpp)
target_include_directories(portability PRIVATE ${PROJECT_SOURCE_DIR})
target_compile_options(portability PRIVATE ${RECESS_WARNINGS})
target_link_libraries(portability PRIVATE recess_catalog recess_match)

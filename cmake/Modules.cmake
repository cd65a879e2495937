# One folder is one target, made of every .cpp file in and below it. A main.cpp makes a program of its own.

function(recess_add_folder folder)
    if(EXISTS ${PROJECT_SOURCE_DIR}/${folder}/CMakeLists.txt)
        add_subdirectory(${folder})
    endif()
endfunction()

# recess_module(NAME [PUBLIC libraries...] [PRIVATE libraries...]) makes the library recess_NAME.
function(recess_module name)
    cmake_parse_arguments(arg "" "" "PUBLIC;PRIVATE" ${ARGN})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
    list(REMOVE_ITEM sources ${CMAKE_CURRENT_SOURCE_DIR}/main.cpp)
    if(NOT sources)
        add_library(recess_${name} INTERFACE)
        target_link_libraries(recess_${name} INTERFACE ${arg_PUBLIC})
        return()
    endif()
    add_library(recess_${name} STATIC ${sources})
    target_include_directories(recess_${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
    target_compile_options(recess_${name} PRIVATE ${RECESS_WARNINGS})
    target_link_libraries(recess_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
endfunction()

# recess_program(PROGRAM NAME) makes PROGRAM from the folder's main.cpp and the library recess_NAME.
function(recess_program program name)
    add_executable(${program} main.cpp)
    target_compile_options(${program} PRIVATE ${RECESS_WARNINGS})
    target_link_libraries(${program} PRIVATE recess_${name})
endfunction()

# recess_test(NAME [LIBRARIES libraries...]) makes the GoogleTest program test_NAME.
function(recess_test name)
    cmake_parse_arguments(arg "" "" "LIBRARIES" ${ARGN})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
    add_executable(test_${name} ${sources})
    target_include_directories(test_${name} PRIVATE ${PROJECT_SOURCE_DIR})
    target_link_libraries(test_${name} PRIVATE ${arg_LIBRARIES} GTest::gmock GTest::gtest_main)
    gtest_discover_tests(test_${name}
        TEST_PREFIX ${name}. DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endfunction()

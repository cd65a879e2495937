# One folder is one target, made of every .cpp file in and below it.

function(recess_add_folder folder)
    if(EXISTS ${PROJECT_SOURCE_DIR}/${folder}/CMakeLists.txt)
        add_subdirectory(${folder})
    endif()
endfunction()

# recess_module(NAME [PUBLIC libraries...] [PRIVATE libraries...]) makes the library recess_NAME.
function(recess_module name)
    cmake_parse_arguments(arg "" "" "PUBLIC;PRIVATE" ${ARGN})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
    add_library(recess_${name} STATIC ${sources})
    target_include_directories(recess_${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
    target_compile_options(recess_${name} PRIVATE ${RECESS_WARNINGS})
    target_link_libraries(recess_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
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

# recess_existing(VARIABLE targets...) keeps those of the targets that are defined.
function(recess_existing variable)
    set(found "")
    foreach(target IN LISTS ARGN)
        if(TARGET ${target})
            list(APPEND found ${target})
        endif()
    endforeach()
    set(${variable} ${found} PARENT_SCOPE)
endfunction()

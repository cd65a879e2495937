pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib)
recess_test(capture LIBRARIES recess_capture PkgConfig::httplib)

# The page alone, in Chromium. tests/app has it deliver to the game.
add_test(NAME capture.page COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/page/page_test.mjs)

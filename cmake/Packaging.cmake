# What `cmake --install` puts where, and the packages that `cpack` makes of it. The two libraries install themselves,
# into the component `replay`. The programs find share/recess from their own place, so the whole can be moved.

set(completions ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)

function(recess_install_program program component)
    install(TARGETS ${program} COMPONENT ${component})
    install(FILES deploy/man/${program}.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6 COMPONENT ${component})
    install(FILES deploy/completion.bash DESTINATION ${completions} RENAME ${program} COMPONENT ${component})
endfunction()

install(DIRECTORY data/ DESTINATION share/recess COMPONENT data)
install(FILES README.md CONTRIBUTING.md LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} COMPONENT data)
install(FILES libs/replay/README.md DESTINATION ${CMAKE_INSTALL_DOCDIR}/libs/replay COMPONENT data)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR} COMPONENT data)

recess_install_program(recess-server server)
recess_install_program(recess-hub server)
install(DIRECTORY deploy/service/ DESTINATION ${CMAKE_INSTALL_DOCDIR}/examples COMPONENT server)

if(RECESS_CLIENT)
    recess_install_program(recess client)
    install(FILES deploy/desktop/recess.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications COMPONENT client)
    install(FILES deploy/desktop/recess.svg
        DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps COMPONENT client)
endif()

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "The Recess developers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Four fast games on one small engine")
set(CPACK_PACKAGE_FILE_NAME recess-${PROJECT_VERSION}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_STRIP_FILES ON)

set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(same_data "recess-data (= ${PROJECT_VERSION})")

set(CPACK_DEBIAN_CLIENT_PACKAGE_NAME recess)
set(CPACK_DEBIAN_CLIENT_DESCRIPTION "Basketball, a fighting game, a platformer and a dogfight, against bots or online.")
# These are opened while it runs, so the linker does not know of them.
set(CPACK_DEBIAN_CLIENT_PACKAGE_DEPENDS
    "${same_data}, libgl1, libegl1, libgl1-mesa-dri, fonts-inter, fonts-league-spartan")
set(CPACK_DEBIAN_CLIENT_PACKAGE_SUGGESTS "ffmpeg, fonts-noto-cjk")

set(CPACK_DEBIAN_SERVER_DESCRIPTION "The dedicated server and the hub. They need no display.")
set(CPACK_DEBIAN_SERVER_PACKAGE_DEPENDS ${same_data})

set(CPACK_DEBIAN_DATA_DESCRIPTION "Courts, trails, planets, tuning and the manual.")
set(CPACK_DEBIAN_DATA_PACKAGE_ARCHITECTURE all)

set(CPACK_DEBIAN_REPLAY_PACKAGE_NAME librecess-replay-dev)
set(CPACK_DEBIAN_REPLAY_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_REPLAY_DESCRIPTION "Instant replays and whole-match recordings for any C++ game.")
set(CPACK_DEBIAN_REPLAY_PACKAGE_DEPENDS libzstd-dev)
set(CPACK_DEBIAN_REPLAY_PACKAGE_SUGGESTS libcpp-httplib-dev)

include(CPack)

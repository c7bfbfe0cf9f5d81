# What `cmake --install` and CPack deliver: the program, its desktop files, and the libraries that need no OpenGL.
include(CMakePackageConfigHelpers)

if(WIN32)
  # A folder to unpack anywhere.
  install(TARGETS fieldwalk DESTINATION .)
  install(FILES README.md LICENSE DESTINATION .)
  install(DIRECTORY docs assets/presets shaders ${PROJECT_BINARY_DIR}/licences DESTINATION . OPTIONAL PATTERN ".*" EXCLUDE)
  set(CPACK_GENERATOR ZIP)
  set(CPACK_SYSTEM_NAME windows)
  set(CPACK_STRIP_FILES ON)
  include(CPack)
  return()
endif()

install(TARGETS fieldwalk)
# Presets and shaders are built into the program; these copies are for users to start their own from.
install(DIRECTORY assets/presets shaders DESTINATION ${CMAKE_INSTALL_DATADIR}/fieldwalk PATTERN ".*" EXCLUDE)
install(FILES assets/fieldwalk.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES assets/fieldwalk-mime.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages RENAME fieldwalk.xml)
install(FILES assets/fieldwalk.png DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/256x256/apps)
install(FILES README.md LICENSE TYPE DOC)
install(DIRECTORY docs TYPE DOC)
install(DIRECTORY ${PROJECT_BINARY_DIR}/licences TYPE DOC OPTIONAL)

foreach(module base rig field)
  install(TARGETS fieldwalk_${module} EXPORT fieldwalk INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  install(DIRECTORY include/fieldwalk/${module} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/fieldwalk)
endforeach()
install(DIRECTORY shaders/field/ DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/fieldwalk/field)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/fieldwalk)
install(EXPORT fieldwalk NAMESPACE fieldwalk:: FILE fieldwalk-targets.cmake DESTINATION ${package_folder})
write_basic_package_version_file(fieldwalk-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES cmake/fieldwalk-config.cmake ${PROJECT_BINARY_DIR}/fieldwalk-config-version.cmake
        DESTINATION ${package_folder})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The fieldwalk authors")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, libgl1-mesa-dri")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS ffmpeg)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS libglm-dev)
include(CPack)

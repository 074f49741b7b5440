# What `cmake --install` copies, and the .deb that CPack makes of it.
include(GNUInstallDirs)
set(share ${CMAKE_INSTALL_DATADIR})
set(manual ${share}/doc/scumble)

install(TARGETS scumble)
install(DIRECTORY ../examples DESTINATION ${share}/scumble)
install(FILES scumble.desktop DESTINATION ${share}/applications)
install(FILES scumble.xml DESTINATION ${share}/mime/packages)
install(FILES scumble.png DESTINATION ${share}/icons/hicolor/256x256/apps)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${manual})
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md DESTINATION ${manual})
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${manual} RENAME copyright)

# These are compiled into the program, so their licences go with it.
foreach(part IN ITEMS fonts-inter fonts-fork-awesome libimgui-dev libcli11-dev nlohmann-json3-dev libglm-dev
    libnanoflann-dev python3-glad)
  install(FILES /usr/share/doc/${part}/copyright DESTINATION ${manual}/licences RENAME ${part} OPTIONAL)
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME scumble)
set(CPACK_PACKAGE_CONTACT "The Scumble authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "turns 3D models into moving paintings")
set(CPACK_PACKAGE_DESCRIPTION "Brush strokes stick to the surface of a model, so the paint turns with it.
Scumble also hatches, relights paintings and records video, in a window or
from the command line. It needs no GPU.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# The drivers are loaded as it runs, so no tool can find them. GLFW's build for Wayland would not do.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libglfw3, libgl1, libegl-mesa0, libglx-mesa0, libgl1-mesa-dri")
include(CPack)

# What `cmake --install` and the Debian package hold. The components are `programs` and `library`.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)
set(CMAKE_INSTALL_DOCDIR ${CMAKE_INSTALL_DATAROOTDIR}/doc/lifeboat)
set(app_id org.lifeboat.Lifeboat)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME programs)
install(TARGETS lifeboat lifeboat-cli-to-install)
install(TARGETS lifeboat-commands DESTINATION ${CMAKE_INSTALL_LIBDIR}/lifeboat)
install(FILES resources/man/lifeboat.1 resources/man/lifeboat-cli.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES resources/icons/lifeboat.svg RENAME ${app_id}.svg
    DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
# Made by: rsvg-convert -w 48 lifeboat.svg -o lifeboat-48.png
install(FILES resources/icons/lifeboat-48.png RENAME ${app_id}.png
    DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/48x48/apps)
install(FILES resources/desktop/${app_id}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES resources/desktop/${app_id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES resources/desktop/${app_id}.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(CODE "set(data_folder [[${CMAKE_INSTALL_DATADIR}]])
    set(program_folder [[${CMAKE_INSTALL_BINDIR}]])
    set(app_id ${app_id})")
install(SCRIPT cmake/register_with_desktop.cmake)
install(DIRECTORY docs TYPE DOC)
install(FILES LICENSE TYPE DOC RENAME copyright)
install(FILES resources/icons/LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR}/licences RENAME Lucide.txt)
install(DIRECTORY resources/licences TYPE DOC)

# Lifeboat::grid is one archive of the layers below Qt; a program links only what Grid needs of it.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME library)
get_target_property(routine_objects lifeboat_families ROUTINE_OBJECTS)
add_library(lifeboat-grid STATIC
    ${routine_objects}
    $<TARGET_OBJECTS:lifeboat_families>
    $<TARGET_OBJECTS:lifeboat_engines>
    $<TARGET_OBJECTS:lifeboat_rules>
    $<TARGET_OBJECTS:lifeboat_pattern>
    $<TARGET_OBJECTS:lifeboat_base>)
set_target_properties(lifeboat-grid PROPERTIES EXPORT_NAME grid LINKER_LANGUAGE CXX)
target_compile_features(lifeboat-grid INTERFACE cxx_std_17)
target_link_libraries(lifeboat-grid INTERFACE Threads::Threads)
add_dependencies(lifeboat-cli lifeboat-grid) # So that scripts/build leaves all that is installed.

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Lifeboat)
install(TARGETS lifeboat-grid EXPORT LifeboatTargets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY core/engines/include/lifeboat TYPE INCLUDE)
install(EXPORT LifeboatTargets NAMESPACE Lifeboat:: DESTINATION ${package_folder})
write_basic_package_version_file(LifeboatConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/LifeboatConfig.cmake ${PROJECT_BINARY_DIR}/LifeboatConfigVersion.cmake
    DESTINATION ${package_folder})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME lifeboat)
set(CPACK_PACKAGE_CONTACT "The Lifeboat authors")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_PACKAGE_DESCRIPTION
    "Draw, run, rewind and identify patterns in Life and related cellular automata.
Search soups, sweep collisions, and run patterns backwards. It reads Golly's
patterns, rule tables and Lua scripts, and comes with a pattern library,
lessons, a command-line tool and a small C++ library.")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
# Linked libraries are found; these are ICU, libzip, the plugins and the font, which load as it runs.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(loaded_packages
    libicu${ICU_major} "libzip${ZIP_major} | libzip${ZIP_major}t64"
    "qt6-svg-plugins | libqt6svg6 (<< 6.5)" qt6-qpa-plugins qt6-wayland
    gstreamer1.0-plugins-base gstreamer1.0-plugins-good fonts-dejavu-core hicolor-icon-theme shared-mime-info)
list(JOIN loaded_packages ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS golly) # Its rule files and its Lua modules are used where found.
include(CPack)

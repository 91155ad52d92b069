if(WIN32)
    add_subdirectory(windows)
    return()
endif()

add_executable(faultline_launcher EXCLUDE_FROM_ALL portable/launcher.cpp)
target_include_directories(faultline_launcher PRIVATE "${PROJECT_SOURCE_DIR}")
target_link_options(faultline_launcher PRIVATE -static)

# The rest is for installing and for the .deb, and runs the built program.
if(CMAKE_CROSSCOMPILING)
    return()
endif()

set(CPACK_PACKAGE_CONTACT "Faultline maintainers <maintainers@faultline.invalid>")
string(TIMESTAMP BUILD_DATE "%a, %d %b %Y 00:00:00 +0000" UTC)
configure_file(changelog.in changelog @ONLY)

# The program describes its own commands, so the manual page cannot fall behind.
add_custom_command(OUTPUT faultline.1.gz changelog.gz
    COMMAND faultline __manual > faultline.1
    COMMAND gzip -9nfk faultline.1 changelog
    DEPENDS faultline "${CMAKE_CURRENT_BINARY_DIR}/changelog"
    VERBATIM
)
add_custom_target(manual ALL DEPENDS faultline.1.gz changelog.gz)

install(FILES ../README.md ../README.zh_CN.md copyright "${CMAKE_CURRENT_BINARY_DIR}/changelog.gz" DESTINATION "${CMAKE_INSTALL_DOCDIR}")
install(DIRECTORY ../docs DESTINATION "${CMAKE_INSTALL_DOCDIR}" PATTERN "*.sh" EXCLUDE PATTERN "*.py" EXCLUDE)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/faultline.1.gz" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
install(FILES completion.bash DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions" RENAME faultline)

set(FAULTLINE_PYTHON_DIR lib/python3/dist-packages CACHE STRING "Where the module faultline_stress goes")
install(FILES ../resources/python/faultline_stress.py DESTINATION "${FAULTLINE_PYTHON_DIR}/faultline_stress" RENAME __init__.py)
install(FILES ../resources/python/py.typed DESTINATION "${FAULTLINE_PYTHON_DIR}/faultline_stress")

if(FAULTLINE_GUI)
    install(FILES faultline.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
    install(FILES app.faultline.Faultline.metainfo.xml DESTINATION "${CMAKE_INSTALL_DATADIR}/metainfo")
    install(FILES faultline.xml DESTINATION "${CMAKE_INSTALL_DATADIR}/mime/packages")
    install(FILES ../resources/icons/faultline.svg DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")
    # Loaded at run time, so dpkg-shlibdeps cannot see them.
    set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-dejavu-core, fonts-roboto-unhinted, fonts-wqy-microhei | fonts-noto-cjk")
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-translations-l10n, openssh-client")
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS python3)
set(CPACK_PACKAGE_DESCRIPTION "Opens profiles, MSTX ranges and asys fault bundles in one window,\nand names the cause of a slow step, a crash or a hang. It also captures from\nNPUs, stress-tests them, and keeps the history of each chip.")
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)

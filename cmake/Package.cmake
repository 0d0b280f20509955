include(GNUInstallDirs)
set(data "${CMAKE_INSTALL_DATADIR}")
set(documents "${data}/doc/adjutant")

install(TARGETS adjutant)
install(DIRECTORY templates DESTINATION "${data}/adjutant" PATTERN "*.h" EXCLUDE)
install(DIRECTORY docs DESTINATION "${documents}")
install(FILES README.md DESTINATION "${documents}")
install(FILES LICENSE DESTINATION "${documents}" RENAME copyright)
install(FILES packaging/completion.sh DESTINATION "${data}/bash-completion/completions" RENAME adjutant)

# The program writes its own manual page from its grammar, so that the two cannot differ.
if(NOT CMAKE_CROSSCOMPILING)
  install(CODE "
    execute_process(COMMAND \"$<TARGET_FILE:adjutant>\" --man-page OUTPUT_FILE \"${PROJECT_BINARY_DIR}/adjutant.1\"
                    COMMAND_ERROR_IS_FATAL ANY)
    file(ARCHIVE_CREATE OUTPUT \"${PROJECT_BINARY_DIR}/adjutant.1.gz\" PATHS \"${PROJECT_BINARY_DIR}/adjutant.1\"
         FORMAT raw COMPRESSION GZip)")
  install(FILES "${PROJECT_BINARY_DIR}/adjutant.1.gz" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
  install(FILES "${PROJECT_BINARY_DIR}/adjutant.1.gz" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1"
          RENAME adjutant-gui.1.gz)
endif()

if(ADJUTANT_WINDOW)
  install(TARGETS adjutant-gui BUNDLE DESTINATION .)
  install(FILES packaging/adjutant.desktop DESTINATION "${data}/applications")
  install(FILES packaging/adjutant.svg DESTINATION "${data}/icons/hicolor/scalable/apps")
  install(FILES packaging/adjutant.xml DESTINATION "${data}/mime/packages")
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME adjutant)
set(CPACK_PACKAGE_CONTACT "The Adjutant contributors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "referee's assistant for wargames with miniatures")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Adjutant keeps the armies, draws the cards, rolls the dice, applies the rules,
prints the data sheets and marches the survivors along roads to the next battle.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
# dpkg-shlibdeps finds the libraries. Only the fonts must be named.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-linuxlibertine, fonts-dejavu-core")
include(CPack)

# What each system needs of the build.

if(APPLE)
  set(system_libraries "-framework ApplicationServices")
elseif(WIN32)
  enable_language(RC)
  set(system_libraries bcrypt iphlpapi)
  set(socket_libraries ws2_32 mswsock)
  add_compile_definitions(NOMINMAX UNICODE _UNICODE _WIN32_WINNT=0x0A00 UTF8PROC_STATIC XML_STATIC)
  # A folder compiled as one has more sections than a plain object file can hold.
  add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>")
  # The stack is that of Linux, which the limits on nesting were chosen for.
  add_link_options(-static-libgcc -static-libstdc++ -Wl,--stack,8388608)

  find_program(RSVG_CONVERT rsvg-convert REQUIRED)
  find_program(ICOTOOL icotool REQUIRED)
  set(drawing "${PROJECT_SOURCE_DIR}/packaging/adjutant.svg")
  foreach(size 16 24 32 48 64 256)
    list(APPEND steps COMMAND ${RSVG_CONVERT} -w ${size} -h ${size} -o icon-${size}.png "${drawing}")
    list(APPEND pictures icon-${size}.png)
  endforeach()
  add_custom_command(OUTPUT adjutant.ico ${steps} COMMAND ${ICOTOOL} -c -o adjutant.ico ${pictures} DEPENDS "${drawing}")
  configure_file(packaging/windows/adjutant.rc.in adjutant.rc)
  set_source_files_properties("${PROJECT_BINARY_DIR}/adjutant.rc" PROPERTIES OBJECT_DEPENDS
                              "${PROJECT_BINARY_DIR}/adjutant.ico;${PROJECT_SOURCE_DIR}/packaging/windows/adjutant.manifest")
  add_library(resources OBJECT "${PROJECT_BINARY_DIR}/adjutant.rc")
endif()

# The icon, the version and the manifest, without which Windows would not give a program UTF-8.
function(add_resources program)
  if(WIN32)
    target_link_libraries(${program} PRIVATE resources)
  endif()
endfunction()

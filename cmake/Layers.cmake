# The files of a folder are compiled as one, which reads their headers and makes their templates once. So a private
# name must be unique within its folder.
function(batch_by_folder target)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    get_filename_component(folder "${source}" DIRECTORY)
    get_filename_component(folder "${folder}" NAME)
    set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "${folder}")
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${ADJUTANT_UNITY} UNITY_BUILD_MODE GROUP)
endfunction()

# add_common_headers(LAYER HEADER ...): read once, for every layer that is added after this.
function(add_common_headers layer)
  file(CONFIGURE OUTPUT common_headers.cpp CONTENT "")
  add_library(common_headers STATIC "${PROJECT_BINARY_DIR}/common_headers.cpp")
  target_link_libraries(common_headers PRIVATE ${layer})
  target_precompile_headers(common_headers PRIVATE ${ARGN})
endfunction()

# A static library of every source file under a folder, but for its main.cpp.
function(add_layer name folder)
  cmake_parse_arguments(PARSE_ARGV 2 layer "" "" "USES;LIBRARIES;PRIVATE_LIBRARIES;PRECOMPILE")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/${folder}/*.cpp")
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(${name} STATIC ${sources})
  set_target_properties(${name} PROPERTIES PREFIX libadjutant_)
  target_include_directories(${name} PUBLIC "${PROJECT_SOURCE_DIR}/app" "${PROJECT_SOURCE_DIR}")
  target_link_libraries(${name} PUBLIC ${layer_USES} ${layer_LIBRARIES} PRIVATE ${layer_PRIVATE_LIBRARIES})
  batch_by_folder(${name})
  if(layer_PRECOMPILE)
    target_precompile_headers(${name} PRIVATE ${layer_PRECOMPILE})
  elseif(TARGET common_headers)
    target_precompile_headers(${name} REUSE_FROM common_headers)
  endif()
endfunction()

# add_program(NAME SOURCE ... USES LIBRARY ...)
function(add_program name)
  cmake_parse_arguments(PARSE_ARGV 1 program "" "" "USES")
  add_executable(${name} ${program_UNPARSED_ARGUMENTS})
  target_link_libraries(${name} PRIVATE ${program_USES})
  add_resources(${name})
endfunction()

# A library whose function gives the files that match the patterns: see templates/built_in.h.
function(add_built_in_files name function)
  cmake_parse_arguments(PARSE_ARGV 2 given "" "" "FILES")
  file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" ${given_UNPARSED_ARGUMENTS})
  list(APPEND files ${given_FILES})
  add_files_library(${name} ${function} "${PROJECT_SOURCE_DIR}" ${files})
endfunction()

# The same for the players' page, once esbuild has made one script and one style sheet of it.
function(add_page name folder)
  find_program(ESBUILD esbuild REQUIRED)
  set(from "${PROJECT_SOURCE_DIR}/${folder}")
  set(to "${PROJECT_BINARY_DIR}/page")
  file(GLOB sources CONFIGURE_DEPENDS "${from}/*")
  add_custom_command(
    OUTPUT "${to}/page.js" "${to}/page.css" "${to}/index.html" "${to}/icon.svg"
    COMMAND ${ESBUILD} "${from}/page.ts" "${from}/page.css" --bundle --minify --target=es2017 --log-level=warning
            "--outdir=${to}"
    COMMAND ${CMAKE_COMMAND} -E copy "${from}/index.html" "${to}"
    COMMAND ${CMAKE_COMMAND} -E copy "${PROJECT_SOURCE_DIR}/packaging/adjutant.svg" "${to}/icon.svg"
    DEPENDS ${sources} packaging/adjutant.svg
    VERBATIM)
  add_files_library(${name} pageFiles "${to}" page.js page.css index.html icon.svg)
endfunction()

function(add_files_library name function root)
  string(REPLACE ";" "|" joined "${ARGN}")
  list(TRANSFORM ARGN PREPEND "${root}/" OUTPUT_VARIABLE files)
  set(output "${PROJECT_BINARY_DIR}/${name}.cpp")
  add_custom_command(
    OUTPUT "${output}"
    COMMAND ${CMAKE_COMMAND} "-DROOT=${root}" "-DFILES=${joined}" "-DOUTPUT=${output}"
            "-DFUNCTION=${function}" -P "${PROJECT_SOURCE_DIR}/cmake/Embed.cmake"
    DEPENDS ${files} cmake/Embed.cmake
    VERBATIM)
  add_library(${name} STATIC "${output}")
  target_compile_options(${name} PRIVATE "$<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-Wno-overlength-strings>")
  target_include_directories(${name} PUBLIC "${PROJECT_SOURCE_DIR}")
endfunction()

# CMake's module for wxWidgets sets only variables.
function(add_wx_target)
  add_library(wx INTERFACE)
  target_include_directories(wx SYSTEM INTERFACE ${wxWidgets_INCLUDE_DIRS})
  target_compile_definitions(wx INTERFACE ${wxWidgets_DEFINITIONS} wxNO_UNSAFE_WXSTRING_CONV)
  target_link_libraries(wx INTERFACE ${wxWidgets_LIBRARIES})
  if("__WXGTK__" IN_LIST wxWidgets_DEFINITIONS)
    pkg_check_modules(gtk REQUIRED IMPORTED_TARGET gtk+-unix-print-3.0)
    target_link_libraries(wx INTERFACE PkgConfig::gtk)
  elseif(WIN32)
    target_include_directories(resources PRIVATE ${wxWidgets_INCLUDE_DIRS})
    target_compile_definitions(resources PRIVATE ADJUTANT_WINDOW ${wxWidgets_DEFINITIONS})
  endif()
endfunction()

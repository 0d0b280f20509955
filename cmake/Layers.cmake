# A static library of every source file in a folder, but for its main.cpp.
function(add_layer name folder)
  cmake_parse_arguments(PARSE_ARGV 2 layer "UNOPTIMISED" "" "USES;LIBRARIES;PRIVATE_LIBRARIES;PRECOMPILE")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/${folder}/*.cpp")
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(${name} STATIC ${sources})
  set_target_properties(${name} PROPERTIES PREFIX libadjutant_)
  target_include_directories(${name} PUBLIC "${PROJECT_SOURCE_DIR}/app" "${PROJECT_SOURCE_DIR}")
  target_link_libraries(${name} PUBLIC ${layer_USES} ${layer_LIBRARIES} PRIVATE ${layer_PRIVATE_LIBRARIES})
  if(layer_UNOPTIMISED)
    target_compile_options(${name} PRIVATE ${unoptimised})
  else()
    set_property(GLOBAL APPEND PROPERTY optimised_objects "$<FILTER:$<TARGET_OBJECTS:${name}>,EXCLUDE,cmake_pch>")
  endif()
  # Reading these takes about half of a file's time.
  if(layer_PRECOMPILE)
    target_precompile_headers(${name} PRIVATE <algorithm> <filesystem> <map> <span> <fmt/format.h> ${layer_PRECOMPILE})
  endif()
endfunction()

# add_program(NAME SOURCE ... USES LIBRARY ...)
function(add_program name)
  cmake_parse_arguments(PARSE_ARGV 1 program "" "" "USES")
  # A linker keeps the first copy of a template that it meets, so the optimised copies must come first.
  get_property(objects GLOBAL PROPERTY optimised_objects)
  add_executable(${name} ${program_UNPARSED_ARGUMENTS})
  target_link_libraries(${name} PRIVATE ${objects} ${program_USES})
  if(WIN32)
    target_sources(${name} PRIVATE "${PROJECT_SOURCE_DIR}/packaging/adjutant.rc")
  endif()
endfunction()

# A library whose function gives the files that match the patterns: see templates/built_in.h.
function(add_built_in_files name function)
  cmake_parse_arguments(PARSE_ARGV 2 given "" "" "FILES")
  file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" ${given_UNPARSED_ARGUMENTS})
  list(APPEND files ${given_FILES})
  string(REPLACE ";" "|" joined "${files}")
  set(output "${PROJECT_BINARY_DIR}/${name}.cpp")
  add_custom_command(
    OUTPUT "${output}"
    COMMAND ${CMAKE_COMMAND} "-DROOT=${PROJECT_SOURCE_DIR}" "-DFILES=${joined}" "-DOUTPUT=${output}"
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
    pkg_check_modules(atk REQUIRED IMPORTED_TARGET atk)
    target_link_libraries(wx INTERFACE PkgConfig::atk)
  endif()
endfunction()

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  # The base folder lets clones share one cache. The sloppiness is what ccache asks for precompiled headers.
  set(CMAKE_CXX_COMPILER_LAUNCHER
      ${CMAKE_COMMAND} -E env "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}" "CCACHE_SLOPPINESS=pch_defines,time_macros"
      ${CCACHE})
endif()

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  # Leaving out the fields that keep their defaults is how this code writes its structs.
  set(warnings -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-missing-field-initializers)
  add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:${warnings}>")
  if(ADJUTANT_STRICT)
    add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-Werror>")
  endif()
  # Some libraries add it, and the layers can share precompiled headers only if all have it.
  add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-pthread>")
endif()

# CMake would mark all that is precompiled as the system's, and so hide the warnings in our own headers.
set(CMAKE_PCH_PROLOGUE "")

# For the tests, which spend their time in the layers that they test.
set(unoptimised "$<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>")

if(ADJUTANT_SANITIZE)
  # The counters guide the fuzz targets, and cost the tests little.
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -gline-tables-only
                      -fsanitize-coverage=inline-8bit-counters,pc-table -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()

add_compile_definitions(ADJUTANT_VERSION="${PROJECT_VERSION}")

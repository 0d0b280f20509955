find_package(GTest REQUIRED)
include(GoogleTest)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support})
target_include_directories(test_support PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC cli SQLite::SQLite3 GTest::gmock nlohmann_json::nlohmann_json)
target_compile_options(test_support PRIVATE ${unoptimised})
target_compile_definitions(test_support PUBLIC ADJUTANT_SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
batch_by_folder(test_support)
target_precompile_headers(test_support PRIVATE <any> <filesystem> <fstream> <gmock/gmock.h> <gtest/gtest.h>
                          <nlohmann/json.hpp> <session/session.h>)

set(folders engine model rules campaign exchange db session desk server cli reports)
list(TRANSFORM folders APPEND "/*.cpp" OUTPUT_VARIABLE patterns)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
list(APPEND sources main.cpp)
if(WIN32)
  file(STRINGS needs-posix.txt left_out REGEX "\\.cpp$")
  list(TRANSFORM left_out PREPEND "${CMAKE_CURRENT_SOURCE_DIR}/")
  list(REMOVE_ITEM sources ${left_out})
endif()
add_executable(adjutant-tests ${sources})
add_resources(adjutant-tests)
batch_by_folder(adjutant-tests)
target_link_libraries(adjutant-tests PRIVATE test_support desk PkgConfig::workbooks)
target_compile_options(adjutant-tests PRIVATE ${unoptimised})
target_precompile_headers(adjutant-tests REUSE_FROM test_support)
gtest_discover_tests(adjutant-tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)

# The rest need POSIX or X.
if(WIN32)
  return()
endif()

add_custom_command(
  OUTPUT page-tests.js
  COMMAND ${ESBUILD} "${CMAKE_CURRENT_SOURCE_DIR}/page/phones_test.ts" --bundle --platform=node --packages=external
          --log-level=warning --outfile=page-tests.js
  DEPENDS page/phones_test.ts page/club.ts
  VERBATIM)
add_custom_target(page-tests ALL DEPENDS page-tests.js)
add_test(NAME Page COMMAND node page-tests.js)
set_tests_properties(Page PROPERTIES TIMEOUT 900 RUN_SERIAL ON ENVIRONMENT
                     "ADJUTANT_PROGRAM=$<TARGET_FILE:adjutant>;NODE_PATH=${PROJECT_SOURCE_DIR}/node_modules")

add_test(NAME Winter COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/winter.sh" $<TARGET_FILE:adjutant>)

find_package(benchmark REQUIRED)
file(GLOB benchmarks CONFIGURE_DEPENDS bench/*.cpp)
add_program(adjutant-bench ${benchmarks} USES cli benchmark::benchmark_main)
batch_by_folder(adjutant-bench)

# Without the sanitizers they are only compiled, so that they cannot fall behind the code.
file(GLOB fuzzers CONFIGURE_DEPENDS fuzz/*.cpp)
foreach(source IN LISTS fuzzers)
  get_filename_component(name "${source}" NAME_WE)
  if(ADJUTANT_SANITIZE)
    add_executable(fuzz-${name} "${source}")
    target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(fuzz-${name} OBJECT "${source}")
  endif()
  target_link_libraries(fuzz-${name} PRIVATE server PkgConfig::workbooks)
endforeach()

if(ADJUTANT_WINDOW)
  add_subdirectory(gui)
endif()

find_program(XVFB_RUN xvfb-run REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(adjutant-window-tests ${sources})
batch_by_folder(adjutant-window-tests)
target_link_libraries(adjutant-window-tests PRIVATE gui GTest::gtest GTest::gmock)
target_compile_options(adjutant-window-tests PRIVATE ${unoptimised})
target_compile_definitions(adjutant-window-tests PRIVATE ADJUTANT_SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
target_precompile_headers(adjutant-window-tests PRIVATE <wx/wx.h> <gmock/gmock.h> <session/session.h>)

# Always on a display of its own, so that the simulated keys never land on someone's desktop.
add_test(NAME Window COMMAND ${XVFB_RUN} --auto-servernum "--server-args=-screen 0 1366x768x24"
                             $<TARGET_FILE:adjutant-window-tests>)
set_tests_properties(Window PROPERTIES TIMEOUT 1800 RUN_SERIAL ON
                                       ENVIRONMENT "GDK_BACKEND=x11;NO_AT_BRIDGE=1;GDK_SCALE=1")

target_compile_definitions(adjutant-window-tests PRIVATE ADJUTANT_PROGRAM="$<TARGET_FILE:adjutant>")
add_dependencies(adjutant-window-tests adjutant)

add_executable(bare-window ../bench/window/bare_window.cpp)
target_link_libraries(bare-window PRIVATE wx)
add_program(adjutant-window-bench ../bench/window/window_bench.cpp ../bench/campaigns.cpp
            USES gui cli benchmark::benchmark)
target_compile_definitions(adjutant-window-bench PRIVATE ADJUTANT_BARE_WINDOW="$<TARGET_FILE:bare-window>")
add_dependencies(adjutant-window-bench bare-window)

cmake_minimum_required(VERSION 3.21)
project(Adjutant VERSION 0.2.0 LANGUAGES C CXX)

option(ADJUTANT_WINDOW "Build the window" ON)
option(ADJUTANT_TESTS "Build the tests" ON)
option(ADJUTANT_STRICT "Treat warnings as errors" OFF)
option(ADJUTANT_UNITY "Compile the files of each folder as one" ON)
option(ADJUTANT_SANITIZE "Build with Clang's sanitizers, and link the fuzz targets" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

include(cmake/Toolchain.cmake)
include(cmake/System.cmake)
include(cmake/Layers.cmake)

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(CLI11 REQUIRED)
find_package(Boost 1.81 REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(SQLiteCpp REQUIRED)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(toml REQUIRED IMPORTED_TARGET tomlplusplus)
pkg_check_modules(drawing REQUIRED IMPORTED_TARGET pangocairo cairo-pdf gdk-pixbuf-2.0)
pkg_check_modules(workbooks REQUIRED IMPORTED_TARGET libzip expat xlsxwriter)
pkg_check_modules(qrcode REQUIRED IMPORTED_TARGET qrcodegencpp)
pkg_check_modules(gio REQUIRED IMPORTED_TARGET gio-2.0)

# From the inside out. Each layer may use only those that it names, and what they use.
add_layer(base app/base LIBRARIES fmt::fmt PkgConfig::utf8proc PRIVATE_LIBRARIES ${system_libraries})
add_layer(decoding app/decoding USES base PRIVATE_LIBRARIES PkgConfig::gio PkgConfig::toml)
add_layer(engine app/engine USES base)
# The sanitizers slow the rules down, which must not turn exact odds into sampled ones.
target_compile_definitions(engine PRIVATE ADJUTANT_SLOWNESS=$<IF:$<BOOL:${ADJUTANT_SANITIZE}>,20,1>)
add_layer(model app/model USES engine)
add_common_headers(model <algorithm> <any> <filesystem> <functional> <map> <numeric> <ranges> <set> <span>
                   <fmt/format.h> <fmt/ranges.h> <model/game.h>)
add_layer(rules app/rules USES model)
add_layer(campaign app/campaign USES model)
add_built_in_files(templates builtInFiles templates/*.toml templates/*.csv templates/*.geojson db/migrations/*.sql)
add_layer(exchange app/exchange USES campaign rules decoding templates PRIVATE_LIBRARIES PkgConfig::toml
          nlohmann_json::nlohmann_json PkgConfig::workbooks PkgConfig::gio)
add_layer(db db USES campaign templates PRIVATE_LIBRARIES SQLiteCpp SQLite::SQLite3 nlohmann_json::nlohmann_json)
add_layer(session app/session USES exchange db)
add_layer(reports reports USES campaign decoding templates LIBRARIES PkgConfig::drawing
          PRIVATE_LIBRARIES PkgConfig::toml PkgConfig::qrcode)
add_layer(json app/json USES session LIBRARIES nlohmann_json::nlohmann_json)
add_layer(desk app/desk USES session reports)
add_page(page_files app/server/page)
add_layer(server app/server USES json reports page_files LIBRARIES Threads::Threads
          PRIVATE_LIBRARIES Boost::headers ${socket_libraries})
# Beast is slow to compile, and brings in the system's headers with their macros.
set_source_files_properties(app/server/http.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
add_layer(cli app/cli USES server PRIVATE_LIBRARIES CLI11::CLI11)
add_program(adjutant app/cli/main.cpp USES cli)

if(ADJUTANT_WINDOW)
  find_package(wxWidgets 3.2 REQUIRED COMPONENTS html core base)
  pkg_check_modules(markdown REQUIRED IMPORTED_TARGET md4c-html)
  add_built_in_files(window_files windowFiles docs/*.md docs/*.png packaging/*.svg FILES README.md)
  add_wx_target()
  add_layer(gui app/gui USES desk server window_files LIBRARIES wx Threads::Threads
            PRIVATE_LIBRARIES PkgConfig::markdown PRECOMPILE <wx/wx.h> <desk/controller.h>)
  add_program(adjutant-gui app/gui/main.cpp USES gui)
  set_target_properties(adjutant-gui PROPERTIES WIN32_EXECUTABLE ON MACOSX_BUNDLE ON
                        MACOSX_BUNDLE_INFO_PLIST "${PROJECT_SOURCE_DIR}/packaging/Info.plist.in")
endif()

if(ADJUTANT_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

if(NOT WIN32)
  include(cmake/Package.cmake)
endif()

find_package(GTest REQUIRED)
pkg_check_modules(XTEST REQUIRED IMPORTED_TARGET xtst x11)
include(GoogleTest)

# The tests' own code takes longer to optimise than to run.
add_compile_options(-O1)

add_library(scumble_test_support STATIC support/coherence.cpp support/files.cpp support/pictures.cpp
  support/rigs.cpp support/scenes.cpp)
target_include_directories(scumble_test_support PUBLIC .)
target_link_libraries(scumble_test_support PUBLIC scumble_output scumble_editor scumble_platform)
target_compile_definitions(scumble_test_support PUBLIC SCUMBLE_SANITIZED=$<BOOL:${SCUMBLE_SANITIZE}>
  SCUMBLE_SOURCE_DIR="${PROJECT_SOURCE_DIR}" SCUMBLE_PROGRAM="$<TARGET_FILE:scumble>")
add_dependencies(scumble_test_support scumble)

add_library(scumble_readers STATIC fuzz/readers.cpp fuzz/seeds.cpp)
target_link_libraries(scumble_readers PUBLIC scumble_test_support PRIVATE nlohmann_json::nlohmann_json)
add_library(scumble_fuzz_entry OBJECT fuzz/fuzzer.cpp)
target_link_libraries(scumble_fuzz_entry PUBLIC scumble_readers)
if(SCUMBLE_SANITIZE)
  add_executable(scumble_fuzz)
  target_link_libraries(scumble_fuzz PRIVATE scumble_fuzz_entry)
  target_link_options(scumble_fuzz PRIVATE -fsanitize=fuzzer)
endif()

file(GLOB headless_tests CONFIGURE_DEPENDS *_test.cpp)
add_executable(scumble_tests ${headless_tests})
target_link_libraries(scumble_tests PRIVATE scumble_readers GTest::gmock_main nlohmann_json::nlohmann_json
  PkgConfig::STILLS)
gtest_discover_tests(scumble_tests DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 300)

add_library(scumble_window_driver STATIC window/driver.cpp)
target_link_libraries(scumble_window_driver PUBLIC scumble_test_support scumble_ui PkgConfig::XTEST)
add_executable(scumble_window_tests window/desktop_test.cpp window/gl_thread_test.cpp window/hand_test.cpp
  window/relief_test.cpp window/studio_test.cpp window/viewer_test.cpp)
target_link_libraries(scumble_window_tests PRIVATE scumble_window_driver GTest::gmock_main)
# Without -noreset, the server refuses connections for a moment each time that its last window closes.
add_test(NAME RealWindow COMMAND
  xvfb-run --auto-servernum "--server-args=-noreset -screen 0 1280x720x24" $<TARGET_FILE:scumble_window_tests>)
# It is the longest, so it starts first.
set_tests_properties(RealWindow PROPERTIES TIMEOUT 600 COST 100)

add_executable(scumble_bench bench/animation_bench.cpp bench/bench.cpp bench/hand_bench.cpp bench/scan_bench.cpp
  bench/window_bench.cpp)
target_link_libraries(scumble_bench PRIVATE scumble_window_driver nlohmann_json::nlohmann_json PkgConfig::TINYOBJ)
target_compile_definitions(scumble_bench PRIVATE TINYOBJLOADER_USE_DOUBLE)

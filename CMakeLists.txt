cmake_minimum_required(VERSION 3.25)
project(Scumble VERSION 0.1.0 LANGUAGES C CXX)

option(SCUMBLE_WERROR "Treat compiler warnings as errors" OFF)
option(SCUMBLE_TESTS "Build the tests, the benchmark and the asset generator" OFF)
option(SCUMBLE_SANITIZE "Build with ASan and UBSan, and for libFuzzer; needs Clang" OFF)
option(CMAKE_UNITY_BUILD "Compile each folder as one, which halves the time of a whole build" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Designated initialisers leave out members on purpose: that is how the tables take defaults.
add_compile_options(
  "$<$<COMPILE_LANGUAGE:CXX>:-Wall;-Wextra;-Wpedantic;-Wshadow;-Wconversion;-Wno-sign-conversion;-Wno-missing-field-initializers>"
  "$<$<AND:$<COMPILE_LANGUAGE:CXX>,$<BOOL:${SCUMBLE_WERROR}>>:-Werror>")

# In a unity build GCC takes the sources for headers, and would warn of their private types.
if(CMAKE_UNITY_BUILD)
  add_compile_options("$<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wno-subobject-linkage>")
endif()

if(SCUMBLE_SANITIZE)
  set(CMAKE_CXX_FLAGS_RELEASE "-O1 -gline-tables-only -D_GLIBCXX_ASSERTIONS -w")
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()

find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(glm REQUIRED)
find_package(glfw3 3.3 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(CLI11 REQUIRED)
find_package(Freetype REQUIRED)
find_package(meshoptimizer REQUIRED)
find_package(assimp REQUIRED)
find_package(embree 3 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(EGL REQUIRED IMPORTED_TARGET egl x11 xi)
pkg_check_modules(STB REQUIRED IMPORTED_TARGET stb)
pkg_check_modules(TINYOBJ REQUIRED IMPORTED_TARGET tinyobjloader_double)
pkg_check_modules(FFMPEG REQUIRED IMPORTED_TARGET libavcodec libavformat libavutil libswscale)
pkg_check_modules(STILLS REQUIRED IMPORTED_TARGET libpng libjpeg libexif libtiff-4>=4.5 libwebpdemux OpenEXR)
pkg_check_modules(UTF8 REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(IMGUI REQUIRED imgui)

add_subdirectory(src)
add_subdirectory(assets/desktop)

if(SCUMBLE_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(assets/generators)
endif()

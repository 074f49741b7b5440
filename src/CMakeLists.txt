# One library a folder. USES names the folders that it may include; tests/architecture_test.cpp holds them to it.
function(scumble_module name)
  cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" "USES;PUBLIC;PRIVATE")
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  list(TRANSFORM ARG_USES PREPEND scumble_)
  add_library(scumble_${name} STATIC ${sources})
  target_link_libraries(scumble_${name} PUBLIC ${ARG_USES} ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})
endfunction()

find_program(GLAD glad REQUIRED)
set(glad_folder ${CMAKE_CURRENT_BINARY_DIR}/glad)
add_custom_command(
  OUTPUT ${glad_folder}/src/gl.c ${glad_folder}/include/glad/gl.h
  COMMAND ${GLAD} --quiet --reproducible --api gl:core=4.5 --extensions= --out-path ${glad_folder} c)
add_library(glad STATIC ${glad_folder}/src/gl.c)
target_include_directories(glad SYSTEM PUBLIC ${glad_folder}/include)

# libimgui.a holds the backends too, so what they call must follow it on the link line.
add_library(imgui INTERFACE)
target_include_directories(imgui SYSTEM INTERFACE ${IMGUI_INCLUDE_DIRS})
target_compile_definitions(imgui INTERFACE IMGUI_USER_CONFIG="ui/imgui_vectors.h")
target_link_libraries(imgui INTERFACE ${IMGUI_LINK_LIBRARIES} glfw Freetype::Freetype ${CMAKE_DL_LIBS})

# Shaders, brushes, styles, fonts and the icon go into the program, so that it runs from anywhere.
find_file(TEXT_FONT Inter-Regular.otf PATHS /usr/share/fonts PATH_SUFFIXES opentype/inter REQUIRED)
find_file(HEADING_FONT Inter-SemiBold.otf PATHS /usr/share/fonts PATH_SUFFIXES opentype/inter REQUIRED)
find_file(ICON_FONT forkawesome-webfont.ttf PATHS /usr/share/fonts PATH_SUFFIXES truetype/fork-awesome REQUIRED)
file(GLOB_RECURSE embedded CONFIGURE_DEPENDS
  ${PROJECT_SOURCE_DIR}/shaders/* ${PROJECT_SOURCE_DIR}/brushes/*.png ${PROJECT_SOURCE_DIR}/assets/styles/*.json)
list(APPEND embedded ${PROJECT_SOURCE_DIR}/assets/desktop/scumble.png ${TEXT_FONT} ${HEADING_FONT} ${ICON_FONT})
add_custom_command(
  OUTPUT embedded_files.cpp
  COMMAND ${CMAKE_COMMAND} "-DFILES=${embedded}" -DOUTPUT=embedded_files.cpp -P ${CMAKE_CURRENT_SOURCE_DIR}/core/embed.cmake
  DEPENDS ${embedded} core/embed.cmake
  COMMENT "Embedding shaders, brushes, styles and fonts"
  VERBATIM)

scumble_module(core PUBLIC fmt::fmt glm::glm Threads::Threads PRIVATE PkgConfig::UTF8)
target_sources(scumble_core PRIVATE embedded_files.cpp)
set_source_files_properties(embedded_files.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(scumble_core PUBLIC . ${PROJECT_SOURCE_DIR})
scumble_module(param USES core)
scumble_module(geometry USES core PRIVATE embree meshoptimizer::meshoptimizer)
scumble_module(project USES param geometry)
scumble_module(io USES project platform PRIVATE PkgConfig::STB PkgConfig::TINYOBJ PkgConfig::FFMPEG nlohmann_json::nlohmann_json
  draco meshoptimizer::meshoptimizer assimp::assimp)
target_link_libraries(scumble_io PRIVATE PkgConfig::STILLS)
target_compile_definitions(scumble_io PRIVATE TINYOBJLOADER_USE_DOUBLE)
scumble_module(gl USES core PUBLIC glad)
scumble_module(render USES project gl)
scumble_module(output USES render io)
scumble_module(editor USES project io)
scumble_module(platform USES core PRIVATE glfw PkgConfig::EGL)
scumble_module(ui USES editor output platform PUBLIC imgui)
scumble_module(app USES ui PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)
target_compile_definitions(scumble_app PRIVATE SCUMBLE_VERSION="${PROJECT_VERSION}")

if(SCUMBLE_SANITIZE)
  foreach(reader IN ITEMS core param project io)
    target_compile_options(scumble_${reader} PRIVATE -fsanitize=fuzzer-no-link)
  endforeach()
endif()

add_executable(scumble app/main.cpp)
target_link_libraries(scumble PRIVATE scumble_app)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/assets/examples ${PROJECT_BINARY_DIR}/examples SYMBOLIC)

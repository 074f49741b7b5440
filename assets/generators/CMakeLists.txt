add_library(owl STATIC owl_painting.cpp owl_proxy.cpp)
target_link_libraries(owl PRIVATE scumble_editor nlohmann_json::nlohmann_json)

add_executable(make_assets
  main.cpp beach_ball.cpp brushes.cpp drawn_marks.cpp grey_png.cpp hairs.cpp oil_marks.cpp oil_stroke.cpp sheets.cpp
  hatches.cpp haystacks.cpp island.cpp lighthouse.cpp shapes.cpp solids.cpp
  still_life.cpp thin_marks.cpp
  glassware.cpp island_map.cpp lake.cpp terrain.cpp)
target_link_libraries(make_assets PRIVATE owl scumble_io PkgConfig::FFMPEG nlohmann_json::nlohmann_json)

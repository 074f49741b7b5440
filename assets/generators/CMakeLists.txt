add_executable(make_assets
  main.cpp beach_ball.cpp brushes.cpp drawn_marks.cpp grey_png.cpp hairs.cpp oil_marks.cpp oil_stroke.cpp sheets.cpp
  hatches.cpp haystacks.cpp island.cpp lighthouse.cpp owl_painting.cpp owl_proxy.cpp shapes.cpp solids.cpp
  still_life.cpp thin_marks.cpp)
target_link_libraries(make_assets PRIVATE scumble_editor PkgConfig::FFMPEG nlohmann_json::nlohmann_json)

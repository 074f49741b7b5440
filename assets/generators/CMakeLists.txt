add_executable(make_assets main.cpp brushes.cpp still_life.cpp)
target_link_libraries(make_assets PRIVATE scumble_io)

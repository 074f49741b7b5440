#pragma once

#include <glm/gtc/noise.hpp>

#include <filesystem>

namespace scumble {

void write_brushes(const std::filesystem::path& folder);
void write_hatches(const std::filesystem::path& folder);
void write_still_life(const std::filesystem::path& file);
void write_haystacks(const std::filesystem::path& file);
void write_lighthouse(const std::filesystem::path& file);
void write_beach_ball(const std::filesystem::path& file);
void write_creature(const std::filesystem::path& file);
void write_glassware(const std::filesystem::path& file);

// The plain pictures that paint_reliefs.sh makes the examples of.
void write_lake(const std::filesystem::path& folder);
void write_island_map(const std::filesystem::path& folder);
void write_window(const std::filesystem::path& folder);

// Smooth, and within about -1..1. Each `strand` is another pattern.
inline float noise(float x, float y, float strand) {
  return 1.4F * glm::perlin(glm::vec3(x + 0.37F, y + 0.61F, 7.31F * strand + 0.5F));
}

}  // namespace scumble

// A bottle, a goblet and a ball to stand before the plate of fruit, and a window for them to reflect.
#include "core/raster_filters.h"
#include "shapes.h"
#include "terrain.h"

namespace scumble {
namespace {

Shape turned_glass(const char* name, const std::vector<glm::vec2>& outline, glm::vec3 place, glm::vec3 color) {
  return {name, {96, 160}, [=](float turn, float along) {
            return Point{place + lathe(along_curve(outline, along), turn), color};
          }};
}

}  // namespace

void write_glassware(const std::filesystem::path& file) {
  std::vector<glm::vec2> ball;
  for (int k = 0; k <= 16; ++k) {
    const float angle = glm::radians(180.0F / 16 * static_cast<float>(k));
    ball.emplace_back(0.42F * std::sin(angle), 0.42F - 0.42F * std::cos(angle));
  }
  const std::vector<glm::vec2> flask{{0.36F, 0},    {0.62F, 0.25F}, {0.76F, 0.7F},  {0.66F, 1.2F},
                                     {0.36F, 1.6F}, {0.18F, 1.95F}, {0.15F, 2.35F}, {0.15F, 2.62F},
                                     {0.21F, 2.7F}, {0.19F, 2.78F}, {0, 2.8F}};
  const std::vector<glm::vec2> goblet{{0.4F, 0},       {0.36F, 0.04F}, {0.1F, 0.11F},  {0.055F, 0.3F}, {0.11F, 0.42F},
                                      {0.055F, 0.54F}, {0.1F, 0.72F},  {0.38F, 0.92F}, {0.5F, 1.25F},  {0.46F, 1.6F},
                                      {0.42F, 1.74F},  {0.39F, 1.72F}, {0.3F, 1.62F},  {0, 1.58F}};
  write_shapes(file, "glassware.cpp",
               {turned_glass("flask", flask, {1.05F, 0, 2.2F}, {0.1F, 0.62F, 0.4F}),
                turned_glass("goblet", goblet, {-1.62F, 0, 1.75F}, {0.36F, 0.56F, 0.74F}),
                turned_glass("ball", ball, {-0.45F, 0, 2.85F}, {0.2F, 0.42F, 0.85F})});
}

void write_window(const std::filesystem::path& folder) {
  constexpr glm::ivec2 kSize{800, 450};
  write_plain_picture(
      folder / "window.png", make_raster(kSize, [&](int x, int y) {
        const glm::vec2 uv = glm::vec2(x, y) / glm::vec2(kSize);
        const glm::vec2 pane = glm::abs(glm::abs((uv - glm::vec2(0.26F, 0.26F)) / glm::vec2(0.075F, 0.11F)) - 1.0F);
        const glm::vec3 room = glm::mix(glm::vec3(0.12F, 0.15F, 0.2F), glm::vec3(0.36F, 0.24F, 0.16F),
                                        glm::smoothstep(0.55F, 0.85F, uv.y));
        return glm::vec4(
            glm::mix(room, glm::vec3(0.96F, 0.98F, 1), 1 - glm::smoothstep(0.8F, 0.9F, glm::compMax(pane))), 1);
      }));
}

}  // namespace scumble

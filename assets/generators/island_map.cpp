// The heights of an island that is nowhere, and the sheet of sea that it stands on.
#include <glm/gtc/constants.hpp>

#include "core/raster_filters.h"
#include "terrain.h"

namespace scumble {
namespace {

constexpr glm::ivec2 kMapSize{1440, 900};

// From the middle, in heights of the sheet, with y down.
glm::vec2 on_sheet(int x, int y) { return (glm::vec2(x, y) - glm::vec2(kMapSize) / 2.0F) / float{kMapSize.y}; }

float island_uplift(int x, int y) {
  const glm::vec2 point = on_sheet(x, y);
  const glm::vec2 bent =
      point + 0.1F * glm::vec2(rough_noise(2.6F * point, 7, 1, 0.56F), rough_noise(2.6F * point, 7, 11, 0.56F));
  const auto lump = [&](glm::vec2 center, glm::vec2 reach) { return 1 - glm::length((bent - center) / reach); };
  const float land =
      std::max({lump({-0.17F, -0.04F}, {0.42F, 0.31F}), lump({0.3F, -0.1F}, {0.34F, 0.22F}),
                0.8F * lump({0.12F, 0.18F}, {0.17F, 0.17F}), 0.5F * lump({0.52F, 0.25F}, {0.1F, 0.07F})});
  const float spine = point.y + 0.1F + 0.07F * std::sin(5 * point.x) + 0.05F * rough_noise(4.0F * point, 2, 21);
  const float range = std::exp(-spine * spine / 0.016F) * (1 + 0.5F * rough_noise(5.0F * point, 3, 31));
  return land <= 0
             ? -1e-4F
             : 0.1F + glm::smoothstep(0.0F, 0.3F, land) * (0.3F + range + 0.22F * rough_noise(7.0F * point, 3, 41));
}

// From 1 on a line to 0 beside it. Both are in pixels.
float ruled(float away, float width) {
  return glm::clamp(width / 2 + 0.5F - std::abs(away), 0.0F, std::min(width, 1.0F));
}

// Eight points, each dark on one side.
float rose_ink(glm::vec2 place) {
  constexpr float kReach = 72;
  const float radius = glm::length(place);
  float ink = std::max(ruled(radius - 0.66F * kReach, 1), ruled(radius - 0.72F * kReach, 0.6F));
  for (const int k : {1, 3, 5, 7, 0, 2, 4, 6}) {
    const float angle = glm::quarter_pi<float>() * static_cast<float>(k);
    const float across = place.x * std::cos(angle) + place.y * std::sin(angle);
    const float along = place.x * std::sin(angle) - place.y * std::cos(angle);
    const float inside = 0.16F * ((k % 2 == 0 ? 1 : 0.6F) * kReach - along) - std::abs(across);
    if (along >= std::abs(across))
      ink = glm::mix(ink, std::max(glm::clamp(across + 0.5F, 0.0F, 1.0F), ruled(inside - 0.5F, 1)),
                     glm::clamp(inside + 0.5F, 0.0F, 1.0F));
  }
  return ink;
}

// `near_land` is a blur of the land, whose levels make the engraved lines round the coast.
glm::vec3 sheet_color(int x, int y, const Raster<float>& near_land) {
  constexpr glm::vec3 kPaper{0.95F, 0.91F, 0.8F};
  constexpr glm::vec3 kInk{0.27F, 0.22F, 0.18F};
  constexpr float kSheetMargin = 34;  // pixels
  constexpr float kDegree = 208;
  const glm::vec2 place = glm::vec2(x, y) + 0.5F - glm::vec2(kMapSize) / 2.0F;
  const glm::vec2 beyond = glm::abs(place) - (glm::vec2(kMapSize) / 2.0F - kSheetMargin);
  const float outside = glm::compMax(beyond);
  glm::vec3 color = kPaper;
  float ink = std::max({ruled(outside, 1), ruled(outside - 6, 1), ruled(outside - 13, 2.2F)});
  if (outside < 0) {
    const float shoal = std::log(near_land.at(x, y) + 1e-9F);
    const auto [right, up] = gradient_at(near_land, x, y);
    const float lines = 5.5F * std::pow(-shoal + 1e-3F, 0.6F);
    const float pace = 3.3F * std::pow(-shoal + 1e-3F, -0.4F) * std::hypot(right, up) / (near_land.at(x, y) + 1e-9F);
    const float fading = glm::smoothstep(-5.5F, -0.7F, shoal);
    color *= glm::mix(glm::vec3(0.8F, 0.9F, 0.95F), glm::vec3(0.66F, 0.84F, 0.9F), fading);
    color = glm::mix(color, glm::vec3(0.3F, 0.48F, 0.55F),
                     0.6F * fading * ruled((lines - std::round(lines)) / (pace + 1e-6F), 0.8F));
    const glm::vec2 from_graticule = place - kDegree * glm::round(place / kDegree);
    ink = std::max({ink, 0.4F * ruled(glm::compMin(glm::abs(from_graticule)), 0.7F),
                    0.85F * rose_ink(place - glm::vec2(-570, 305))});
  } else if (outside < 6) {
    ink = std::max(ink, glm::fract(3 * (beyond.x > beyond.y ? place.y : place.x) / kDegree) < 0.5F ? 0.8F : 0.0F);
  }
  const float age =
      0.5F + 0.4F * rough_noise(3.0F * on_sheet(x, y), 7, 51, 0.65F) + glm::dot(on_sheet(x, y), on_sheet(x, y));
  return glm::mix(color, kInk, ink) * (1.0F - age * glm::vec3(0.025F, 0.045F, 0.085F));
}

}  // namespace

void write_island_map(const std::filesystem::path& folder) {
  constexpr float kSummit = 2840;  // metres
  constexpr float kNoData = 65535;
  const Raster<float> uplift = make_raster(kMapSize, island_uplift);
  const Raster<float> terrain = eroded(uplift);
  const Raster<float> near_land =
      blurred(make_raster(kMapSize, [&](int x, int y) { return uplift.at(x, y) > 0 ? 1.0F : 0.0F; }), 20);
  write_plain_picture(folder / "island-heights.png", make_raster(kMapSize, [&](int x, int y) {
                        const float metres = uplift.at(x, y) > 0 ? 2 + kSummit * terrain.at(x, y) : kNoData;
                        return glm::vec4(glm::vec3(std::round(metres) / kNoData), 1);
                      }));
  write_plain_picture(folder / "island-sheet.png",
                      make_raster(kMapSize, [&](int x, int y) { return glm::vec4(sheet_color(x, y, near_land), 1); }));
}

}  // namespace scumble

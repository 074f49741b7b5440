// Mountains beyond a lake: their shape as it is seen from the water, and their colours at two hours, dark and lit.
#include <fmt/core.h>

#include <array>

#include "core/random.h"
#include "core/raster_filters.h"
#include "terrain.h"

namespace scumble {
namespace {

using glm::vec2, glm::vec3;

constexpr glm::ivec2 kLakeView{1600, 900};
constexpr glm::ivec2 kValley{1100, 900};  // cells across, and away from the eye
constexpr float kLakeFocal = 1.35F;       // picture heights
constexpr float kHorizon = 0.64F;         // down from the top
constexpr float kEyeHeight = 2.2F;        // cells
constexpr float kPeak = 290;

// Across from the eye, and away.
vec2 in_valley(int x, int y) { return {x - kValley.x / 2, y}; }

float valley_uplift(int x, int y) {
  const vec2 point = in_valley(x, y);
  const vec2 bent = point + 22.0F * vec2(rough_noise(point / 90.0F, 4, 3), rough_noise(point / 90.0F, 4, 13));
  const auto hill = [&](vec2 center, vec2 reach) { return std::max(1 - glm::length((bent - center) / reach), 0.0F); };
  const float land = std::max({(bent.y - 400) / 60, 3 * hill({-260, 300}, {215, 75}), 3 * hill({300, 340}, {190, 70})});
  const float massif =
      2.6F * hill({70, 680}, {260, 260}) + 1.7F * hill({-260, 700}, {260, 230}) + 1.2F * hill({420, 640}, {200, 220});
  const bool is_edge = x == 0 || x + 1 == kValley.x || y > kValley.y - 12;
  return land <= 0 || is_edge ? -1e-4F : 0.1F + 0.26F * std::min(land, 2.0F) + massif;
}

struct Valley {
  Raster<float> ground;  // in cells; 0 on the lake
  Raster<float> pines;   // how high they stand on it, four to a cell each way
};

Raster<float> plant_pines(const Raster<float>& ground) {
  Raster<float> pines(4 * kValley);
  Random random(3);
  for (int tried = 0; tried < 26000; ++tried) {
    const vec2 place = vec2{random.unit(), random.between(0.2F, 0.62F)} * vec2(kValley);
    const float height = value_between(ground, place);
    const float tall = random.between(6, 15) * (1 - height / 110);
    if (height < 0.4F || height > 38 + 26 * rough_noise(place / 40.0F, 2, 7) ||
        rough_noise(place / 36.0F, 2, 17) < -0.12F)
      continue;
    constexpr int kReach = 14;
    for (int k = 0; k < 4 * kReach * kReach; ++k) {
      const glm::ivec2 step(k % (2 * kReach) - kReach, k / (2 * kReach) - kReach);
      const glm::ivec2 cell = glm::clamp(glm::ivec2(4.0F * place) + step, glm::ivec2(0), pines.size - 1);
      pines.at(cell.x, cell.y) = std::max(pines.at(cell.x, cell.y), tall - 1.05F * glm::length(vec2(step)));
    }
  }
  return pines;
}

struct Sight {
  Sight() = default;
  explicit Sight(int /*blank*/) {}
  vec3 color{0};
  vec3 normal{0, 0, 1};
  float away = 0;  // 0 for the sky
  bool is_water = false;
};

vec3 land_color(vec2 place, float height, vec3 normal) {
  const float mottle = rough_noise(place / 14.0F, 3, 23);
  const vec3 meadow =
      glm::mix(vec3(0.5F, 0.58F, 0.26F), vec3(0.86F, 0.68F, 0.28F), glm::smoothstep(-0.4F, 0.6F, mottle));
  const vec3 rock = glm::mix(vec3(0.44F, 0.4F, 0.48F), vec3(0.8F, 0.62F, 0.48F), 0.5F + 0.5F * mottle);
  const vec3 bare = glm::mix(meadow, rock, glm::smoothstep(35.0F, 75.0F, height + 18 * mottle));
  return glm::mix(bare, vec3(1), glm::smoothstep(178.0F, 190.0F, height + 26 * mottle + 95 * normal.y - 8));
}

Sight sight_of(const Valley& valley, vec2 place, float away) {
  const auto top = [&](vec2 at) { return value_between(valley.ground, at) + value_between(valley.pines, 4.0F * at); };
  const float pine = value_between(valley.pines, 4.0F * place);
  const float step = pine > 0.3F ? 0.3F : 1.5F;
  const float height = value_between(valley.ground, place);
  Sight sight;
  sight.away = away;
  sight.normal = glm::normalize(vec3(top(place - vec2(step, 0)) - top(place + vec2(step, 0)), 2 * step,
                                     top(place + vec2(0, step)) - top(place - vec2(0, step))));
  sight.is_water = height < 0.05F && pine <= 0;
  sight.color = land_color(place, height, sight.normal);
  if (pine > 0.3F)
    sight.color =
        glm::mix(vec3(0.14F, 0.3F, 0.24F), vec3(0.36F, 0.46F, 0.2F), 0.5F + 0.6F * noise(place.x / 5, place.y / 5, 9));
  if (sight.is_water) sight.color = {0.14F, 0.34F, 0.42F};
  return sight;
}

// Each column is walked away from the eye, and filled upward.
Raster<Sight> look_over(const Valley& valley) {
  Raster<Sight> view(kLakeView);
  constexpr auto kRows = float{kLakeView.y};
  for_each_in_parallel(kLakeView.x, 16, [&](size_t column) {
    const float aside = (static_cast<float>(column) - kLakeView.x / 2.0F) / kRows / kLakeFocal;
    int row = kLakeView.y - 1;
    for (int step = 0; step < 4 * (kValley.y - 20); ++step) {
      const float away = 4 + static_cast<float>(step) / 4;
      const vec2 place(kValley.x / 2.0F + aside * away, away);
      const float top = value_between(valley.ground, place) + value_between(valley.pines, 4.0F * place);
      const float reached = kRows * (kHorizon - kLakeFocal * (top - kEyeHeight) / away);
      for (; row >= 0 && static_cast<float>(row) >= reached; --row)
        view.at(static_cast<int>(column), row) = sight_of(valley, place, away);
    }
  });
  return view;
}

struct Hour {
  const char* name;
  vec3 light;
  vec3 haze;
  vec3 horizon;
  vec3 zenith;
  vec3 cloud;
};

constexpr std::array<Hour, 4> kHours{{
    {"dawn-dark",
     {0.3F, 0.38F, 0.6F},
     {0.46F, 0.56F, 0.8F},
     {0.86F, 0.76F, 0.78F},
     {0.3F, 0.46F, 0.72F},
     {0.72F, 0.68F, 0.82F}},
    {"dawn-lit",
     {1.16F, 1.08F, 0.92F},
     {0.74F, 0.78F, 0.9F},
     {1, 0.95F, 0.78F},
     {0.42F, 0.68F, 0.88F},
     {1, 0.95F, 0.9F}},
    {"dusk-dark",
     {0.26F, 0.2F, 0.4F},
     {0.38F, 0.28F, 0.56F},
     {0.98F, 0.52F, 0.3F},
     {0.2F, 0.2F, 0.46F},
     {0.7F, 0.34F, 0.46F}},
    {"dusk-lit",
     {1.3F, 0.72F, 0.36F},
     {0.98F, 0.58F, 0.44F},
     {1, 0.8F, 0.4F},
     {0.38F, 0.36F, 0.62F},
     {1, 0.58F, 0.42F}},
}};

vec3 color_at_hour(const Sight& sight, int x, int y, const Hour& hour) {
  if (sight.away > 0) {
    const float haze = sight.is_water ? 0.15F : 0.5F * glm::smoothstep(230.0F, 850.0F, sight.away);
    return glm::mix(glm::min(sight.color * hour.light, 1.0F), hour.haze, haze);
  }
  const float rise = kHorizon - static_cast<float>(y) / kLakeView.y;
  const vec2 overhead = vec2((static_cast<float>(x) - kLakeView.x / 2.0F) / kLakeView.y, 1.5F) / (rise + 0.25F);
  const float cloud = glm::smoothstep(0.05F, 0.55F, rough_noise(vec2(1.2F, 2.2F) * overhead, 4, 33));
  return glm::mix(glm::mix(hour.horizon, hour.zenith, glm::smoothstep(0.14F, 0.66F, rise)), hour.cloud, 0.85F * cloud);
}

}  // namespace

void write_lake(const std::filesystem::path& folder) {
  const Raster<float> uplift = make_raster(kValley, valley_uplift);
  Valley valley{eroded(uplift)};
  // Ice has broadened the ridges that rain would leave.
  const Raster<float> broad = blurred(valley.ground, 9);
  for (size_t i = 0; i < broad.pixels.size(); ++i) {
    float& height = valley.ground.pixels[i];
    height = kPeak * glm::mix(height, broad.pixels[i], 0.62F * glm::smoothstep(0.0F, 0.06F, height));
  }
  valley.pines = plant_pines(valley.ground);
  const Raster<Sight> view = look_over(valley);
  const auto write = [&](const std::string& name, const auto& color_of) {
    write_plain_picture(folder / fmt::format("lake-{}.png", name), make_raster(kLakeView, [&](int x, int y) {
                          return glm::vec4(vec3(color_of(view.at(x, y), x, y)), 1);
                        }));
  };
  for (const Hour& hour : kHours)
    write(hour.name, [&](const Sight& sight, int x, int y) { return color_at_hour(sight, x, y, hour); });
  write("normals", [](const Sight& sight, int /*x*/, int /*y*/) { return 0.5F + 0.5F * sight.normal; });
  write("depth", [](const Sight& sight, int /*x*/, int /*y*/) {
    return sight.away > 0 ? 1.05F - std::max(sight.away, 200.0F) / kValley.y : 0;
  });
  write("water", [](const Sight& sight, int /*x*/, int /*y*/) { return sight.is_water ? 1.0F : 0.0F; });
}

}  // namespace scumble

// A lighthouse and its keeper's cottage, for drawing in ink: hard creases, round forms and many overlaps.
#include "island.h"

namespace scumble {
namespace {

using glm::vec2, glm::vec3;

constexpr vec3 kDarkGlass{0.13F, 0.16F, 0.22F};
constexpr vec3 kIronwork{0.3F, 0.31F, 0.35F};
constexpr vec3 kDoorPaint{0.24F, 0.36F, 0.4F};
constexpr float kShaftHeight = 4.8F;
constexpr float kFooting = -0.6F;  // walls go on down, since the rock falls away under their corners

// Calls `add` at so many headings, evenly round the site.
template <class Add>
void all_round(const Site& site, int count, Add add) {
  for (int i = 0; i < count; ++i) add(site.spun(360 * static_cast<float>(i) / static_cast<float>(count)));
}

// The site of a window or door is the middle of its foot, on a wall that faces +z.
void add_window(const Site& site, vec2 size, vec3 trim) {
  const float half = size.x / 2;
  site.add(block({-half, 0, -0.1F}, {half, size.y, 0.015F}), kDarkGlass);
  for (const float side : {-half, half}) site.add(block({side - 0.03F, 0, -0.1F}, {side + 0.03F, size.y, 0.06F}), trim);
  site.add(block({-half - 0.05F, size.y, -0.1F}, {half + 0.05F, size.y + 0.08F, 0.07F}), trim);
  site.add(block({-half - 0.05F, -0.06F, -0.1F}, {half + 0.05F, 0, 0.085F}), trim);
  if (size.x < 0.3F) return;
  site.add(block({-0.016F, 0, 0}, {0.016F, size.y, 0.04F}), kWhitewash);
  site.add(block({-half, size.y / 2 - 0.016F, 0}, {half, size.y / 2 + 0.016F, 0.036F}), kWhitewash);
}

std::vector<vec2> arch(float half, float spring) {
  std::vector<vec2> outline{{half, 0}};
  for (int i = 0; i <= 10; ++i) {
    const vec3 round = lathe({half, 0}, static_cast<float>(i) / 20);
    outline.emplace_back(round.z, spring + round.x);
  }
  outline.emplace_back(-half, 0);
  return outline;
}

void add_door(const Site& site, float depth) {
  const std::vector<vec2> opening = arch(0.22F, 0.66F);
  std::vector<vec2> surround = arch(0.33F, 0.66F);
  surround.insert(surround.end(), opening.rbegin(), opening.rend());
  site.add(prism(surround, -depth, 0.1F), kMasonry);
  site.add(prism(arch(0.25F, 0.66F), 0.01F - depth, 0.015F), kDoorPaint);
  site.add(block({-0.4F, kFooting, 0.01F - depth}, {0.4F, 0.02F, 0.28F}), kMasonry);
}

float shaft_radius(float height) {
  const float left = 1 - height / kShaftHeight;
  return 0.66F + 0.28F * left + 0.14F * left * left;
}

void add_shaft(const Site& site) {
  const std::vector<float> borders{0, 1.75F, 2.45F, 3.25F, 3.9F, kShaftHeight};
  constexpr int kSides = 48;
  constexpr int kRows = 3;
  std::vector<vec2> outline;
  for (size_t band = 1; band < borders.size(); ++band) {
    for (int row = 0; row < kRows; ++row) {
      const float height = glm::mix(borders[band - 1], borders[band], static_cast<float>(row) / (kRows - 1));
      outline.emplace_back(shaft_radius(height), height);
    }
  }
  // Each band has its own ring at a border, and no face joins the two, so the colours do not blend.
  const auto band_of = [](int point) { return point / kSides / kRows; };
  Solid& shaft = site.add(turned(outline, kSides), kWhitewash);
  std::erase_if(shaft.faces,
                [&](const std::vector<int>& face) { return band_of(face.front()) != band_of(face.back()); });
  for (int i = 0; i < std::ssize(shaft.points); ++i) {
    if (band_of(i) % 2 == 1) shaft.points[i].color = kRedPaint;
  }
}

void add_tower(const Site& site) {
  add_shaft(site);
  site.add(turned({{1.2F, kFooting}, {1.17F, 0.36F}, {1.15F, 0.4F}, {1, 0.42F}}, 48), kMasonry);
  add_door(site.spun(14).moved({0, 0.1F, 1.18F}), 0.4F);
  for (const vec2 at :
       {vec2(25, 2.67F), {45, 4.04F}, {145, 2.67F}, {165, 4.04F}, {265, 2.67F}, {285, 4.04F}, {215, 0.8F}, {290, 0.8F}})
    add_window(site.spun(at.x).moved({0, at.y, shaft_radius(at.y) - 0.012F}).spun(-4, {1, 0, 0}), {0.22F, 0.33F},
               kWhitewash);
}

void add_gallery(const Site& site) {
  site.add(turned({{0.6F, -0.06F}, {1.06F, -0.06F}, {1.06F, 0.01F}, {1.12F, 0.01F}, {1.12F, 0.1F}}, 48), kWhitewash);
  all_round(site, 12, [](const Site& side) {
    side.add(prism({{0.6F, -0.36F}, {0.74F, -0.36F}, {0.8F, -0.2F}, {1, -0.13F}, {1, -0.03F}, {0.6F, -0.03F}}, -0.05F,
                   0.05F),
             kWhitewash);
    side.add(tube({{1.05F, 0.05F, 0, 0.022F}, {1.05F, 0.58F, 0, 0.022F}}, 8), kIronwork);
  });
  for (const float height : {0.33F, 0.56F}) {
    std::vector<vec2> section;
    for (int i = 0; i <= 8; ++i) {
      const vec3 round = lathe({0.04F * height, 0}, static_cast<float>(i) / 8);
      section.emplace_back(1.05F + round.z, height + round.x);
    }
    site.add(hoop(turned(section, 36)), kIronwork);
  }
}

void add_lantern(const Site& site) {
  site.add(turned({{0.58F, 0}, {0.58F, 0.48F}, {0.62F, 0.48F}, {0.62F, 0.54F}}, 32), kWhitewash);
  site.add(faceted(turned({{0.54F, 0.5F}, {0.54F, 1.25F}}, 10)), kDarkGlass);
  all_round(site.spun(90), 10,
            [](const Site& side) { side.add(block({0.5F, 0.5F, -0.025F}, {0.57F, 1.25F, 0.025F}), kWhitewash); });
  site.add(faceted(turned({{0.555F, 0.9F}, {0.555F, 0.935F}}, 10)), kWhitewash);
  site.add(turned({{0.6F, 1.2F}, {0.6F, 1.25F}, {0.71F, 1.25F}, {0.71F, 1.32F}}, 32), kWhitewash);
  const std::vector<vec2> cap{{0.64F, 1.3F},  {0.57F, 1.53F}, {0.38F, 1.73F},  {0.13F, 1.84F}, {0.06F, 1.92F},
                              {0.12F, 2.01F}, {0.09F, 2.11F}, {0.025F, 2.16F}, {0.015F, 2.4F}};
  std::vector<vec2> outline;
  for (int i = 0; i <= 24; ++i) outline.push_back(along_curve(cap, static_cast<float>(i) / 24));
  site.add(turned(outline, 28), kRedPaint);
}

// Walls and a roof, whose ridge runs along z. `size` is half the span, the height of the eaves and half the length.
void add_house(const Site& site, vec3 size, int courses) {
  constexpr float kPitch = 0.9F;
  const float ridge = size.y + kPitch * size.x;
  site.add(faceted(prism({{-size.x, kFooting}, {size.x, kFooting}, {size.x, size.y}, {0, ridge}, {-size.x, size.y}},
                         -size.z, size.z)),
           kWhitewash);
  site.add(block({-size.x - 0.04F, kFooting - 0.01F, -size.z - 0.04F}, {size.x + 0.04F, 0.14F, size.z + 0.04F}),
           kMasonry);
  const float course = (size.x + 0.17F) * std::hypot(1.0F, kPitch) / static_cast<float>(courses);
  const float verge = size.z + 0.15F;
  all_round(site.moved({0, ridge, 0}), 2, [&](const Site& side) {
    // Each course of tiles laps the next.
    std::vector<vec2> section{{course * static_cast<float>(courses), -0.03F}, {0, -0.03F}};
    for (int i = 0; i < courses; ++i) {
      section.emplace_back(course * static_cast<float>(i), 0.04F);
      section.emplace_back(course * static_cast<float>(i + 1), 0.08F);
    }
    side.spun(-glm::degrees(std::atan(kPitch)), {0, 0, 1}).add(prism(section, -verge, verge), kRedPaint);
  });
  site.add(tube({{0, ridge + 0.03F, -verge - 0.02F, 0.075F}, {0, ridge + 0.03F, verge + 0.02F, 0.075F}}, 10),
           kRedPaint);
}

void add_chimney(const Site& site) {
  site.add(block({-0.2F, -0.5F, -0.25F}, {0.2F, 0.45F, 0.25F}), kWhitewash);
  site.add(block({-0.25F, 0.45F, -0.3F}, {0.25F, 0.55F, 0.3F}), kMasonry);
  for (const float z : {-0.12F, 0.12F})
    site.moved({0, 0.5F, z}).add(turned({{0.09F, 0}, {0.07F, 0.3F + 0.3F * z}}, 12), kRedPaint);
}

void add_cottage(const Site& site) {
  add_house(site.spun(90), {0.95F, 1.3F, 1.45F}, 5);
  add_house(site.moved({-1.9F, 0, -0.1F}).spun(90), {0.55F, 0.95F, 0.7F}, 3);  // the passage to the tower
  add_house(site.moved({0, 0, 0.75F}), {0.44F, 1.22F, 0.5F}, 3);               // the porch
  add_house(site.moved({0.55F, 0, -1.05F}), {0.55F, 1, 0.55F}, 3);
  add_door(site.moved({0, 0.08F, 1.29F}), 0.1F);
  add_chimney(site.moved({1, 2.15F, 0}));
  constexpr vec2 kSash(0.4F, 0.48F);
  for (const float x : {-0.97F, 0.97F}) add_window(site.moved({x, 0.47F, 0.95F}), kSash, kMasonry);
  add_window(site.spun(180).moved({0.7F, 0.47F, 0.95F}), kSash, kMasonry);
  add_window(site.spun(180).moved({-0.55F, 0.42F, 1.6F}), kSash, kMasonry);
  const Site gable = site.spun(90).moved({0, 0, 1.45F});
  for (const float x : {-0.42F, 0.42F}) add_window(gable.moved({x, 0.47F, 0}), kSash, kMasonry);
  add_window(gable.moved({0, 1.35F, 0}), {0.24F, 0.3F}, kMasonry);
}

}  // namespace

void write_lighthouse(const std::filesystem::path& file) {
  std::vector<Solid> model;
  const Site ground(model);
  const Site tower = ground.moved({-1.8F, kIslandTop, -0.3F});
  add_tower(tower.named("tower"));
  add_gallery(tower.named("gallery").moved({0, kShaftHeight, 0}));
  add_lantern(tower.named("lantern").moved({0, kShaftHeight, 0}));
  add_cottage(ground.named("cottage").moved({1.5F, kIslandTop, -0.3F}));
  add_island(ground);
  write_solids(file, "lighthouse.cpp", model);
}

}  // namespace scumble

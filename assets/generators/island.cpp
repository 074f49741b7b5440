// A heap of rocks, with steps down to a rowing boat, a fence and a pine that the wind has bent.
#include "island.h"

namespace scumble {
namespace {

using glm::vec2, glm::vec3;

constexpr vec3 kTimber{0.76F, 0.63F, 0.47F};

// From the top, as (x, z).
vec2 stair_at(float along) {
  return along_curve<vec2>({{-1.35F, 1.35F}, {-1.05F, 2.2F}, {-0.35F, 2.85F}, {0.55F, 3.3F}, {1.15F, 4.05F}}, along);
}

void add_stair(const Site& site) {
  constexpr int kTreads = 11;
  Random random(3);
  for (int i = 0; i < kTreads; ++i) {
    const float along = static_cast<float>(i) / kTreads;
    const vec2 at = stair_at(along);
    const vec2 ahead = stair_at(along + 1.0F / kTreads) - at;
    const Site step = site.moved({at.x, 0, at.y}).spun(glm::degrees(std::atan2(ahead.x, ahead.y)));
    const float top = (kIslandTop + 0.03F) * (1 - along);
    const float half = random.between(0.45F, 0.53F);
    step.add(block({-half, 0, -0.25F}, {half, top, glm::length(ahead)}), kMasonry);
  }
}

struct Rock {
  vec2 place;
  vec3 size;  // its reach each way, and its height between them
  bool worn = false;
};

void add_rock(const Site& site, Random& random, const Rock& rock) {
  const vec3 color = glm::mix(vec3(0.72F, 0.69F, 0.66F), vec3(0.85F, 0.79F, 0.7F), random.unit());
  const vec3 size = rock.size * vec3(1, rock.worn ? 0.6F : 0.5F, 1);
  Solid solid = rock.worn ? boulder(random, size, 0.05F) : crag(random, size);
  // The crags all lean one way, as strata do, and the boulders lie as they fell.
  const float lean = random.between(0.1F, 0.32F);
  const float tilt = rock.worn ? random.between(-0.3F, 0.3F) : 0;
  for (Point& point : solid.points) point.position += vec3(lean * point.position.y, tilt * point.position.x, 0);
  site.moved({rock.place.x, rock.size.y - size.y, rock.place.y}).add(solid, color);
}

void add_rocks(const Site& site) {
  Random random(11);
  const std::vector<Rock> placed{
      // Under the buildings.
      {{-1.8F, -0.3F}, {2.2F, kIslandTop, 2.3F}},
      {{0.4F, -0.1F}, {2.4F, kIslandTop - 0.02F, 2.5F}},
      {{2.1F, -0.2F}, {2.3F, kIslandTop - 0.04F, 2.4F}},
      // Beside the steps.
      {{-2.45F, 2.1F}, {0.8F, 1.9F, 0.85F}},
      {{-1.55F, 3.25F}, {0.8F, 1.4F, 0.7F}},
      {{-0.3F, 3.85F}, {0.72F, 0.66F, 0.55F}, true},
      {{0.45F, 2.05F}, {0.85F, 1.6F, 0.6F}},
      {{1.65F, 2.75F}, {0.8F, 0.85F, 0.65F}, true},
      // Behind the boat, and under the pine.
      {{2.75F, 2.35F}, {0.65F, 1, 0.55F}},
      {{3.65F, 2.2F}, {0.7F, 0.6F, 0.55F}, true},
      {{2.5F, 3}, {0.35F, 0.36F, 0.3F}},
      {{3.7F, -1.3F}, {1.05F, 1.8F, 1.05F}},
      {{4.3F, 0.1F}, {0.8F, 1.25F, 0.85F}},
      // A stack that stands off to seaward.
      {{-5.5F, 1.7F}, {0.6F, 1.7F, 0.65F}},
      {{-5.75F, 2.4F}, {0.45F, 0.7F, 0.45F}},
  };
  for (const Rock& rock : placed) add_rock(site, random, rock);

  struct Tier {
    int count;
    vec2 reach;
    float girth;
    float height;
    float worn;
  };
  for (const Tier tier : {Tier{15, {3.7F, 2.1F}, 0.95F, 1.6F, 0.1F},
                          {20, {4.6F, 3}, 0.68F, 0.85F, 0.45F},
                          {22, {5.3F, 3.9F}, 0.3F, 0.3F, 0.7F}}) {
    for (int i = 0; i < tier.count; ++i) {
      const vec3 way = lathe({random.between(0.93F, 1.07F), 0},
                             (static_cast<float>(i) + random.between(-0.3F, 0.3F)) / static_cast<float>(tier.count));
      const vec2 place = tier.reach * vec2(way.x, way.z);
      const bool worn = random.unit() < tier.worn;
      const vec3 size =
          random.between(0.72F, 1.2F) * (worn ? vec3(1.15F, 0.75F, 1.1F) : vec3(1)) *
          vec3{tier.girth * random.between(0.9F, 1.25F), tier.height, tier.girth * random.between(0.85F, 1.15F)};
      const bool bars_the_way = place.y > 0 && place.x > -2 && place.x < (tier.reach.y > 2.5F ? 3.9F : 1.6F);
      if (!bars_the_way) add_rock(site, random, {place, size, worn});
    }
  }
}

// The hull's plan at some share of its height, with the bow at +x. It rises towards the ends.
Ring waterline(float height, float inset) {
  constexpr int kStations = 12;
  const float fullness = 0.42F + 0.58F * std::sqrt(height);
  const float sheer = glm::max(height - 0.2F, 0.0F);  // the floor stays flat
  Ring ring;
  for (int i = 0; i < 2 * kStations; ++i) {
    const float u = 2 * static_cast<float>(glm::min(i, 2 * kStations - 1 - i)) / (kStations - 1) - 1;
    const float beam = (0.45F * fullness - inset) * (1 - u * u * (u > 0 ? 0.96F : 0.4F));
    ring.emplace_back(u * (0.82F + (u > 0 ? 0.33F : 0.15F) * height - inset),
                      0.4F * height + sheer * u * (0.06F + 0.14F * u), i < kStations ? beam : -beam);
  }
  return ring;
}

void add_boat(const Site& site) {
  // Up the outside, where each plank laps the one below, and down the inside.
  site.add(lofted({waterline(0, 0), waterline(0.3F, 0.012F), waterline(0.3F, -0.015F), waterline(0.62F, 0.012F),
                   waterline(0.62F, -0.015F), waterline(0.95F, 0), waterline(0.95F, 0.04F), waterline(0.5F, 0.05F),
                   waterline(0.2F, 0.06F)}),
           kWhitewash);
  const Ring lip = waterline(0.88F, -0.03F);
  site.add(hoop(lofted({lip, waterline(1, -0.025F), waterline(1, 0.055F), waterline(0.88F, 0.055F), lip})), kRedPaint);
  for (const vec2 seat : {vec2(-0.68F, 0.3F), {-0.1F, 0.39F}, {0.45F, 0.29F}})
    site.add(block({seat.x - 0.09F, 0.27F, -seat.y}, {seat.x + 0.09F, 0.31F, seat.y}), kTimber);
  const Site oar = site.moved({0.45F, 0.33F, -0.12F}).spun(20).spun(-8, {0, 0, 1});
  oar.add(tube({{0, 0, 0, 0.028F}, {-1.4F, 0, 0, 0.028F}}, 8), kTimber);
  oar.add(block({-1.8F, -0.015F, -0.07F}, {-1.35F, 0.015F, 0.07F}), kTimber);
}

void add_mooring(const Site& site) {
  site.add(tube({{0, 0, 0, 0.09F}, {-0.04F, 0.95F, 0, 0.08F}}, 10), kTimber);
  site.add(tube({{-0.03F, 0.68F, 0, 0.115F}, {-0.033F, 0.78F, 0, 0.115F}}, 10), kMasonry);
  site.add(tube({{0, 0.73F, 0, 0.02F},
                 {0.2F, 0.42F, 0.05F, 0.02F},
                 {0.45F, 0.36F, 0.1F, 0.02F},
                 {0.66F, 0.52F, 0.14F, 0.02F}},
                8),
           kMasonry);
}

void add_fence(const Site& site) {
  const std::vector<vec2> line{{2.55F, 1.55F}, {3.3F, 1.2F}, {3.8F, 0.45F}, {3.9F, -0.5F}};
  constexpr int kBays = 5;
  Random random(2);
  vec3 last(0);
  for (int i = 0; i <= kBays; ++i) {
    const vec2 at = along_curve(line, static_cast<float>(i) / kBays);
    const vec3 top{at.x + random.between(-0.04F, 0.04F), random.between(0.32F, 0.4F), at.y};
    site.add(tube({{at.x, -1, at.y, 0.05F}, {top, 0.042F}}, 8), kTimber);
    for (const vec3 drop : {vec3(0, 0.09F, 0), vec3(0, 0.26F, 0)}) {
      if (i > 0) site.add(tube({{last - drop, 0.024F}, {top - drop, 0.024F}}, 8), kTimber);
    }
    last = top;
  }
}

void add_pine(const Site& site) {
  constexpr vec3 kBark{0.56F, 0.45F, 0.37F};
  const std::vector<glm::vec4> trunk{{0, -0.9F, 0, 0.24F},        {0, 0.1F, 0, 0.16F},  {0.28F, 0.8F, 0.05F, 0.125F},
                                     {0.4F, 1.45F, -0.05F, 0.1F}, {0.85F, 2, 0, 0.07F}, {1.3F, 2.3F, 0, 0.04F}};
  site.add(tube(trunk, 10), kBark);
  Random random(8);
  // Where each bough leaves the trunk, and where it ends.
  for (const glm::vec4 bough : {glm::vec4(1.25F, 2.4F, 0, 0.8F),
                                {1.75F, 1.65F, 0.35F, 0.52F},
                                {0.45F, 2.05F, -0.6F, 0.58F},
                                {1.35F, 1.1F, -0.5F, 0.38F}}) {
    const vec3 root = along_curve(trunk, bough.w);
    const vec3 end = bough;
    site.add(tube({{root, 0.06F}, {glm::mix(root, end, 0.55F) - vec3(0, 0.1F, 0), 0.045F}, {end, 0.03F}}, 8), kBark);
    for (const vec3 offset : {vec3(0, 0.1F, 0), {0.42F, 0.02F, 0.12F}, {-0.2F, 0, 0.25F}, {0.12F, 0, -0.28F}}) {
      const vec3 size = random.between(0.8F, 1.15F) * vec3(0.42F, 0.16F, 0.32F);
      site.moved(end + offset).spun(7, {0, 0, 1}).add(boulder(random, size, 0.13F), {0.5F, 0.62F, 0.42F});
    }
  }
}

}  // namespace

void add_island(const Site& ground) {
  add_rocks(ground.named("rocks"));
  add_stair(ground.named("steps"));
  add_boat(ground.named("boat").moved({3.75F, 0.03F, 3.85F}).spun(197).spun(-6, {1, 0, 0}));
  add_mooring(ground.named("boat").moved({2, 0, 4.05F}));
  add_fence(ground.named("fence").moved({0, kIslandTop, 0}));
  add_pine(ground.named("tree").moved({3.7F, kIslandTop, -1.3F}).spun(25));
}

}  // namespace scumble

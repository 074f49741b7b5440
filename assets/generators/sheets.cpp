// Grounds to paint on. Everything here is built on lattices that wrap, so that the sheets tile.
#include <glm/geometric.hpp>

#include "marks.h"

namespace scumble {
namespace {

// The chances of one cell of a lattice that repeats every `cells`.
Random chances(glm::ivec2 cell, glm::ivec2 cells, uint64_t strand) {
  const glm::ivec2 wrapped = (cell % cells + cells) % cells;
  return Random((strand << 40U) + (static_cast<uint64_t>(wrapped.y) << 20U) + wrapped.x);
}

// Gradient noise, within about -1..1.
float tiled(float x, float y, glm::ivec2 cells, uint64_t strand) {
  const glm::vec2 at = glm::vec2(x, y) * glm::vec2(cells) + Random(strand).unit();
  const glm::ivec2 cell(glm::floor(at));
  const auto slope = [&](int right, int down) {
    const glm::ivec2 node = cell + glm::ivec2(right, down);
    const float angle = chances(node, cells, strand).between(0, glm::two_pi<float>());
    return glm::dot(glm::vec2(std::cos(angle), std::sin(angle)), at - glm::vec2(node));
  };
  const glm::vec2 t = glm::smoothstep(0.0F, 1.0F, glm::fract(at));
  return 1.8F * glm::mix(glm::mix(slope(0, 0), slope(1, 0), t.x), glm::mix(slope(0, 1), slope(1, 1), t.x), t.y);
}

// Hummocks of many sizes, as a felt presses into wet pulp. Noise alone would show its lattice.
float hummocks(float x, float y, int cells, uint64_t strand) {
  const glm::vec2 bend(tiled(x, y, glm::ivec2(cells), strand + 1), tiled(x, y, glm::ivec2(cells), strand + 2));
  const glm::vec2 at = glm::vec2(x, y) * static_cast<float>(cells) + 0.22F * bend;
  float sum = 0;
  for (int i = 0; i < 25; ++i) {
    const glm::ivec2 cell = glm::ivec2(glm::floor(at)) + glm::ivec2(i % 5 - 2, i / 5 - 2);
    Random random = chances(cell, glm::ivec2(cells), strand);
    const glm::vec2 middle = glm::vec2(cell) + glm::vec2{random.unit(), random.unit()};
    const float tall = random.between(0.6F, 1);
    sum += square(square(tall * bump(glm::distance(at, middle), random.between(0.65F, 1))));
  }
  return std::sqrt(std::sqrt(sum));
}

constexpr int kThreads = 56;

// The top of the nearest thread of one direction, which goes over and under those of the other.
float thread(float along, float across, int parity, uint64_t strand) {
  const int index = static_cast<int>(std::floor(across));
  const uint64_t own = chances({index, 0}, {kThreads, 1}, strand).bits() % 100000;
  const float x = along / kThreads;
  const float slub = inside(tiled(x, 0, {6, 1}, own) - 0.3F, 0.5F);
  const float girth = Random(own).between(0.36F, 0.5F) + 0.07F * tiled(x, 0, {17, 1}, own + 1) + 0.16F * slub;
  const float away = glm::fract(across) - 0.5F + 0.07F * tiled(x, 0, {13, 1}, own + 2);
  const float over = std::sin(glm::pi<float>() * (along + static_cast<float>(index + parity)));
  return glm::max(0.0F, 1 - square(away / (girth + 0.08F))) * (0.1F + 1.1F * girth + 0.24F * over);
}

float canvas(float x, float y) {
  const float u = kThreads * x + 0.3F * tiled(x, y, {9, 4}, 1) + 0.25F * tiled(x, y, {23, 2}, 2);
  const float v = kThreads * y + 0.3F * tiled(x, y, {4, 9}, 3) + 0.25F * tiled(x, y, {2, 23}, 4);
  return glm::max(glm::max(thread(u, v, 0, 5), thread(v, u, 1, 6)), 0.1F) + 0.06F * tiled(x, y, {190, 190}, 7) +
         0.03F * tiled(x, y, {21, 21}, 8);
}

float paper(float x, float y) {
  return hummocks(x, y, 94, 10) + 0.1F * tiled(x, y, {181, 181}, 13) + 0.07F * tiled(x, y, {41, 47}, 14);
}

float rough_paper(float x, float y) {
  return hummocks(x, y, 46, 20) + 0.25F * hummocks(x, y, 113, 23) + 0.08F * tiled(x, y, {19, 23}, 26);
}

// The mould leaves close wires one way, and a chain line now and then the other.
float laid(float x, float y) {
  const float wires = std::sin(glm::two_pi<float>() * (72 * y + 0.14F * tiled(x, y, {12, 30}, 30)));
  const float chain = bump(glm::fract(4 * x + 0.006F * tiled(x, y, {4, 9}, 31)) - 0.5F, 0.016F);
  return wires * (0.17F + 0.08F * tiled(x, y, {20, 36}, 32)) * (1 - chain) - 0.2F * chain + hummocks(x, y, 120, 33) +
         0.07F * tiled(x, y, {30, 50}, 36);
}

float wood(float x, float y) {
  const float year = 30 * y + 0.8F * tiled(x, y, {2, 5}, 40) + 0.8F * tiled(x, y, {1, 13}, 41) +
                     0.2F * tiled(x, y, {6, 17}, 42) + 0.05F * tiled(x, y, {30, 70}, 43);
  const float season = glm::fract(year);
  const float ring = inside(season, 0.8F) * inside(1 - season, 0.2F);
  const float pores = inside(tiled(x, y, {22, 210}, 44) - 0.3F, 0.4F);
  return -ring * (0.7F + 0.35F * tiled(x, y, {3, 15}, 45)) - 0.35F * pores + 0.25F * tiled(x, y, {5, 130}, 46) +
         0.15F * tiled(x, y, {2, 9}, 47);
}

float streaks(float x, float y) {
  y += 0.008F * tiled(x, y, {3, 7}, 50);
  return 0.5F * tiled(x, y, {3, 23}, 51) + 0.6F * tiled(x, y, {4, 59}, 52) + 0.45F * tiled(x, y, {7, 140}, 53) +
         0.12F * tiled(x, y, {60, 170}, 54);
}

}  // namespace

std::vector<SheetRecipe> sheets() {
  return {{"canvas", canvas}, {"paper", paper}, {"rough", rough_paper},
          {"laid", laid},     {"wood", wood},   {"streaks", streaks}};
}

}  // namespace scumble

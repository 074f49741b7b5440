#include "terrain.h"

#include <queue>
#include <ranges>

#include "core/random.h"
#include "core/raster_filters.h"
#include "io/still_files.h"

namespace scumble {
namespace {

struct Drainage {
  std::vector<int> order;     // of the land's cells, each after the one that it drains into
  std::vector<int> receiver;  // -1 for water
};

template <class Visit>
void for_each_beside(glm::ivec2 size, int cell, const Visit& visit) {
  for (int k = 0; k < 9; ++k) {
    const glm::ivec2 next(cell % size.x + k % 3 - 1, cell / size.x + k / 3 - 1);
    if (k != 4 && next == glm::clamp(next, glm::ivec2(0), size - 1)) visit(next.y * size.x + next.x, k % 2 == 0);
  }
}

// A flood from the coast, lowest first, finds a way out of every hollow. Chance keeps rivers off the grid's lines.
Drainage drainage_of(const Raster<float>& height, const Raster<float>& uplift, Random& random) {
  constexpr int kUnseen = -2;
  const glm::ivec2 size = height.size;
  Drainage drainage{{}, std::vector<int>(height.pixels.size(), kUnseen)};
  std::priority_queue<std::pair<float, int>> shore;
  for (int cell = 0; cell < size.x * size.y; ++cell) {
    if (uplift.pixels[cell] > 0) continue;
    drainage.receiver[cell] = -1;
    shore.emplace(1, cell);
  }
  std::vector<bool> is_queued(height.pixels.size());
  while (!shore.empty()) {
    const int cell = shore.top().second;
    shore.pop();
    float steepest = -1e9F;
    int& receiver = drainage.receiver[cell];
    for_each_beside(size, cell, [&](int next, bool is_diagonal) {
      if (drainage.receiver[next] == kUnseen) {
        if (!is_queued[next]) shore.emplace(-height.pixels[next], next);
        is_queued[next] = true;
        return;
      }
      const float fall =
          (height.pixels[cell] - height.pixels[next]) * (is_diagonal ? 0.71F : 1) * random.between(0.6F, 1);
      if (receiver != -1 && fall > steepest) std::tie(steepest, receiver) = std::pair(fall, next);
    });
    if (receiver >= 0) drainage.order.push_back(cell);
  }
  return drainage;
}

// A river's slope falls with about the root of what it drains.
Raster<float> worn(Raster<float> height, const Raster<float>& uplift, int turns) {
  const int width = height.size.x;
  Random random(7);
  for (int turn = 0; turn < turns; ++turn) {
    const auto [order, receiver] = drainage_of(height, uplift, random);
    Raster<float> drained(height.size, 1);
    for (const int cell : order | std::views::reverse) drained.pixels[receiver[cell]] += drained.pixels[cell];
    Raster<float> settled(height.size);
    for (const int cell : order) {
      const bool is_diagonal = cell % width != receiver[cell] % width && cell / width != receiver[cell] / width;
      settled.pixels[cell] = settled.pixels[receiver[cell]] + (is_diagonal ? 1.41F : 1) * uplift.pixels[cell] *
                                                                  std::pow(drained.pixels[cell] + 6, -0.42F);
    }
    for (size_t i = 0; i < height.pixels.size(); ++i)
      height.pixels[i] = glm::mix(height.pixels[i], settled.pixels[i], 0.35F);
    height = blurred(height, 0.4F);
  }
  return height;
}

}  // namespace

float rough_noise(glm::vec2 point, int octaves, float strand, float kept) {
  float sum = 0;
  for (int k = 0; k < octaves; ++k, point = 2.03F * point + 1.7F)
    sum += std::pow(kept, static_cast<float>(k)) * noise(point.x, point.y, strand + static_cast<float>(k));
  return sum;
}

float value_between(const Raster<float>& values, glm::vec2 place) {
  const glm::ivec2 cell = glm::floor(place);
  const glm::vec2 far = glm::fract(place);
  const auto row = [&](int y) {
    return glm::mix(clamped_at(values, cell.x, y), clamped_at(values, cell.x + 1, y), far.x);
  };
  return glm::mix(row(cell.y), row(cell.y + 1), far.y);
}

// The great valleys are found on a coarse grid, and the lesser ones on finer and finer.
Raster<float> eroded(const Raster<float>& uplift) {
  Raster<float> terrain({1, 1});
  for (const int shrink : {8, 4, 2, 1}) {
    const Raster<float> rate = resized(uplift, uplift.size / shrink, std::identity());
    const glm::vec2 scale = glm::vec2(terrain.size) / glm::vec2(rate.size);
    const auto start = [&](int x, int y) {
      const glm::vec2 place(x, y);
      return value_between(terrain, (place + 0.5F) * scale - 0.5F) +
             std::max(rate.at(x, y), 0.0F) * (1 + 0.8F * rough_noise(place / 7.0F, 2, static_cast<float>(shrink)));
    };
    terrain = worn(make_raster(rate.size, start), rate, shrink > 1 ? 16 : 8);
  }
  const float highest = std::ranges::max(terrain.pixels);
  for (float& height : terrain.pixels) height /= highest;
  return terrain;
}

void write_plain_picture(const std::filesystem::path& file, const FloatImage& picture) {
  PendingFile pending(file);
  write_png(pending, picture, {.size = picture.size, .sixteen_bits = true, .is_data = true});
  pending.commit();
}

}  // namespace scumble

#include "io/gif_palette.h"

#include <glm/gtx/norm.hpp>

#include <algorithm>
#include <array>
#include <span>

namespace scumble {
namespace {

glm::vec3 mean_of(const glm::u64vec4& sum) { return glm::dvec3(sum) / static_cast<double>(sum.w); }

struct Cell {
  glm::vec3 color;
  double weight;
};

// Some cells, which one colour will stand for.
struct Cluster {
  explicit Cluster(std::span<Cell> members) : cells(members) {
    glm::dvec4 sum(0);
    for (const Cell& cell : cells) sum += cell.weight * glm::dvec4(cell.color, 1);
    mean = glm::dvec3(sum) / sum.w;
    glm::dvec3 spread(0);
    for (const Cell& cell : cells) spread += cell.weight * glm::dvec3((cell.color - mean) * (cell.color - mean));
    for (int i = 1; i < 3; ++i) axis = spread[i] > spread[axis] ? i : axis;
    error = cells.size() > 1 ? spread[axis] : 0;
  }

  std::span<Cell> cells;
  glm::vec3 mean;
  int axis = 0;  // of the widest spread
  double error;
};

// Cuts the cluster with the largest squared error at its mean, again and again.
std::vector<glm::vec3> choose_colors(const ColorCounts& counts) {
  constexpr size_t kMostColors = 255;  // the encoder marks unchanged pixels with the spare one
  std::vector<Cell> cells;
  for (const glm::u64vec4& sum : counts.sums()) {
    // The root keeps a wide backdrop from taking the colours of a small subject.
    if (sum.w > 0) cells.push_back({mean_of(sum), std::sqrt(static_cast<double>(sum.w))});
  }
  std::vector<Cluster> clusters{Cluster(cells)};
  while (clusters.size() < kMostColors) {
    Cluster& worst = *std::ranges::max_element(clusters, {}, &Cluster::error);
    if (worst.error == 0) break;
    const std::span<Cell> all = worst.cells;
    const auto is_low = [&](const Cell& cell) { return cell.color[worst.axis] < worst.mean[worst.axis]; };
    const size_t low =
        std::clamp<size_t>(std::partition(all.begin(), all.end(), is_low) - all.begin(), 1, all.size() - 1);
    worst = Cluster(all.first(low));
    clusters.emplace_back(all.subspan(low));
  }
  std::vector<glm::vec3> colors(clusters.size());
  std::ranges::transform(clusters, colors.begin(), [](const Cluster& cluster) { return glm::round(cluster.mean); });
  return colors;
}

}  // namespace

void ColorCounts::add(const Raster<Rgb>& picture) {
  for (const Rgb color : picture.pixels) sums_[cell_of(color)] += glm::u64vec4(color, 1);
}

GifPalette::GifPalette(const ColorCounts& counts)
    : counts_(counts), colors_(choose_colors(counts)), mixes_(ColorCounts::kCells) {}

uint8_t GifPalette::index_for(Rgb color, int x, int y) {
  static constexpr std::array<int8_t, 16> kBayer{0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};
  const size_t cell = ColorCounts::cell_of(color);
  Mix& mix = mixes_[cell];
  if (mix.sixteenths < 0) mix = mix_for(mean_of(counts_.sums()[cell]));
  return kBayer[y % 4 * 4 + x % 4] < mix.sixteenths ? mix.second : mix.first;
}

// The nearest colour, and the one that best makes up the difference.
GifPalette::Mix GifPalette::mix_for(glm::vec3 color) const {
  constexpr float kGrainCost = 0.25F;  // of the pattern's variance, against the error of its mean
  const auto nearest = std::ranges::min_element(colors_, {}, [&](glm::vec3 own) { return glm::distance2(own, color); });
  const glm::vec3 lack = color - *nearest;
  Mix best{static_cast<uint8_t>(nearest - colors_.begin()), 0, 0};
  float least_cost = glm::length2(lack);
  for (size_t i = 0; i < colors_.size(); ++i) {
    const glm::vec3 step = colors_[i] - *nearest;
    if (glm::dot(lack, step) <= 0) continue;
    const float share = glm::dot(lack, step) / glm::length2(step);
    const float cost = glm::distance2(lack, share * step) + kGrainCost * share * (1 - share) * glm::length2(step);
    if (cost >= least_cost) continue;
    least_cost = cost;
    best = {best.first, static_cast<uint8_t>(i), static_cast<int8_t>(std::lround(16 * share))};
  }
  return best;
}

}  // namespace scumble

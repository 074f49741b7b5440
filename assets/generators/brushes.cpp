// Each brush is a function of x, from 0 where the stroke lands to 1 at its tail, and y, from -1 to 1 across it.
#include <glm/common.hpp>
#include <glm/gtc/constants.hpp>

#include <cmath>

#include "generators.h"
#include "io/frame_writer.h"

namespace scumble {
namespace {

struct Paint {
  float cover;
  float shade = 0;  // -1..1: the groove or the ridge that a bristle left
};

// 0 outside, and 1 once `depth` inside is past `softness`.
float inside(float depth, float softness) { return glm::smoothstep(0.0F, softness, depth); }

// Bristles wander a little, and gather in clumps.
float tracks(float x, float y, float strand) {
  const float lane = y + 0.05F * noise(2 * x, 1.5F * y, strand);
  return 0.6F * noise(0.9F * x, 3.2F * lane, strand + 1) + 0.45F * noise(1.6F * x, 8 * lane, strand + 2) +
         0.25F * noise(3 * x, 21 * lane, strand + 3);
}

// How wide a rounded start lets the mark be at x.
float landing(float x, float length) {
  return std::sqrt(glm::max(0.0F, 1 - std::pow(glm::max(0.0F, 1 - x / length), 2.0F)));
}

Paint bristle(float x, float y) {
  y += 0.16F * std::sin(3.1F * x) - 0.1F;
  const float track = tracks(x, y, 1);
  const float half_width = 0.86F * landing(x, 0.17F) * (1 - 0.22F * x * x) + 0.04F * noise(6 * x, 2 * y, 5);
  const float runs_dry_at = 0.9F - 0.14F * y * y + 0.13F * track;
  const float tooth = 0.03F * noise(40 * x, 13 * y, 6);
  return {inside(half_width - std::abs(y), 0.07F) * inside(runs_dry_at - x + tooth, 0.1F),
          track * (0.55F + 0.6F * x) + 0.35F * y};
}

Paint flat(float x, float y) {
  const float track = tracks(x, y, 10);
  const float start = x - 0.02F - 0.015F * y - 0.012F * track;
  const float end = 0.93F + 0.03F * y + 0.06F * track - x;
  const float side = 0.9F + 0.04F * noise(4 * x, y, 14) - std::abs(y);
  return {inside(start, 0.012F) * inside(end, 0.04F) * inside(side, 0.04F), 0.7F * track};
}

Paint dab(float x, float y) {
  const float track = tracks(x, y, 20);
  const float radius = std::hypot(2 * x - 1, y * (1 + 0.25F * x)) + 0.06F * noise(4 * x, 2 * y, 24) + 0.07F * x * track;
  return {inside(0.92F - radius, 0.07F), 0.75F * track + 0.4F * y};
}

Paint dry(float x, float y) {
  y += 0.1F * std::sin(4 * x);
  const float load = 0.75F * inside(x, 0.1F) * inside(0.9F - std::abs(y), 0.35F) * (1 - x * x * x) - 0.42F - 0.2F * x;
  const float touch = load + 0.45F * tracks(x, 1.4F * y, 30) + 0.16F * noise(45 * x, 15 * y, 34);
  return {inside(touch, 0.2F) * inside(0.92F - std::abs(y), 0.1F) * inside(0.49F - std::abs(x - 0.5F), 0.05F)};
}

Paint chalk(float x, float y) {
  const float pressure = inside(1 - std::hypot(std::pow(std::abs(2 * x - 1), 2.0F), y), 0.7F);
  const float grain = 0.6F * noise(26 * x, 8 * y, 40) + 0.5F * noise(60 * x, 19 * y, 41);
  return {inside(1.05F * pressure - 0.4F + 0.55F * grain, 0.5F) * inside(pressure, 0.1F)};
}

Paint knife(float x, float y) {
  const float straight_edge = y + 0.9F - 0.12F * x;
  const float torn_edge = 0.85F - 0.7F * x * x + 0.13F * noise(7 * x, 0, 50) + 0.05F * noise(24 * x, 0, 51) - y;
  const float ends = glm::min(x - 0.06F - 0.05F * y, 0.95F + 0.04F * noise(0, 5 * y, 52) - x);
  const float ridge = inside(0.25F - straight_edge, 0.2F) - inside(0.2F - torn_edge, 0.2F);
  return {inside(straight_edge, 0.03F) * inside(torn_edge, 0.03F) * inside(ends, 0.01F),
          0.3F * noise(1.5F * x, 3 * y, 53) + ridge};
}

Paint soft(float x, float y) { return {inside(1 - std::hypot(2 * x - 1, y), 0.8F)}; }

Paint squiggle(float x, float y) {
  constexpr int kSteps = 300;
  constexpr float kAspect = 2.67F;
  float nearest = 1;
  for (int step = 0; step <= kSteps; ++step) {
    const float t = static_cast<float>(step) / kSteps;
    const float swing = std::sin(7 * glm::pi<float>() * t) * (0.6F + 0.15F * noise(3 * t, 0, 60));
    nearest = glm::min(nearest, std::hypot(2 * kAspect * (x - 0.08F - 0.84F * t - 0.04F * swing), y - swing));
  }
  return {0.92F * inside(0.25F - nearest, 0.04F)};
}

// Sheets take x and y from 0 to 1.
Paint canvas(float x, float y) {
  constexpr float kThreads = 26;
  const float warp = std::sin(glm::two_pi<float>() * (kThreads * x + 0.4F * noise(9 * x, 5 * y, 70)));
  const float weft = std::sin(glm::two_pi<float>() * (kThreads * y + 0.4F * noise(5 * x, 9 * y, 71)));
  return {inside(0.75F + 0.3F * (warp + weft) + 0.35F * noise(7 * x, 7 * y, 72), 0.9F)};
}

Paint paper(float x, float y) {
  return {inside(
      0.55F + 0.6F * noise(30 * x, 30 * y, 80) + 0.4F * noise(70 * x, 70 * y, 81) + 0.25F * noise(6 * x, 6 * y, 82),
      0.7F)};
}

Paint streaks(float x, float y) { return {inside(0.5F + tracks(3 * x, 9 * y, 90), 0.55F)}; }

template <class PaintAt>
void write_picture(const std::filesystem::path& file, glm::ivec2 size, PaintAt paint_at) {
  constexpr float kShadeDepth = 0.12F;
  Image image(size);
  for (int row = 0; row < size.y; ++row) {
    for (int column = 0; column < size.x; ++column) {
      const Paint paint = paint_at((glm::vec2(column, row) + 0.5F) / glm::vec2(size));
      const float shade = paint.shade == 0 ? 1 : 1 - 1.3F * kShadeDepth + kShadeDepth * paint.shade;
      image.at(column, row) =
          glm::round(255.0F * glm::clamp(glm::vec4(glm::vec3(paint.cover > 0 ? shade : 1), paint.cover), 0.0F, 1.0F));
    }
  }
  std::filesystem::create_directories(file.parent_path());
  make_frame_writer(OutputPath(file), {size, 1, true})->write(image, 0);
}

}  // namespace

void write_brushes(const std::filesystem::path& folder) {
  using Named = std::pair<std::string, Paint (*)(float, float)>;
  for (const Named& brush : std::initializer_list<Named>{{"bristle", bristle},
                                                         {"flat", flat},
                                                         {"dab", dab},
                                                         {"dry", dry},
                                                         {"chalk", chalk},
                                                         {"knife", knife},
                                                         {"soft", soft},
                                                         {"squiggle", squiggle}}) {
    write_picture(folder / (brush.first + ".png"), {384, 144},
                  [&](glm::vec2 at) { return brush.second(at.x, 2 * at.y - 1); });
  }
  for (const Named& sheet : std::initializer_list<Named>{{"canvas", canvas}, {"paper", paper}, {"streaks", streaks}}) {
    write_picture(folder / "sheets" / (sheet.first + ".png"), {256, 256},
                  [&](glm::vec2 at) { return sheet.second(at.x, at.y); });
  }
}

}  // namespace scumble

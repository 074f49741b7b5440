// Tiles of strokes for hatching. Each stroke is paler than the one before it and lies in the widest gap, so those
// darker than any threshold are evenly spread, and their cover is in proportion to it.
#include <glm/geometric.hpp>

#include <algorithm>
#include <numeric>

#include "grey_png.h"
#include "marks.h"

namespace scumble {
namespace {

constexpr int kTileSide = 512;
constexpr size_t kTileArea = size_t{kTileSide} * kTileSide;
constexpr float kFullCover = 0.5F;
constexpr float kPalest = 0.55F;

// Where the point of the pen is, in pixels.
struct Touch {
  glm::vec2 at;
  float radius;
};

using Gesture = std::vector<Touch>;

struct HatchRecipe {
  const char* name;
  Gesture (*make)(Dice&, float length);
  float grain;
};

size_t wrapped_index(glm::ivec2 pixel) {
  const glm::ivec2 within = pixel & (kTileSide - 1);
  return within.y * kTileSide + within.x;
}

// Follows `path` from 0 to 1 in so many steps, with the slips of a hand. It lands quickly and lifts slowly.
Gesture by_hand(Dice& dice, int steps, float width, const std::function<glm::vec2(float)>& path) {
  const float tilt = dice.between(-0.014F, 0.014F);
  const float bow = dice.between(-0.6F, 1.8F);  // mostly one way, as a wrist turns
  const float strand = dice.strand();
  Gesture gesture;
  for (int step = 0; step <= steps; ++step) {
    const float t = static_cast<float>(step) / static_cast<float>(steps);
    glm::vec2 at = path(t);
    at.y += tilt * at.x + bow * square(at.x / 100) + 0.8F * noise(at.x / 60, t, strand) +
            0.25F * noise(at.x / 17, t, strand + 1);
    const float from_start = 3 * static_cast<float>(step);
    const float to_end = 3 * static_cast<float>(steps - step);
    const float taper = std::sqrt(glm::min(glm::min(from_start / 22, to_end / 55), 1.0F));
    gesture.push_back({at, width / 2 * taper * (1 + 0.14F * noise(from_start / 70, 0, strand + 2))});
  }
  return gesture;
}

Gesture pen_line(Dice& dice, float length) {
  return by_hand(dice, static_cast<int>(length / 3), dice.between(2.6F, 3.3F),
                 [=](float t) { return glm::vec2(length * (t - 0.5F), 0); });
}

// Back and forth without lifting, and a little lower each time.
Gesture graphite_bundle(Dice& dice, float length) {
  const int passes = static_cast<int>(dice.between(2, 4.3F));
  std::vector<glm::vec2> turns;
  float drop = 0;
  for (int i = 0; i <= passes; ++i) {
    turns.emplace_back((i % 2 == 0 ? -length : length) * dice.between(0.36F, 0.54F), drop);
    drop += dice.between(3.5F, 6);
  }
  return by_hand(dice, passes * static_cast<int>(length / 3), dice.between(3.1F, 3.8F), [=](float t) {
    const float place = t * static_cast<float>(passes);
    const int pass = glm::min(static_cast<int>(place), passes - 1);
    return glm::mix(turns[pass], turns[pass + 1], place - static_cast<float>(pass));
  });
}

// Loops that lean so far that they run along the tile. As they close up, they become a zigzag.
Gesture scribble_run(Dice& dice, float length) {
  const float turns = length / dice.between(34, 52);
  const float height = dice.between(8, 13);
  const float lean = dice.between(14, 28);
  const float open = dice.between(0, 1) < 0.4F ? 0 : dice.between(13, 24);
  const float start = dice.between(0, 1);
  const float strand = dice.strand();
  const int steps = static_cast<int>(turns * 48);
  return by_hand(dice, steps, dice.between(2.4F, 2.9F), [=](float t) {
    const float turn = start + turns * t;
    const float angle = glm::two_pi<float>() * turn;
    const float sharp = open > 0 ? 0.5F : 0.97F;
    const float swing = std::asin(sharp * std::sin(angle)) / std::asin(sharp);
    const glm::vec2 size(1 + 0.5F * noise(0.9F * turn, 0, strand), 1 + 0.55F * noise(0.8F * turn, 0, strand + 1));
    return glm::vec2(length * (t - 0.5F) + 10 * noise(0.6F * turn, 0, strand + 2),
                     5 * noise(0.3F * turn, 0, strand + 3)) +
           size * glm::vec2(lean * swing + open * std::cos(angle), -height * swing);
  });
}

// How much each pixel wants a stroke: it is far from the nearest, and there is little ink round about.
std::vector<float> room_in(const std::vector<float>& inked) {
  std::vector<float> crowding = inked;
  std::vector<float> gaps(kTileArea);
  std::ranges::transform(inked, gaps.begin(), [](float cover) { return cover > 0.3F ? 0.0F : float{kTileSide}; });
  for (const glm::ivec2 way : {glm::ivec2(1, 0), glm::ivec2(-1, 0), glm::ivec2(0, 1), glm::ivec2(0, -1)}) {
    for (int step = 0; step < 2 * kTileSide; ++step) {  // twice round, to cross the seam
      for (int line = 0; line < kTileSide; ++line) {
        const glm::ivec2 pixel = step * way + line * glm::ivec2(way.y, way.x);
        const size_t here = wrapped_index(pixel);
        const size_t behind = wrapped_index(pixel - way);
        gaps[here] = glm::min(gaps[here], gaps[behind] + 1);
        crowding[here] = glm::mix(crowding[here], crowding[behind], 0.88F);
      }
    }
  }
  // The root makes touching another stroke cost more than a wide gap elsewhere repays.
  std::ranges::transform(gaps, crowding, gaps.begin(),
                         [](float gap, float ink) { return std::sqrt(gap) / (ink + 0.1F); });
  return gaps;
}

// The best of many tries, both of shape and of place.
Gesture fit_gesture(const HatchRecipe& recipe, Dice& dice, const std::vector<float>& rooms) {
  const float length = kTileSide * dice.between(0.25F, 0.6F);  // not tried again, or the shortest would always win
  Gesture best;
  float most_room = -1;
  for (int shape = 0; shape < 5; ++shape) {
    const Gesture gesture = recipe.make(dice, length);
    for (int place = 0; place < 2500; ++place) {
      const glm::vec2 shift{dice.between(0, kTileSide), dice.between(0, kTileSide)};
      float room = 0;
      float ink = 0;
      // Weighted by width, so that thin ends may slip between their neighbours.
      for (const Touch& touch : gesture) {
        room += square(touch.radius) * rooms[wrapped_index(glm::floor(touch.at + shift))];
        ink += square(touch.radius);
      }
      room /= ink;
      if (room <= most_room) continue;
      most_room = room;
      best = gesture;
      for (Touch& touch : best) touch.at += shift;
    }
  }
  return best;
}

// Visits the pixels near the line between two touches, with how far inside it each is.
template <class Visit>
void rule_between(const Touch& from, const Touch& to, Visit visit) {
  const glm::vec2 leg = to.at - from.at;
  const glm::ivec2 low(glm::floor(glm::min(from.at, to.at) - 3.0F));
  const glm::ivec2 high(glm::floor(glm::max(from.at, to.at) + 3.0F));
  for (int row = low.y; row <= high.y; ++row) {
    for (int column = low.x; column <= high.x; ++column) {
      const glm::vec2 offset = glm::vec2(column, row) + 0.5F - from.at;
      const float t = glm::clamp(glm::dot(offset, leg) / (glm::dot(leg, leg) + 1e-6F), 0.0F, 1.0F);
      const float radius = glm::mix(from.radius, to.radius, t);
      visit(glm::ivec2(column, row), glm::min(radius - glm::length(offset - t * leg), 2 * radius - 0.5F));
    }
  }
}

Image draw_hatch(const HatchRecipe& recipe) {
  Dice dice(seed_of(recipe.name), 0);
  std::vector<float> inked(kTileArea);
  Image tile(glm::ivec2{kTileSide});
  std::ranges::fill(tile.pixels, Pixel(255));
  for (float done = 0; done < 1;) {
    const Gesture gesture = fit_gesture(recipe, dice, room_in(inked));
    const float strand = dice.strand();
    const auto lay = [&](glm::ivec2 pixel, float depth) {
      const glm::vec2 at(pixel);  // not yet wrapped, so the grain runs on across the seam
      const float tooth = recipe.grain * rough(0.27F * at.x, 0.43F * at.y, strand);
      const float cover = glm::clamp(depth + 0.5F + 0.9F * tooth * inside(depth + 1, 1), 0.0F, 1.0F) *
                          (1 - 0.8F * inside(-tooth - 0.1F, 0.7F));
      const size_t index = wrapped_index(pixel);
      inked[index] = glm::max(inked[index], cover);
      // The darker one wins: if they added up, crossings would show before their strokes.
      const uint8_t grey = glm::min(tile.pixels[index].r, level(glm::mix(1.0F, kPalest * done, cover)));
      tile.pixels[index] = Pixel(grey, grey, grey, 255);
    };
    for (size_t i = 1; i < gesture.size(); ++i) rule_between(gesture[i - 1], gesture[i], lay);
    done = static_cast<float>(std::accumulate(inked.begin(), inked.end(), 0.0) / kTileArea) / kFullCover;
  }
  return tile;
}

}  // namespace

void write_hatches(const std::filesystem::path& folder) {
  for (const HatchRecipe& recipe :
       {HatchRecipe{"pen", pen_line, 0}, {"graphite", graphite_bundle, 1}, {"scribble", scribble_run, 0}})
    write_grey_png(folder, recipe.name, draw_hatch(recipe));
}

}  // namespace scumble

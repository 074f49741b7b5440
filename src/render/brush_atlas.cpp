#include "render/brush_atlas.h"

#include <glm/common.hpp>

#include <algorithm>
#include <utility>

#include "shaders/shared.h"

namespace scumble {
namespace {

constexpr glm::ivec2 kTopLevel{gpu::kLongestBrushLevel, gpu::kWidestBrushLevel};

struct Texels {
  glm::ivec2 size;
  std::vector<glm::vec4> texels = std::vector<glm::vec4>(static_cast<size_t>(size.x) * size.y);

  glm::vec4& at(glm::ivec2 place) { return texels[static_cast<size_t>(place.y) * size.x + place.x]; }
  const glm::vec4& at(glm::ivec2 place) const { return texels[static_cast<size_t>(place.y) * size.x + place.x]; }
};

// Averages along one axis, over at least a texel, which interpolates when enlarging.
// stb_image_resize would do, but Debian's build of it aborts on some sizes.
Texels resized(const Texels& raster, int axis, int length) {
  if (raster.size[axis] == length) return raster;
  glm::ivec2 size = raster.size;
  const auto old_length = static_cast<float>(std::exchange(size[axis], length));
  const float step = old_length / static_cast<float>(length);
  const float reach = std::max(step, 1.0F) / 2;
  const size_t stride = axis == 0 ? 1 : size.x;
  Texels result{size};
  for (glm::ivec2 to(0); to.y < size.y; ++to.y) {
    for (to.x = 0; to.x < size.x; ++to.x) {
      const float center = step * (static_cast<float>(axis == 0 ? to.x : to.y) + 0.5F);
      const float start = std::max(center - reach, 0.0F);
      const float end = std::min(center + reach, old_length);
      const glm::vec4* line = &raster.at(axis == 0 ? glm::ivec2(0, to.y) : glm::ivec2(to.x, 0));
      glm::vec4 sum(0);
      for (auto from = static_cast<size_t>(start); static_cast<float>(from) < end; ++from) {
        const auto edge = static_cast<float>(from);
        sum += (std::min(edge + 1, end) - std::max(edge, start)) * line[from * stride];
      }
      result.at(to) = sum / (end - start);
    }
  }
  return result;
}

Texels resized(const Texels& raster, glm::ivec2 size) { return resized(resized(raster, 1, size.y), 0, size.x); }

// `value_of` takes a pixel's number, and gives values from 0 to 255.
template <class ValueOf>
Texels at_top_level(glm::ivec2 size, ValueOf value_of) {
  Texels raster{size};
  for (size_t i = 0; i < raster.texels.size(); ++i) raster.texels[i] = value_of(i) / 255.0F;
  return resized(raster, glm::ivec2(1) << kTopLevel);
}

Texels relief_of(const Tip& tip) {
  constexpr glm::vec2 kSteepness{3.5F, 5.5F};  // for a change of height over a texel; a stroke is drawn out in length
  constexpr float kStreakGain = 2.2F;
  const Texels mark = at_top_level(tip.paint.size, [&](size_t i) {
    const auto cover = static_cast<float>(tip.paint.pixels[i].a);
    const auto height = static_cast<float>(tip.height.pixels[i].r);
    return glm::vec4(height, height * cover / 255, 0, cover);
  });
  const Texels broad = resized(resized(mark, {8, 5}), mark.size);
  const auto height = [&](glm::ivec2 place) { return mark.at(glm::clamp(place, glm::ivec2(0), mark.size - 1)).x; };

  Texels relief{mark.size};
  for (glm::ivec2 at(0); at.y < mark.size.y; ++at.y) {
    for (at.x = 0; at.x < mark.size.x; ++at.x) {
      const glm::vec2 fall(height(at - glm::ivec2(1, 0)) - height(at + glm::ivec2(1, 0)),
                           height(at - glm::ivec2(0, 1)) - height(at + glm::ivec2(0, 1)));
      const float cover = mark.at(at).a;
      const float ridge = height(at) - broad.at(at).y / std::max(broad.at(at).a, 0.01F);
      // The paint also thins toward its edge, and a dark line round each stroke would look like scales.
      const float streak = kStreakGain * ridge * glm::smoothstep(0.3F, 0.9F, broad.at(at).a);
      relief.at(at) = cover * glm::vec4(kSteepness * fall / 2.0F, streak, 1);
    }
  }
  return relief;
}

Texels tint_of(const Tip& tip) {
  return at_top_level(tip.paint.size, [&](size_t i) {
    const glm::vec4 pixel = tip.paint.pixels[i];
    return glm::vec4(glm::vec3(pixel) * pixel.a / 255.0F, pixel.a);
  });
}

Image make_atlas(const Brush& brush, Texels (*top_of)(const Tip&), Pixel zero) {
  const auto tips = static_cast<int>(brush.tips.size());
  Image atlas(atlas_size(kTopLevel, tips), zero);
  for (int tip = 0; tip < tips; ++tip) {
    Texels widest = top_of(brush.tips[tip]);
    for (int length = kTopLevel.x; length >= 0; --length) {
      Texels mark = widest = resized(widest, 0, 1 << length);
      for (int width = kTopLevel.y; width >= 0; --width) {
        mark = resized(mark, 1, 1 << width);
        for (int y = 0; y < mark.size.y; ++y) {
          std::transform(&mark.at({0, y}), &mark.at({0, y}) + mark.size.x,
                         &atlas.at(BRUSH_LEVEL_START(length), BRUSH_TIP_START(width, tip, tips) + y),
                         [&](glm::vec4 texel) {
                           return Pixel(glm::clamp(255.0F * texel + glm::vec4(zero) + 0.5F, 0.0F, 255.0F));
                         });
        }
      }
    }
  }
  return atlas;
}

}  // namespace

glm::ivec2 atlas_size(glm::ivec2 top_level, size_t tips) {
  return {BRUSH_LEVEL_START(top_level.x + 1), BRUSH_TIP_START(top_level.y + 1, 0, static_cast<int>(tips))};
}

Image make_relief_atlas(const Brush& brush) { return make_atlas(brush, relief_of, {128, 128, 128, 0}); }
Image make_tint_atlas(const Brush& brush) { return make_atlas(brush, tint_of, Pixel(0)); }

}  // namespace scumble

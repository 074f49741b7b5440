#include "ui/swatches.h"

#include "core/raster_filters.h"
#include "io/project_images.h"
#include "ui/pace.h"

namespace scumble {
namespace {

constexpr glm::ivec2 kSwatchSize{512, 128};

// `pixel_at` takes a share of the width and the height.
template <class PixelAt>
gl::Texture sampled(PixelAt pixel_at) {
  Image image(kSwatchSize);
  for (int y = 0; y < image.size.y; ++y) {
    for (int x = 0; x < image.size.x; ++x) image.at(x, y) = pixel_at((glm::vec2(x, y) + 0.5F) / glm::vec2(image.size));
  }
  gl::Texture texture("swatch", image);
  texture.set_wrap(GL_CLAMP_TO_EDGE, GL_CLAMP_TO_EDGE);
  return texture;
}

Pixel at_share(const Image& image, glm::vec2 share) {
  const glm::ivec2 place = glm::clamp(glm::ivec2(share * glm::vec2(image.size)), glm::ivec2(0), image.size - 1);
  return image.at(place.x, place.y);
}

}  // namespace

// Pale paint, lit from above so that the marks of the bristles show.
Swatches::Swatch::Swatch(const Brush& brush)
    : texture(sampled([&tip = brush.tips.front()](glm::vec2 share) {
        constexpr glm::vec2 kStep{0, 0.012F};
        const Pixel paint = at_share(tip.paint, share);
        const float slope =
            static_cast<float>(at_share(tip.height, share + kStep).r - at_share(tip.height, share - kStep).r);
        return Pixel(glm::vec3(paint) * glm::clamp(0.8F + slope / 160, 0.35F, 1.0F), paint.a);
      })) {}

// A strip of it. A palette is one row, and shows whole.
Swatches::Swatch::Swatch(const Image& image)
    : texture(sampled([&](glm::vec2 share) { return at_share(image, share * glm::vec2(1, 0.25F)); })) {}

void Swatches::draw(const ImageRef& picture, Rect room, float opacity) {
  if (!picture.brush && !picture.image) return;
  const Swatch& swatch = picture.brush ? brushes_[picture.brush] : images_[picture.image];
  ImGui::GetWindowDrawList()->AddImage(texture_id(swatch.texture), room.low, room.high, {0, 0}, {1, 1},
                                       ImGui::GetColorU32({1, 1, 1, opacity}));
}

Swatches::Thumbnail::Thumbnail(const Image& image) {
  constexpr int kLongestSide = 384;
  const glm::ivec2 size = size_within(image.size, kLongestSide);
  texture = gl::Texture("thumbnail", make_raster(size, [&](int x, int y) {
                          return at_share(image, (glm::vec2(x, y) + 0.5F) / glm::vec2(size));
                        }));
  texture.set_wrap(GL_CLAMP_TO_EDGE, GL_CLAMP_TO_EDGE);
}

void Swatches::draw_whole(const std::shared_ptr<const Image>& picture, Rect room) {
  const glm::vec2 half = glm::vec2(picture->size) * glm::compMin(room.size() / glm::vec2(picture->size)) / 2.0F;
  ImGui::GetWindowDrawList()->AddImage(texture_id(thumbnails_[picture].texture), glm::round(room.center() - half),
                                       glm::round(room.center() + half));
}

void Swatches::draw(const Layer& layer, Rect room, float opacity) {
  constexpr int kMarks = 7;
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const ImU32 color = ImGui::GetColorU32({1, 1, 1, (is_fill(layer) ? 0.3F : 0.8F) * opacity});
  if (has_strokes(layer)) draw(layer.brush, room, opacity);
  if (is_painted(layer)) draw_centered(icon::kBrush, room.center(), {1, 1, 1, opacity});
  if (is_fill(layer)) list.AddRectFilled(room.low, room.high, color, em(0.15F));
  if (is_outline(layer)) list.AddRect(room.low, room.high, color, em(0.4F), 0, em(0.1F));
  for (int mark = 0; is_hatching(layer) && mark < kMarks; ++mark) {
    const auto at = [&](float x, float y) {
      return room.low + room.size() * glm::vec2((static_cast<float>(mark) + x) / (kMarks + 1), y);
    };
    if (has_lines(layer.hatch)) {
      list.AddLine(at(0, 1), at(2, 0), color, em(0.07F));
    } else {
      for (const float row : {0.0F, 1.0F})
        list.AddCircleFilled(at(0.7F + 0.5F * row, 0.25F + 0.5F * row), em(0.09F), color);
    }
  }
}

ImageRef Swatches::built_in(const std::string& name, ImageRole role) {
  constexpr double kMoment = 30;  // ms
  if (const auto known = built_in_.find({role, name}); known != built_in_.end()) return known->second;
  if (std::exchange(loading_frame_, ImGui::GetFrameCount()) != ImGui::GetFrameCount()) loading_.restart();
  ask_for_frame(0);
  if (loading_.milliseconds() > kMoment) return {name};
  return built_in_[{role, name}] = load_image(name, role);
}

}  // namespace scumble

#include "output/frame_painter.h"

#include <glm/gtx/component_wise.hpp>

#include <algorithm>

#include "project/fields.h"
#include "project/selection.h"
#include "render/features.h"

namespace scumble {
namespace {

Pass pass_for(std::string name, Shot shot, View view, size_t layer) {
  shot.view = view;
  return {std::move(name), is_on_clear(shot) && !shows_data(view), shows_data(view), view, layer};
}

bool is_ever_shown(const Project& project, const Layer& layer) {
  return std::ranges::count(shown_layers(project.style), &layer) > 0 ||
         project.keys.contains(layer_path(layer) + ".visible") || project.keys.contains(layer_path(layer) + ".solo");
}

// Cuts a picture into tiles of one size. Lengths are in the file's pixels.
class Tiling {
 public:
  Tiling(glm::ivec2 size, int largest_whole) : size_(size), kept_(size), painted_(size) {
    if (glm::compMax(size) <= largest_whole) return;
    margin_ = static_cast<int>(std::ceil(kTileMargin * static_cast<float>(size.y))) + 2;
    counts_ = (size - 1) / (largest_whole / 2) + 1;
    kept_ = (size - 1) / counts_ + 1;
    painted_ = glm::min(kept_ + 2 * margin_, size);
  }

  int count() const { return counts_.x * counts_.y; }
  glm::ivec2 kept_corner(int tile) const { return kept_ * glm::ivec2(tile % counts_.x, tile / counts_.x); }
  glm::ivec2 kept_size(int tile) const { return glm::min(kept_, size_ - kept_corner(tile)); }
  Tile painted(int tile) const {
    return {size_, glm::clamp(kept_corner(tile) - margin_, glm::ivec2(0), size_ - painted_), painted_};
  }

 private:
  glm::ivec2 size_;
  glm::ivec2 kept_;
  glm::ivec2 painted_;
  glm::ivec2 counts_{1};
  int margin_ = 0;
};

}  // namespace

std::vector<Pass> passes_of(const Shot& shot) {
  const Project& project = shot.project;
  std::vector<Pass> passes{pass_for("", shot, shot.view, shot.layer)};
  for (size_t i = 0; i < project.style.layers.size() && project.output.passes.matches("layers"); ++i) {
    const Layer& layer = project.style.layers[i];
    if (is_ever_shown(project, layer)) passes.push_back(pass_for("layer_" + layer.name, shot, View::kLayer, i));
  }
  for (size_t view = 0; view < kViewNames.size(); ++view) {
    const std::string name(kViewNames[view]);
    if (shows_data(static_cast<View>(view)) && project.output.passes.matches(name))
      passes.push_back(pass_for(name, shot, static_cast<View>(view), 0));
  }
  return passes;
}

std::optional<Picture> FramePainter::step(const FrameRequest& request) {
  Output& output = start_.project.output;
  output.width = request.size.x;
  output.height = request.size.y;
  start_.view = request.pass.view;
  start_.layer = request.pass.layer;
  // The mean of two depths or two ids is neither.
  const bool blends = !request.pass.is_data || request.pass.view == View::kShadow;
  const int factor = blends ? output.supersample : 1;
  const int moments = blends && output.shutter > 0 ? output.moments : 1;
  const Tiling tiling(request.size, largest_whole_ / factor);
  steps_ = tiling.count() * moments;
  if (next_step_ == 0)
    picture_ = request.precision == Precision::kBytes ? Picture(Image(request.size)) : FloatImage(request.size);

  const int number = next_step_ / moments;
  const int moment = next_step_ % moments;
  const Tile tile = tiling.painted(number);
  const double lag = ((moment + 0.5) / moments - 0.5) * output.shutter / 360 / output.fps;
  RenderOptions options = request.options;
  options.precision = request.precision;
  const gl::Texture* painted =
      &renderer_.render(shot_at(start_, request.frame, lag),
                        Tile{factor * tile.whole, factor * tile.corner, factor * tile.size}, options);
  ++next_step_;
  if (factor * moments > 1) {
    if (moment == 0) exposure_.begin(tile.size);
    exposure_.add(*painted, factor, 1 / static_cast<float>(moments));
    if (moment + 1 < moments) return std::nullopt;
    painted = &exposure_.finish();
  }
  const glm::ivec2 corner = tiling.kept_corner(number);
  std::visit(
      [&](auto& picture) { painted->read_into(picture, corner, corner - tile.corner, tiling.kept_size(number)); },
      picture_);
  end_pass(options.stats, "read_back");
  if (next_step_ < steps_) return std::nullopt;
  next_step_ = 0;
  return std::move(picture_);
}

}  // namespace scumble

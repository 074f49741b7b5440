#pragma once

#include "core/random.h"
#include "editor/gesture.h"
#include "io/project_images.h"
#include "project/camera.h"
#include "project/new_layer.h"

namespace scumble {

// Paints on a project's one model in its rest pose, with the window's own tools. All is in the file's coordinates.
class EaselHand {
 public:
  struct Mark {
    Tool tool;
    const char* brush;
    glm::vec3 color;  // sRGB, from 0 to 255
    float width;
    glm::vec3 pressures{0.8F, 1, 0.5F};  // at the start, the middle and the end
  };

  explicit EaselHand(Project& project) : project_(project) {}

  // Later strokes go into it.
  Layer& add_layer(const char* name) {
    layer_ = project_.style.layers.size();
    Layer& layer = project_.style.layers.emplace_back(new_layer(project_, LayerKind::kPainted));
    layer.name = name;
    return layer;
  }

  // Along a curve from 0 to 1, as it looks from that direction.
  template <class Curve>
  void draw(const Mark& mark, glm::vec3 toward_eye, Curve curve) {
    constexpr int kSamples = 24;
    constexpr float kRows = 260;  // few, so that the strokes have few nodes
    const Mesh& mesh = project_.subjects.front().model->mesh;
    Shot shot{project_};
    shot.project.subjects.front().clip = {std::string(kNoClip)};
    Camera& camera = shot.project.camera = {.orthographic = true};
    const glm::vec3 start = mesh.from_file(curve(0.0F));
    look_at(camera, start + 3.0F * glm::normalize(toward_eye + glm::vec3(0, 0, 1e-3F)), start);
    const Sitter sitter = Sitter::all_in(shot, cache_).front();

    ToolSettings settings{.touch = {.tool = mark.tool,
                                    .color = Color::from_unit(mark.color / 255.0F),
                                    .pressure_size = 100,
                                    .pressure_opacity = 0},
                          .size = 100 * mark.width / static_cast<float>(mesh.file_radius) / sitter.height_at(0)};
    settings.brush = brushes_.contains(mark.brush) ? brushes_[mark.brush]
                                                   : brushes_[mark.brush] = load_image(mark.brush, ImageRole::kBrush);
    std::vector<PenSample> samples;
    for (int i = 0; i <= kSamples; ++i) {
      const float share = static_cast<float>(i) / kSamples;
      const float end = share < 0.5F ? mark.pressures.x : mark.pressures.z;
      samples.push_back({sitter.seen(mesh.from_file(curve(share))).point,
                         glm::mix(mark.pressures.y, end, std::pow(2 * share - 1, 2.0F)), 0.25 * share});
    }
    Gesture gesture(project_, layer_, shot, settings, 1 / kRows, cache_);
    gesture.extend(samples, project_);
    gesture.finish(project_);
  }

  // `bend` is added at the end, and ever less toward the start.
  void line(const Mark& mark, glm::vec3 toward_eye, glm::vec3 start, glm::vec3 way, glm::vec3 bend = glm::vec3(0)) {
    draw(mark, toward_eye, [&](float share) { return start + share * way + share * share * bend; });
  }

  // Whether nothing of the model lies in front of that place, from that direction.
  bool sees(glm::vec3 place, glm::vec3 toward_eye) {
    constexpr float kClear = 0.06F;  // radii
    const Subject& subject = project_.subjects.front();
    const glm::vec3 way = glm::normalize(toward_eye);
    return !cache_.at_rest(subject).first_hit({subject.model->mesh.from_file(place) + kClear * way, way});
  }

  float between(float low, float high) { return random_.between(low, high); }

  // Lighter or darker, and warmer or cooler.
  glm::vec3 varied(glm::vec3 color, float amount = 1) {
    const float lightness = between(-0.14F, 0.12F);
    return color * (1 + amount * lightness) + amount * between(-1, 1) * glm::vec3(11, 1, -13);
  }

 private:
  Project& project_;
  size_t layer_ = 0;
  SurfaceCache cache_;
  std::map<std::string, ImageRef> brushes_;
  Random random_{7};
};

}  // namespace scumble

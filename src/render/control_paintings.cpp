#include "render/control_paintings.h"

#include "core/random.h"
#include "project/relief.h"
#include "render/frame_uniforms.h"
#include "render/render_targets.h"

namespace scumble {

ControlPaintings::Source::Source(const Image& image) : texture("painting", image) {
  texture.set_wrap(GL_CLAMP_TO_EDGE, GL_CLAMP_TO_EDGE);
}

ControlPaintings::Order ControlPaintings::order_for(const Project& project) {
  Order order{control_recipes(project), glm::ivec2(1), {{{0, project.style.shading.bare}}}};
  for (const ControlRecipe& recipe : order.recipes) {
    if (recipe.source) order.size = glm::max(order.size, recipe.source->size);
  }
  const bool has_source = order.recipes.front().source != nullptr;
  order.fade = has_source ? 0 : 1;
  const Relief& relief = project.relief;
  if (is_map(relief) && (!has_source || project.paintings.size() == 1)) {
    order.size = glm::max(order.size, relief.height.heights->values.size);
    order.tints = relief.tints;
    if (has_source) order.fade = kPercent * relief.fade;
    order.heights = relief.height.heights;
    order.black = relief.black;
  }
  if (order.fade == 0) order.tints = {};
  return order;
}

void ControlPaintings::make(const Order& order, Shaders& shaders) {
  made_ = {};
  layers_ = {};
  layers_ = gl::Texture::layered("control paintings", order.size, static_cast<int>(order.recipes.size()), true);
  Target sheet;
  sheet.resize("control painting", GL_RGBA8, order.size);
  const Source blank(Image({1, 1}, Pixel(255)));
  std::array<glm::vec4, gpu::kRampStops> tints{};
  copy_ramp(order.tints, tints, &Color::unit);
  gl::Program& program = shaders.control;
  program.set("tints", tints);
  program.set("fade", order.fade);
  for (int layer = 0; const auto& [source, tint, gain] : order.recipes) {
    (source ? sources_[source] : blank).texture.bind(gpu::kColorUnit);
    program.set("tint", glm::vec4(tint, 1));
    program.set("gain", glm::vec4(gain, 1));
    sheet.framebuffer.bind();
    shaders.draw_fullscreen(program);
    layers_.copy_into_layer(sheet.texture, layer++);
  }
  layers_.make_mipmaps();
  made_ = order;
  ++edition_;
}

void ControlPaintings::bind(const Project& project, Shaders& shaders) {
  if (const Order order = order_for(project); order != made_) make(order, shaders);
  const GLint wrap = has_relief(project) ? GL_CLAMP_TO_EDGE : GL_REPEAT;
  layers_.set_wrap(wrap, wrap);
  layers_.bind(gpu::kPaintingsUnit);
}

glm::vec3 usual_painted_color(const Project& project) {
  constexpr int kSamples = 400;
  const glm::vec3 bare = (is_map(project.relief) ? project.relief.tints.at(50) : project.style.shading.bare).unit();
  glm::vec4 sum(1e-3F * bare, 1e-3F);
  Random random(1);
  for (int i = 0; i < kSamples; ++i) {
    const glm::vec4 pixel = painted_color(project, {random.unit(), random.unit()});
    sum += pixel.a * glm::vec4(glm::vec3(pixel), 1);
  }
  return glm::vec3(sum) / sum.a;
}

}  // namespace scumble

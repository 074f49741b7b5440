#include "ui/viewport_tools.h"

#include <fmt/core.h>
#include <glm/gtc/constants.hpp>

#include <algorithm>
#include <cmath>

#include "editor/navigation.h"
#include "project/camera.h"

namespace scumble {
namespace {

// How far from the middle the sun is drawn, for its angle from the line of sight. Front light gets most of the room.
constexpr float kSunReach = 0.47F;  // picture heights
float sun_radius(float angle) { return kSunReach * (1 - std::pow(1 - angle / glm::pi<float>(), 2.0F)); }
float sun_angle(float radius) { return glm::pi<float>() * (1 - std::sqrt(1 - std::min(radius / kSunReach, 0.99F))); }

// A tall picture is narrower than the sun's reach.
float sun_scale(const Shot& shot) {
  const glm::vec2 size = shot.project.output.size();
  return std::min(size.x / size.y, 1.0F);
}

glm::vec2 heading_of(glm::vec2 point) { return point == glm::vec2(0) ? glm::vec2(0, 1) : glm::normalize(point); }

bool has_sun(const Shot& shot, size_t index) { return index == 0 || is_on(light_of(shot.project, index)); }

void draw_corners(const Rect& box) {
  const float arm = std::min({em(1), box.size().x / 3, box.size().y / 3});
  for (const glm::vec2 side : {glm::vec2(0, 0), glm::vec2(1, 0), glm::vec2(0, 1), glm::vec2(1, 1)}) {
    const glm::vec2 corner = glm::round(glm::mix(box.low, box.high, side));
    const glm::vec2 inward = arm * (1.0F - 2.0F * side);
    const std::array<ImVec2, 3> points{corner + glm::vec2(inward.x, 0), corner, corner + glm::vec2(0, inward.y)};
    draw_haloed({1, 1, 1, 1}, [&](ImU32 color, float width) {
      ImGui::GetWindowDrawList()->AddPolyline(points.data(), points.size(), color, 0, width);
    });
  }
}

}  // namespace

void draw_handle(glm::vec2 center, const char* icon, const ImVec4& color) {
  ImGui::GetWindowDrawList()->AddCircleFilled(glm::round(center), em(kHandleRadius), IM_COL32(24, 24, 26, 215));
  draw_centered(icon, glm::round(center), color);
}

glm::vec2 sun_place(const Shot& shot, const Easel& easel, size_t index) {
  const glm::vec3 light = light_in_view(light_of(shot.project, index), shot.project.camera);
  return easel.on_screen(sun_scale(shot) * sun_radius(std::acos(std::clamp(light.z, -1.0F, 1.0F))) * heading_of(light));
}

std::optional<size_t> sun_at(const Shot& shot, const Easel& easel, glm::vec2 on_screen) {
  for (size_t light = kLightPaths.size(); light-- > 0;) {
    if (has_sun(shot, light) && glm::distance(on_screen, sun_place(shot, easel, light)) < em(kHandleRadius))
      return light;
  }
  return std::nullopt;
}

void draw_suns(const Shot& shot, const Easel& easel, std::optional<size_t> gripped) {
  if (gripped) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const float ring = sun_scale(shot) * sun_radius(glm::half_pi<float>()) * easel.frame.size().y;
    draw_haloed({1, 1, 1, 0.6F}, [&](ImU32 color, float width) {
      list.AddCircle(easel.frame.center(), ring, color, 96, width);
      list.AddLine(easel.frame.center(), sun_place(shot, easel, *gripped), color, width);
    });
  }
  for (size_t light = 0; light < kLightPaths.size(); ++light) {
    const Color color = light_of(shot.project, light).color;
    const glm::vec3 pale = glm::mix(color.unit(), glm::vec3(1), 0.15F);
    if (has_sun(shot, light))
      draw_handle(sun_place(shot, easel, light), icon::kSun,
                  color == Light{}.color ? kAccentColor : ImVec4(pale.r, pale.g, pale.b, 1));
  }
}

void drag_sun(Editor& editor, const Shot& shot, size_t light, glm::vec2 point) {
  const float angle = sun_angle(glm::length(point) / sun_scale(shot));
  const double turn = lights_turn(editor.start().project, shot.frame);
  Project shown = shot.project;
  aim_light(shown, turned_light({std::sin(angle) * heading_of(point), std::cos(angle)}, -turn), light);
  editor.edit([&](Project& draft) { light_of(draft, light).direction = light_of(shown, light).direction; });
}

void Brackets::draw(Workspace& workspace, const Easel& easel) {
  const Shot& shot = workspace.preview.shown().wish.shot;
  const std::vector<Subject>& subjects = shot.project.subjects;
  std::optional<Pick>& picked = workspace.picked;
  const bool is_known = picked && picked->point == point_;
  if (picked && (picked->subject >= subjects.size() || take_escape() ||
                 (is_known && !std::ranges::equal(subjects, subjects_, {}, &Subject::file, &Subject::file))))
    picked.reset();
  if (!picked) {
    *this = {};
    return;
  }
  // Posing a model for each frame would slow its playing.
  if (is_known && workspace.editor.playhead.is_playing() && shot.seconds != seconds_) return;
  if (!is_known || subjects != subjects_ || shot.seconds != seconds_) {
    outline_ = outline_of(shot.project, *picked, shot.seconds);
    subjects_ = subjects;
    point_ = picked->point;
    seconds_ = shot.seconds;
  }
  const Camera camera = framed_camera(shot.project);
  Rect box{glm::vec2(FLT_MAX), glm::vec2(-FLT_MAX)};
  for (const glm::vec3 place : outline_) {
    if (const std::optional<glm::vec2> point = picture_point(camera, place))
      box = {glm::min(box.low, easel.on_screen(*point)), glm::max(box.high, easel.on_screen(*point))};
  }
  box = {glm::max(box.low - em(0.4F), easel.frame.low + em(0.3F)),
         glm::min(box.high + em(0.4F), easel.frame.high - em(0.3F))};
  if (box.low.x < box.high.x && box.low.y < box.high.y) draw_corners(box);
}

void draw_picked_bar(Workspace& workspace, const Pick& picked, glm::vec2 top) {
  Editor& editor = workspace.editor;
  if (picked.subject >= editor.project().subjects.size()) return;
  const std::string name =
      fitted_text(picked.object.empty() ? editor.project().subjects[picked.subject].name : picked.object, em(10));
  const Layer& layer = editor.project().style.layers[editor.selected_layer()];
  const float width = ImGui::CalcTextSize(name.c_str()).x + em(picked.object.empty() ? 13 : 23);
  ImGui::SetCursorScreenPos({std::round(top.x - width / 2), top.y});
  ImGui::AlignTextToFramePadding();
  heading(name);
  ImGui::SameLine(0, em(0.8F));
  if (!picked.object.empty()) {
    const bool can_split = paints_model(layer);
    ImGui::BeginDisabled(!can_split);
    const bool splits = button("Give it its own layer");
    ImGui::EndDisabled();
    tooltip(can_split ? fmt::format(
                            "A copy of the layer {} paints this object alone, so that it can have strokes of its own.",
                            layer.name)
                      : "First select a layer that paints the model.");
    if (splits) editor.split_layer(picked.object);
    ImGui::SameLine();
  }
  if (button("Orbit this point"))
    editor.navigate([&](Project& project, double /*seconds*/) { pivot_on(project, picked.point); });
  tooltip("The view turns about the point that you clicked. A double click does the same.");
  ImGui::SameLine();
  if (button("Deselect")) workspace.picked.reset();
}

}  // namespace scumble

#include "ui/polyline_widget.h"

#include <glm/geometric.hpp>

#include <algorithm>

#include "ui/widgets.h"

namespace scumble {
namespace {

// Where the graph lies on screen.
struct Graph {
  Rect box;
  glm::vec2 on_screen(glm::vec2 point) const {
    return box.low + box.size() * glm::vec2(point.x, 100 - point.y) / 100.0F;
  }
  glm::vec2 point_at(glm::vec2 place) const {
    const glm::vec2 share = glm::clamp(glm::round(100.0F * (place - box.low) / box.size()), 0.0F, 100.0F);
    return {share.x, 100 - share.y};
  }
};

// The point under the pointer, or else a new one there, if there is room.
size_t grab_point(const Graph& graph, std::vector<glm::vec2>& points, glm::vec2 pointer) {
  const auto gap = [&](glm::vec2 point) { return glm::distance(graph.on_screen(point), pointer); };
  auto point = std::ranges::min_element(points, {}, gap);
  if (gap(*point) > em(0.7F) && points.size() < kMostPolylinePoints) {
    const glm::vec2 fresh = graph.point_at(pointer);
    point = points.insert(std::ranges::upper_bound(points, fresh.x, {}, [](glm::vec2 each) { return each.x; }), fresh);
  }
  return point - points.begin();
}

void draw_graph(const Graph& graph, const Polyline& line, size_t held) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(item_rect().low, item_rect().high, ImGui::GetColorU32(ImGuiCol_FrameBg), em(0.25F));
  list.AddText({graph.box.low.x, graph.box.high.y - em(1)}, ImGui::GetColorU32(kFaintColor), "edge on");
  list.AddText({graph.box.high.x - ImGui::CalcTextSize("facing").x, graph.box.low.y}, ImGui::GetColorU32(kFaintColor),
               "facing");
  std::vector<ImVec2> path{graph.on_screen({0, line.at(0)})};
  for (const glm::vec2 point : line.points) path.emplace_back(graph.on_screen(point));
  path.emplace_back(graph.on_screen({100, line.points.back().y}));
  for (size_t i = 1; i < path.size(); ++i) list.AddLine(path[i - 1], path[i], ImGui::GetColorU32(kDimColor), em(0.1F));
  for (size_t i = 0; i < line.points.size(); ++i)
    list.AddCircleFilled(path[i + 1], em(0.27F), ImGui::GetColorU32(i == held ? kAccentColor : kTextColor));
}

}  // namespace

void polyline_widget(const char* id, Polyline& line) {
  std::vector<glm::vec2>& points = line.points;
  const ImGuiID key = ImGui::GetID(id);
  auto held = static_cast<size_t>(ImGui::GetStateStorage()->GetInt(key));
  ImGui::InvisibleButton(id, {std::max(ImGui::CalcItemWidth(), em(2)), em(5.5F)});
  const Graph graph{{item_rect().low + em(0.5F), item_rect().high - em(0.5F)}};
  const glm::vec2 pointer = ImGui::GetIO().MousePos;
  if (ImGui::IsItemActivated()) held = grab_point(graph, points, pointer);
  if (ImGui::IsItemActivated() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left) && points.size() > 1) {
    points.erase(points.begin() + static_cast<ptrdiff_t>(std::exchange(held, kMostPolylinePoints)));
  } else if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left, 2) && held < points.size()) {
    const glm::vec2 wanted = graph.point_at(pointer);
    const float least = held > 0 ? points[held - 1].x : 0;
    points[held] = {std::clamp(wanted.x, least, held + 1 < points.size() ? points[held + 1].x : 100), wanted.y};
  }
  draw_graph(graph, line, ImGui::IsItemActive() ? held : points.size());
  ImGui::GetStateStorage()->SetInt(key, static_cast<int>(held));
}

}  // namespace scumble

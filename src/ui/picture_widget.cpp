#include "ui/picture_widget.h"

#include <algorithm>

#include "io/brush_file.h"
#include "io/image_file.h"
#include "io/project_images.h"

namespace scumble {
namespace {

std::string name_of(const ImageRef& picture) {
  return picture.source.empty() ? "none" : std::filesystem::path(picture.source).filename().string();
}

// The built-in ones, and then the files that are in use already.
std::vector<ImageRef> offered_pictures(Swatches& swatches, const Field& field, const Project& project) {
  const ImageRole role = field.info->role;
  std::vector<ImageRef> offered;
  if (role != ImageRole::kBrush) offered.emplace_back();
  for (const std::string& name : built_in_images(role)) offered.push_back(swatches.built_in(name, role));
  const auto offer = [&](const ImageRef& picture) {
    if (std::ranges::count(offered, picture.source, &ImageRef::source) == 0) offered.push_back(picture);
  };
  offer(*std::get<ImageRef*>(field.value));
  for (const Layer& layer : project.style.layers) {
    if (role == ImageRole::kBrush) offer(layer.brush);
  }
  for (const ImageRef& brush : project.handwork.brushes) {
    if (role == ImageRole::kBrush && !brush.source.empty()) offer(brush);
  }
  return offered;
}

bool draw_tile(Swatches& swatches, const ImageRef& picture, bool is_current) {
  const bool is_clicked = ImGui::InvisibleButton(("##" + picture.source).c_str(), {em(7.4F), em(3.7F)});
  const Rect tile = item_rect();
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(tile.low, tile.high,
                     ImGui::GetColorU32(ImGui::IsItemHovered() ? ImGuiCol_FrameBgHovered : ImGuiCol_WindowBg),
                     em(0.25F));
  if (is_current) list.AddRect(tile.low, tile.high, ImGui::GetColorU32(kAccentColor), em(0.25F), 0, em(0.1F));
  swatches.draw(picture, {tile.low + em(0.4F), {tile.high.x - em(0.4F), tile.high.y - em(1.5F)}});
  draw_centered(fitted_text(name_of(picture), em(6.8F)), {tile.center().x, tile.high.y - em(0.8F)},
                is_current ? kAccentColor : kDimColor);
  return is_clicked;
}

void draw_tray(Workspace& workspace, const Field& field, const Project& project) {
  ImageRef& current = *std::get<ImageRef*>(field.value);
  const std::vector<ImageRef> offered = offered_pictures(workspace.swatches, field, project);
  const size_t columns = offered.size() > 9 ? 6 : 3;
  for (size_t i = 0; i < offered.size(); ++i) {
    if (i % columns > 0) ImGui::SameLine();
    if (!draw_tile(workspace.swatches, offered[i], offered[i].source == current.source)) continue;
    if (offered[i].source != current.source) current = offered[i];
    ImGui::CloseCurrentPopup();
  }
  if (!button(icon::kOpen + std::string("  From a file…###file"))) return;
  workspace.dialog.show(picture_request(field.info->role, [&workspace, path = field.path](const auto& file) {
    workspace.editor.choose_picture(path, file);
  }));
  ImGui::CloseCurrentPopup();
}

}  // namespace

FileRequest picture_request(ImageRole role, std::function<void(const std::filesystem::path&)> on_chosen) {
  FileRequest request{"Choose a picture", {kImageEndings.begin(), kImageEndings.end()}, std::move(on_chosen)};
  if (role == ImageRole::kBrush) {
    request.title = "Choose a brush, or a folder of tips";
    request.endings.insert(request.endings.end(), kBrushEndings.begin(), kBrushEndings.end());
    request.takes_folder = true;
  }
  return request;
}

void picture_widget(Workspace& workspace, const Field& field, const Project& project) {
  const ImageRef& current = *std::get<ImageRef*>(field.value);
  const std::string id = "##" + field.path;
  ImGui::PushStyleColor(ImGuiCol_Button, ImGui::GetStyleColorVec4(ImGuiCol_FrameBg));
  if (ImGui::Button(id.c_str(), {ImGui::CalcItemWidth(), 0})) ImGui::OpenPopup(id.c_str());
  ImGui::PopStyleColor();
  const Rect box = item_rect();
  const bool has_swatch = !current.source.empty() && !current.is_missing;
  if (has_swatch)
    workspace.swatches.draw(current,
                            {{box.high.x - em(4.9F), box.low.y + em(0.2F)}, box.high - em(1) * glm::vec2(0.4F, 0.2F)});
  ImGui::GetWindowDrawList()->AddText(box.low + glm::vec2(ImGui::GetStyle().FramePadding),
                                      ImGui::GetColorU32(current.is_missing ? kErrorColor : kTextColor),
                                      fitted_text(name_of(current), box.size().x - em(has_swatch ? 5.6F : 1)).c_str());
  const bool is_low = box.center().y > 0.55F * ImGui::GetIO().DisplaySize.y;
  ImGui::SetNextWindowPos({box.high.x, is_low ? box.low.y - em(0.2F) : box.high.y + em(0.2F)}, ImGuiCond_Always,
                          {1, is_low ? 1.0F : 0.0F});
  ImGui::SetNextWindowSizeConstraints(
      {0, 0}, {FLT_MAX, (is_low ? box.low.y : ImGui::GetIO().DisplaySize.y - box.high.y) - em(0.5F)});
  if (!ImGui::BeginPopup(id.c_str(), ImGuiWindowFlags_NoMove)) return;
  draw_tray(workspace, field, project);
  ImGui::EndPopup();
}

}  // namespace scumble

#include "io/handwork_json.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.h"
#include "io/stroke_text.h"

namespace scumble {
namespace {

MeshStamp stamp_from(const Json& json) {
  const auto center = json.at("center").get<std::array<double, 3>>();
  const MeshStamp stamp{std::stoull(json.at("topology").get<std::string>(), nullptr, 16),
                        std::stoull(json.at("shape").get<std::string>(), nullptr, 16),
                        {center[0], center[1], center[2]},
                        json.at("radius")};
  if (stamp.file_radius <= 0) throw Error("its mesh's radius must be above 0");
  return stamp;
}

HandKey key_from(const Json& json, const Project& project) {
  const auto* holds = std::ranges::find(kHoldsNames, json.at("holds").get<std::string>());
  if (holds == kHoldsNames.end()) throw Error("\"holds\" takes {}", fmt::join(kHoldsNames, ", "));
  HandKey key{static_cast<Holds>(holds - kHoldsNames.begin()), json.at("layer"), json.at("model")};
  if (std::ranges::count(project.subjects, key.model, &Subject::name) == 0)
    throw Error("these strokes lie on the model \"{}\", which the project lacks", key.model);
  if (key.holds == Holds::kPaint && std::ranges::count(project.style.layers, key.layer, &Layer::name) == 0)
    throw Error("these strokes belong to the layer \"{}\", which the project lacks", key.layer);
  if (key.layer.empty() != (key.holds == Holds::kGuides)) throw Error("guides name no layer, and all other strokes do");
  if (project.handwork.find(key) != nullptr) throw Error("another list has the same model, layer and kind");
  return key;
}

void check_stroke(const HandStroke& stroke, Holds holds, const std::vector<ImageRef>& brushes) {
  if (!leaves_stroke(stroke.touch) || holds_of(stroke.touch) != holds)
    throw Error("its tool does not belong in this list");
  const auto brush = static_cast<size_t>(stroke.brush);
  if (holds == Holds::kPaint && (brush >= brushes.size() || brushes[brush].source.empty()))
    throw Error("\"hand_brushes\" has no brush {}", brush);
}

}  // namespace

Json stroke_lists_json(const Handwork& handwork) {
  Json lists = Json::array();
  for (const auto& [key, strokes] : handwork.lists) {
    const auto& [topology, shape, center, radius] = strokes.mesh();
    lists.push_back({{"holds", kHoldsNames.at(static_cast<size_t>(key.holds))},
                     {"layer", key.layer},
                     {"model", key.model},
                     {"mesh",
                      {{"topology", fmt::format("{:x}", topology)},
                       {"shape", fmt::format("{:x}", shape)},
                       {"center", {center.x, center.y, center.z}},
                       {"radius", radius}}}});
    Json& texts = lists.back()["strokes"];
    for (size_t i = 0; i < strokes.size(); ++i) texts.push_back(stroke_text(*strokes[i]));
  }
  return lists;
}

void read_stroke_list(const Json& json, Project& project) {
  constexpr const char* kForm =
      R"(a list of hand strokes has "holds", "layer", "model", "mesh" and "strokes", as Scumble wrote them)";
  HandKey key;
  StrokeList strokes;
  try {
    key = key_from(json, project);
    strokes = StrokeList(stamp_from(json.at("mesh")));
    if (json.size() != 5 || !json.at("strokes").is_array()) throw Error("{}", kForm);
  } catch (const Json::exception&) {
    throw Error("{}", kForm);
  } catch (const std::logic_error&) {
    throw Error("{}", kForm);
  }
  std::vector<SharedStroke> all;
  for (const Json& text : json["strokes"]) {
    try {
      HandStroke stroke = stroke_from_text(text.is_string() ? text.get_ref<const std::string&>() : "");
      check_stroke(stroke, key.holds, project.handwork.brushes);
      all.push_back(std::make_shared<const LaidStroke>(std::move(stroke)));
    } catch (const Error& error) {
      throw Error("stroke {} of this list: {}", all.size() + 1, error.what());
    }
  }
  strokes.add(all);
  if (!all.empty()) project.handwork.lists.emplace(key, strokes);
}

}  // namespace scumble

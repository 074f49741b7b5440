// The editor's reliefs, paintings and lights.
#include <fmt/format.h>

#include "core/error.h"
#include "editor/editor.h"
#include "io/project_images.h"
#include "io/relief_files.h"
#include "project/fields.h"
#include "project/keys.h"
#include "project/paintings.h"
#include "project/relief.h"

namespace scumble {
namespace fs = std::filesystem;
namespace {

// Empty slots at the end are none, unless the basis has them.
void tidy_paintings(Project& project) {
  std::vector<ImageRef>& paintings = project.paintings;
  const auto is_empty = [](const ImageRef& painting) { return painting.source.empty(); };
  const size_t wanted = paintings_wanted(project.relight.basis);
  while (!paintings.empty() && paintings.size() != wanted && is_empty(paintings.back())) paintings.pop_back();
  if (std::ranges::all_of(paintings, is_empty)) paintings.clear();
}

}  // namespace

void Editor::edit_pictures(const std::function<void(Project&)>& change) {
  edit([&](Project& draft) {
    const bool follows = has_relief(draft) && draft.output.size() == output_size_of_relief(draft);
    change(draft);
    tidy_paintings(draft);
    if (follows) size_output_to_relief(draft);
  });
}

void Editor::open_relief(const std::vector<fs::path>& files) {
  const std::string title = files.empty() ? "Starting afresh" : "Opening " + files.front().filename().string();
  queue(title, TaskKind::kReplaces, [=](const Project& /*current*/) -> TaskQueue::Finish {
    return [project = relief_from(files)](Editor& editor) {
      editor.take_in_project({project});
      editor.shows_example = false;
      editor.report_opening({});
      if (relief_namesake(project).empty())
        editor.tell("Drop a painting, a depth map or a normal map on the picture, or on a slot");
    };
  });
}

void Editor::add_to_relief(const fs::path& file) {
  queue("Opening " + file.filename().string(), TaskKind::kEdits, [=](const Project& /*project*/) -> TaskQueue::Finish {
    return [=, slot = read_for_likely_slot(file)](Editor& editor) {
      if (!has_relief(editor.project())) return;
      editor.edit_pictures([&](Project& draft) {
        const std::string name = fill_slot(draft, slot);
        editor.tell_of_slot(draft, fmt::format("{} went into {}", file.filename().string(), name));
      });
    };
  });
}

void Editor::choose_painting(size_t slot, const fs::path& file) {
  queue("Opening " + file.filename().string(), TaskKind::kEdits, [=](Project project) -> TaskQueue::Finish {
    if (slot >= kMostPaintings) throw Error("there can be at most {} paintings", kMostPaintings);
    project.paintings.resize(std::max(project.paintings.size(), slot + 1));
    return [=, picture = load_image_for(painting_field(project, slot), file)](Editor& editor) {
      editor.edit_pictures([&](Project& draft) {
        const size_t wanted = slot > 0 ? paintings_wanted(draft.relight.basis) : 0;
        draft.paintings.resize(std::max({draft.paintings.size(), slot + 1, wanted}));
        draft.paintings[slot] = picture;
        editor.tell_of_slot(draft, "Opened " + file.filename().string());
      });
    };
  });
}

void Editor::remove_painting(size_t slot) {
  edit_pictures([&](Project& draft) {
    if (!draft.paintings.at(slot).source.empty()) {
      draft.paintings.at(slot) = {};
    } else {
      draft.paintings.erase(draft.paintings.begin() + static_cast<ptrdiff_t>(slot));
    }
  });
}

void Editor::tell_of_slot(const Project& project, const std::string& news) {
  const std::string fault = painting_count_fault(project);
  tell(fault.empty() ? news : news + "; " + fault, fault.empty() ? Message::Kind::kNews : Message::Kind::kWarning);
}

void Editor::add_light() {
  edit([&](Project& draft) {
    constexpr float kFillStrength = 60;
    auto* const spare = std::ranges::find_if_not(draft.more_lights, is_on);
    if (spare == draft.more_lights.end()) throw Error("there can be at most {} lights", kLightPaths.size());
    spare->strength = kFillStrength;
    tell(fmt::format("Light {} is on. Drag it on the picture; its colour is under Scene",
                     spare - draft.more_lights.begin() + 2));
  });
}

}  // namespace scumble

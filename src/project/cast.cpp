#include "project/cast.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.h"
#include "core/text.h"
#include "geometry/proxies.h"
#include "project/fields.h"
#include "project/keys.h"
#include "project/paintings.h"
#include "project/relief.h"
#include "project/selection.h"

namespace scumble {
namespace {

// "walk.v2.glb" gives "walk_v2", and "sim_%04d.obj" gives "sim". It must do in a path, and on the command line.
std::string name_for(const std::filesystem::path& file) {
  std::string name = file.stem();
  if (names_a_proxy(file)) return name.substr(kProxyPrefix.size());
  name.resize(std::min(name.find('%'), name.size()));
  std::ranges::replace_if(
      name, [](char letter) { return std::string_view(" .,=@*?[").find(letter) != std::string::npos; }, '_');
  name.erase(name.find_last_not_of("_-") + 1);
  return name.empty() ? Subject{}.name : as_text(name);
}

}  // namespace

std::filesystem::path first_file(const Project& project) {
  return project.subjects.empty() ? "" : project.subjects.front().file;
}

void set_subject(Project& project, const Subject& subject) {
  if (std::ranges::count(project.subjects, subject.file, &Subject::file) > 0) {
    for (Subject& known : project.subjects) {
      if (known.file == subject.file) known.model = subject.model;
    }
    return;
  }
  project.subjects.clear();
  project.handwork = {};
  project.style = without_painted_layers(std::move(project.style));
  project.camera = {};
  if (subject.model && subject.model->is_z_up) project.camera.up = UpAxis::kZ;
  project.light = {};
  project.more_lights = kUsualMoreLights;
  project.paintings.clear();
  project.relight = {};
  project.relief = {};
  project.focus = {};
  project.output.seconds = 0;
  for (const char* group : {"camera", "focus", "models", "relight", "relief"}) remove_keys_of(project, group);
  for (const std::string_view group : kLightPaths) remove_keys_of(project, group);
  add_subject(project, subject);
}

void revise_subject(Project& project, const std::string& name, const Subject& revised) {
  for (Subject& subject : project.subjects) {
    if (subject.name != name) continue;
    if (is_relief(subject) != is_relief(revised)) throw UsageError("a relief and a model cannot replace each other");
    subject.file = revised.file;
    subject.model = revised.model;
    subject.relinked = revised.relinked;
  }
}

void add_subject(Project& project, Subject subject) {
  if (!project.subjects.empty() && (has_relief(project) || is_relief(subject)))
    throw UsageError("a relief and a model cannot be in one scene");
  const std::string stem = subject.name = name_for(subject.file);
  for (int number = 2; std::ranges::count(project.subjects, subject.name, &Subject::name) > 0; ++number)
    subject.name = stem + std::to_string(number);
  project.subjects.push_back(std::move(subject));
}

std::vector<std::string> offered_names(const Project& project, NameRole role, const Subject* subject) {
  std::vector<std::string> names;
  switch (role) {
    case NameRole::kPieces: return piece_names(project);
    case NameRole::kPasses: return {kPassNames.begin(), kPassNames.end()};
    case NameRole::kClips:
      if (subject != nullptr) std::ranges::transform(subject->model->rig.clips, std::back_inserter(names), &Clip::name);
      names.emplace_back(kNoClip);
      break;
    case NameRole::kCameras:
      for (const Subject& each : project.subjects)
        std::ranges::transform(each.model->rig.cameras, std::back_inserter(names), &RigCamera::name);
      break;
  }
  return names;
}

std::vector<std::string> missing_names(Project project) {
  std::vector<std::string> lines;
  for (const Field& field : fields_and_keys(project)) {
    if (field.info->names == NameRole::kPieces) continue;
    const NameList& list = *std::get<NameList*>(field.value);
    const std::vector<std::string> offered = offered_names(project, field.info->names, subject_of(project, field.path));
    if (std::ranges::count(offered, list.text) > 0) continue;
    for (const std::string& name : list.names()) {
      if (std::ranges::any_of(offered, [&](const std::string& known) { return NameList{name}.matches(known); }))
        continue;
      const std::string choice =
          offered.empty() ? "the model has no cameras" : fmt::format("it takes {}", fmt::join(offered, ", "));
      lines.push_back(fmt::format("{} cannot be \"{}\": {}", field.path, name, choice));
    }
  }
  if (std::string fault = painting_count_fault(project); !fault.empty()) lines.push_back(std::move(fault));
  return lines;
}

void check_names(const Project& project) {
  if (const std::vector<std::string> missing = missing_names(project); !missing.empty())
    throw UsageError("{}", missing.front());
}

}  // namespace scumble

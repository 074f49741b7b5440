#include "io/open_file.h"
#include "io/image_file.h"

#include <algorithm>

#include "core/progress.h"
#include "io/assets.h"
#include "io/files.h"
#include "io/project_file.h"
#include "io/project_images.h"
#include "io/relief_files.h"
#include "project/cast.h"
#include "project/relief.h"

namespace scumble {

Project blank_project() {
  Project project{.style = read_style(std::string(kDefaultStyle))};
  load_images(project);
  return project;
}

Subject load_subject(const std::filesystem::path& path, const Project& current) {
  Asset asset{path};
  const auto known = std::ranges::find(current.subjects, full_path(path), &Subject::file);
  if (known != current.subjects.end()) asset.relinked = known->relinked;
  asset = read_asset(asset);
  return {.file = asset.path, .model = asset.model, .relinked = asset.relinked};
}

Project open_file(const std::filesystem::path& path, Project current, Faults* faults) {
  if (is_relief({path})) return blank_relief();
  if (has_picture_ending(path)) return relief_from({path});
  if (ending_of(path) != kProjectEnding) {
    set_subject(current, load_subject(path, current));
    return current;
  }
  Project project = read_project(path);
  for (Subject& subject : project.subjects) subject.file = full_path(subject.file);
  // A file that is used twice is read once.
  const std::vector<Asset> models = assets_of({.subjects = project.subjects});
  for (size_t i = 0; i < models.size(); ++i) {
    const ProgressPart part = ProgressPart::step(i, models.size());
    replace_asset(project, models[i], read_asset(models[i], faults));
  }
  return project;
}

}  // namespace scumble

#include "io/open_file.h"

#include "io/files.h"
#include "io/model_file.h"
#include "io/project_file.h"
#include "io/project_images.h"
#include "project/cast.h"

namespace scumble {

Project blank_project() {
  Project project{.style = read_style(std::string(kDefaultStyle))};
  load_images(project);
  return project;
}

Subject load_subject(const std::filesystem::path& path) {
  auto model = std::make_shared<const Model>(read_model(path));
  return {full_path(path), std::move(model)};
}

Project open_file(const std::filesystem::path& path, Project current) {
  if (ending_of(path) != kProjectEnding) {
    set_subject(current, load_subject(path));
    return current;
  }
  Project project = read_project(path);
  // A file that is used twice is read once.
  for (const Subject& subject : project.subjects) {
    if (subject.model) continue;
    const Subject loaded = load_subject(subject.file);
    for (Subject& each : project.subjects) {
      if (full_path(each.file) == loaded.file) each.file = loaded.file;
    }
    set_subject(project, loaded);
  }
  return project;
}

}  // namespace scumble

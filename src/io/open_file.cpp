#include "io/open_file.h"

#include "core/error.h"
#include "io/files.h"
#include "io/model_file.h"
#include "io/project_file.h"
#include "io/project_images.h"

namespace scumble {
namespace {

Subject load_subject(const std::filesystem::path& path) {
  auto model = std::make_shared<const Model>(read_model(path));
  return {full_path(path), std::move(model)};
}

}  // namespace

Project blank_project() {
  Project project{.style = read_style(std::string(kDefaultStyle))};
  load_images(project);
  return project;
}

Project open_file(const std::filesystem::path& path, Project current) {
  if (ending_of(path) != kProjectEnding) {
    set_subject(current, load_subject(path));
    return current;
  }
  Project project = read_project(path);
  project.subject = load_subject(project.subject.file);
  return project;
}

}  // namespace scumble

#pragma once

#include <filesystem>
#include <memory>

#include "geometry/model.h"
#include "project/scene_settings.h"
#include "project/style.h"

namespace scumble {

// What gets painted.
struct Subject {
  std::filesystem::path file;
  std::shared_ptr<const Model> model;
  bool operator==(const Subject&) const = default;
};

// The document, as a plain value. Heavy data is shared and never changes, so a copy is cheap, undo is a list of
// copies, and a cache is valid for as long as it holds the same pointer.
struct Project {
  Subject subject;
  Camera camera;
  Spin spin;
  Light light;
  Focus focus;
  Style style;
  Output output;
  bool operator==(const Project&) const = default;
};

// A new model is framed, lit and focused afresh. The same file, read again, keeps all three.
inline void set_subject(Project& project, const Subject& subject) {
  if (subject.file != project.subject.file) {
    project.camera = {};
    project.light = {};
    project.focus = {};
  }
  project.subject = subject;
}

}  // namespace scumble

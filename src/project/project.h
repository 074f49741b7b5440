#pragma once

#include <map>

#include "param/curve.h"
#include "project/handwork.h"
#include "project/output_settings.h"
#include "project/scene_settings.h"
#include "project/style.h"
#include "project/subject.h"

namespace scumble {

// By the path of the parameter. No curve is empty.
using Keys = std::map<std::string, Curve, std::less<>>;

// The document, as a plain value. Heavy data is shared and never changes, so a copy is cheap, undo is a list of
// copies, and a cache is valid for as long as it holds the same pointer.
struct Project {
  std::vector<Subject> subjects;  // the scene's space is the first one's model space, before that is moved
  Camera camera;
  Spin spin;
  Light light;
  Focus focus;
  Style style;
  Output output;
  Hold hold;
  Keys keys;
  Handwork handwork;
  bool operator==(const Project&) const = default;
};

}  // namespace scumble

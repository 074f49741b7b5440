#pragma once

#include <map>

#include "param/curve.h"
#include "project/handwork.h"
#include "project/light_settings.h"
#include "project/output_settings.h"
#include "project/relief_settings.h"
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
  MoreLights more_lights = kUsualMoreLights;
  std::vector<ImageRef> paintings;  // of the first subject, from dark to lit; one that is empty is made from another
  Relight relight;
  Relief relief;  // if that is the subject
  bool operator==(const Project&) const = default;
};

// The key light is the first.
template <class AnyProject>
auto& light_of(AnyProject& project, size_t index) {
  return index == 0 ? project.light : project.more_lights.at(index - 1);
}

}  // namespace scumble

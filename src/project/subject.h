#pragma once

#include <array>
#include <filesystem>
#include <map>
#include <memory>

#include "geometry/model.h"
#include "param/param.h"

namespace scumble {

// What becomes of the mesh, once there are hand strokes on it. Unless it is shown, the automatic layers leave it out.
enum class Proxy : uint8_t { kShown, kGhost, kHoldout, kRemoved };
inline constexpr auto kProxyModeNames = std::to_array<std::string_view>({"shown", "ghost", "holdout", "removed"});

// A model, with its place and its clip.
struct Subject {
  std::filesystem::path file;
  std::shared_ptr<const Model> model;
  std::string name = "model";                             // no other subject's
  std::map<std::string, std::filesystem::path> relinked;  // files that the model names, by the names that it uses

  bool visible = true;
  Proxy proxy = Proxy::kShown;
  bool keeps_scatter = false;
  NameList clip;
  float speed = 1;
  float start = 0;
  bool loop = true;
  bool fit = false;
  glm::vec3 position{0};
  glm::vec3 rotation{0};
  float scale = 1;
  bool operator==(const Subject&) const = default;
};

inline constexpr std::string_view kNoClip = "none";

// Whether it is in the pictures from which the automatic layers are made, and so hides what is behind it from them.
constexpr bool is_solid(const Subject& subject) { return subject.proxy == Proxy::kShown || subject.keeps_scatter; }

// Whether the hand strokes on its far side show through it.
constexpr bool is_see_through(const Subject& subject) { return !is_solid(subject) && subject.proxy != Proxy::kHoldout; }

inline bool has_clips(const Subject& subject) { return subject.model && !subject.model->rig.clips.empty(); }

inline constexpr std::array kSubjectParams{
    param<&Subject::visible>({.name = "visible", .help = "Whether the model is in the picture."}),
    param<&Subject::proxy>({.name = "proxy",
                            .choices = kProxyModeNames,
                            .help = "Under hand strokes, the mesh is painted by the style, shown as a ghost, left only "
                                    "to hide the strokes behind it, or removed."}),
    param<&Subject::keeps_scatter>(
        {.name = "keeps_scatter", .help = "Its scattered strokes stay as a block-in, though the mesh is not shown."},
        [](const Subject& subject) { return subject.proxy != Proxy::kShown; }),
    param<&Subject::clip>({.name = "clip",
                           .names = NameRole::kClips,
                           .help = "The animation to play: by default the first. Several play together, and `none` "
                                   "holds the model still."},
                          has_clips),
    param<&Subject::speed>(
        {.name = "speed", .unit = "×", .min = -8, .max = 8, .help = "How fast the clip plays; below 0, backwards."},
        has_clips),
    param<&Subject::start>({.name = "start",
                            .unit = "s",
                            .min = -10000,
                            .max = 10000,
                            .help = "How far into its clip the model is at frame 0."},
                           has_clips),
    param<&Subject::loop>({.name = "loop", .help = "The clip starts again at its end, or holds its last pose."},
                          has_clips),
    param<&Subject::fit>({.name = "fit",
                          .help = "Ignores the file's place and units: the model is as large as the first, and stands "
                                  "where that does."}),
    param<&Subject::position>({.name = "position",
                               .unit = "radii",
                               .min = -10000,
                               .max = 10000,
                               .help = "Moves the model. Radii are those of the first model."}),
    param<&Subject::rotation>({.name = "rotation",
                               .unit = "°",
                               .min = -36000,
                               .max = 36000,
                               .help = "Turns the model about its centre: about x, then y, then z."}),
    param<&Subject::scale>({.name = "scale",
                            .unit = "×",
                            .min = 0.001F,
                            .max = 1000,
                            .logarithmic = true,
                            .help = "Enlarges the model from its base."}),
};

}  // namespace scumble

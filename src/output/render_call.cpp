#include "output/render_call.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.h"
#include "io/files.h"
#include "io/project_file.h"
#include "io/project_images.h"
#include "io/project_needs.h"
#include "io/relief_files.h"
#include "param/field_text.h"
#include "project/cast.h"
#include "project/fields.h"
#include "project/keys.h"
#include "project/relief.h"
#include "project/selection.h"

namespace scumble {
namespace fs = std::filesystem;
namespace {

// Options, each with its value, as the shell is to read them.
using Words = std::vector<std::string>;

constexpr size_t kMostKeys = 40;  // more would make a line that no one can read

// Not --turntable, which stops a spin, nor --fov, which cannot go with --camera.
constexpr std::array<std::pair<std::string_view, std::string_view>, 9> kShorthands{
    {{"output.fps", "--fps"},
     {"output.frames", "--frames"},
     {"output.turn", "--turn"},
     {"output.passes", "--passes"},
     {"output.bits", "--bits"},
     {"output.supersample", "--supersample"},
     {"output.shutter", "--shutter"},
     {"hold.pose", "--hold"},
     {"camera.from", "--camera"}}};

std::string shell_word(std::string_view text) {
  constexpr std::string_view kPlain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+./:,=@%";
  if (!text.empty() && text.find_first_not_of(kPlain) == std::string_view::npos) return std::string(text);
  std::string word = "'";
  for (const char letter : text) word += letter == '\'' ? R"('\'')" : std::string(1, letter);
  return word + "'";
}

std::string option(std::string_view name, std::string_view value) {
  return fmt::format("{}{}{}", name, value.starts_with('-') ? '=' : ' ', shell_word(value));
}

[[noreturn]] void ask_to_save(std::string_view what) {
  throw Error("save the project first: a command line cannot give its {}", what);
}

// The same for a picture that is loaded and one that a file only names.
std::string text_of(const Field& field) {
  ImageRef* const* image = std::get_if<ImageRef*>(&field.value);
  const std::string text = value_text(field);
  return image != nullptr && names_a_file(**image, field.info->role) ? full_path(text).string() : text;
}

Words keys_of(Project& project, const Field& parameter) {
  Words words;
  const auto curve = project.keys.find(parameter.path);
  if (curve == project.keys.end()) return words;
  for (Key& key : curve->second.keys) {
    words.push_back(
        option("--key", fmt::format("{}@{}s:{}={}", parameter.path, key.seconds,
                                    kEaseNames[static_cast<size_t>(key.ease)], text_of(field_of(key, parameter)))));
  }
  return words;
}

// It takes the place of the parameter's keys, too.
std::string setting(const Field& field) {
  const std::string text = text_of(field);
  if (field.path == "output.transparent" && text == "true") return "--transparent";
  const auto* shorthand = std::ranges::find(kShorthands, field.path, [](const auto& pair) { return pair.first; });
  if (shorthand == kShorthands.end() || text.empty() || text == "0") return option("--set", field.path + "=" + text);
  return option(shorthand->second, text);
}

// Both have the same layers and models. Nothing, if it would take too many keys.
std::optional<Words> differences(Project from, Project& wanted) {
  Words words;
  Output& output = from.output;
  if (output.size() != wanted.output.size())
    words.push_back(option("--size", fmt::format("{}x{}", wanted.output.width, wanted.output.height)));
  output.width = wanted.output.width;
  output.height = wanted.output.height;
  // Setting the turntable does this, before --turn is read.
  if (output.turntable != wanted.output.turntable && output.turn == Turn::kAuto) output.turn = Turn::kCamera;

  const std::vector<Field> earlier = all_fields(from);
  size_t key_count = 0;
  for (size_t i = 0; const Field& field : all_fields(wanted)) {
    const Field& before = earlier[i++];
    const Words keys = keys_of(wanted, field);
    const Words keys_before = keys_of(from, before);
    if (keys == keys_before && (!keys.empty() || text_of(field) == text_of(before))) continue;
    if (field.path.find('=') != std::string::npos) ask_to_save("names");
    if (keys.empty() || !keys_before.empty()) words.push_back(setting(field));
    words.insert(words.end(), keys.begin(), keys.end());
    key_count += keys.size();
  }
  return key_count <= kMostKeys ? std::optional(words) : std::nullopt;
}

bool is_same_model(const Subject& a, const Subject& b) {
  const auto same_link = [](const auto& x, const auto& y) {
    return x.first == y.first && full_path(x.second) == full_path(y.second);
  };
  return a.name == b.name && full_path(a.file) == full_path(b.file) &&
         std::ranges::equal(a.relinked, b.relinked, same_link);
}

bool is_same_handwork(const Handwork& a, const Handwork& b) {
  const auto file_of = [](const ImageRef& brush) { return std::filesystem::path(brush.source).filename(); };
  return a.lists == b.lists && std::ranges::equal(a.brushes, b.brushes, {}, file_of, file_of);
}

Words add_models(Project& from, const Project& wanted) {
  if (has_relief(from) != has_relief(wanted)) ask_to_save("models");
  Words words;
  for (size_t i = from.subjects.size(); i < wanted.subjects.size(); ++i) {
    add_subject(from, {wanted.subjects[i].file});
    words.push_back(option("--add", full_path(wanted.subjects[i].file).string()));
  }
  if (!std::ranges::equal(from.subjects, wanted.subjects, is_same_model)) ask_to_save("models");
  return words;
}

// Those that a new relief takes its size from must be given by their own options.
Words give_pictures(Project& from, Project wanted, bool is_new) {
  const auto texts_of = [](Project& project) {
    Words texts;
    for (size_t slot = 0; slot < project.paintings.size(); ++slot)
      texts.push_back(text_of(painting_field(project, slot)));
    return texts;
  };
  Words words;
  if (texts_of(from) != texts_of(wanted)) {
    if (wanted.paintings.empty()) ask_to_save("paintings");
    for (const std::string& painting : texts_of(wanted)) words.push_back(option("--shade", painting));
    from.paintings = wanted.paintings;
  }
  if (!is_new || !has_relief(wanted)) return words;
  from.relief.normals = wanted.relief.normals;
  from.relief.height = wanted.relief.height;
  if (!from.relief.normals.source.empty()) words.push_back(option("--normals", from.relief.normals.source));
  if (!from.relief.height.source.empty()) words.push_back(option("--height", from.relief.height.source));
  size_output_to_relief(from);
  return words;
}

// With whichever style leaves least to say: its own, or a built-in one.
Words fewest_differences(const Project& from, Project wanted) {
  std::optional<Words> fewest;
  bool layers_fit = false;
  std::vector<std::string> names = built_in_styles();
  names.insert(names.begin(), "");
  for (const std::string& name : names) {
    Project styled = from;
    if (!name.empty()) styled.style = restyled(from.style, from.handwork, read_style(name));
    if (!std::ranges::equal(styled.style.layers, wanted.style.layers, {}, &Layer::name, &Layer::name)) continue;
    layers_fit = true;
    std::optional<Words> words = differences(std::move(styled), wanted);
    if (words && !name.empty()) words->insert(words->begin(), option("--style", name));
    if (words && (!fewest || words->size() < fewest->size())) fewest = std::move(words);
  }
  if (!fewest) ask_to_save(layers_fit ? "keys" : "layers");
  return *fewest;
}

// What is of the job, and not of the project.
Words job_options(const ClipPlan& plan) {
  Words words;
  const Shot& start = plan.start;
  if (start.view != View::kPainting) words.push_back(option("--view", kViewNames[static_cast<size_t>(start.view)]));
  const bool shows_a_layer = start.view > View::kPlain && !shows_data(start.view);
  if (shows_a_layer && start.layer != main_layer(start.project.style))
    words.push_back(option("--layer", start.project.style.layers[start.layer].name));

  const int length = clip_length(start.project);
  const int last = plan.first_frame + plan.frame_count - 1;
  if (last >= length) throw Error("frame {} is past the end of the clip, where a command line cannot reach", last);
  if (plan.first_frame != 0 || plan.frame_count != (plan.output.holds_one_frame() ? 1 : length))
    words.push_back(option("--range", fmt::format("{}-{}", plan.first_frame, last)));

  if (plan.skip_existing) words.emplace_back("--skip-existing");
  if (plan.first_existing()) words.emplace_back("--overwrite");
  if (!plan.cull) words.emplace_back("--no-cull");
  if (plan.measure) words.emplace_back("--stats");
  return words;
}

}  // namespace

std::string render_call(const ClipPlan& plan, const fs::path& project_file) {
  const Project& wanted = plan.start.project;
  if (wanted.subjects.empty()) throw Error("there is no model to paint");
  refuse_missing(wanted);
  Project from;
  if (project_file.empty() && has_relief(wanted)) {
    from = blank_relief();
  } else if (project_file.empty()) {
    from.style = read_style(std::string(kDefaultStyle));
    set_subject(from, {wanted.subjects.front().file, wanted.subjects.front().model});
  } else {
    from = read_project(project_file);
  }

  if (!is_same_handwork(from.handwork, wanted.handwork)) ask_to_save("hand strokes");
  Words words{"scumble render",
              shell_word(full_path(project_file.empty() ? first_file(wanted) : project_file).string()),
              option("-o", full_path(plan.output.path()).string())};
  std::ranges::move(add_models(from, wanted), std::back_inserter(words));
  std::ranges::move(give_pictures(from, wanted, project_file.empty()), std::back_inserter(words));
  std::ranges::move(fewest_differences(from, wanted), std::back_inserter(words));
  std::ranges::move(job_options(plan), std::back_inserter(words));
  return fmt::format("{}", fmt::join(words, " "));
}

}  // namespace scumble

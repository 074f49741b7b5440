#pragma once

#include <gtest/gtest.h>

#include <thread>

#include "editor/editor.h"
#include "editor/keying.h"
#include "editor/navigation.h"
#include "io/open_file.h"
#include "io/project_file.h"
#include "project/fields.h"
#include "project/keys.h"
#include "support/files.h"
#include "support/randomize.h"
#include "support/scenes.h"

namespace scumble::test {

// Whatever their values, these need no other shader, add no work, and leave the model in the picture.
inline constexpr std::array kTameEndings{
    ".yaw"sv,  ".pitch"sv, ".roll"sv,  ".rotation"sv, ".direction"sv, ".fixed"sv,       ".ramp"sv,     ".contrast"sv,
    ".bare"sv, ".seed"sv,  ".brush"sv, ".angle"sv,    ".hue"sv,       "canvas.color"sv, "hold.pose"sv, "hold.camera"sv};

inline Project opened(const std::filesystem::path& file) { return with(open_file(file, blank_project()), {}); }

// Works an editor at random, and keeps its own list of the steps that undo must pass through.
class Monkey {
 public:
  Monkey(const TempFolder& folder, uint64_t seed, bool is_tame = false)
      : editor({with(in_style(opened(folder.write("ball.obj", obj_text(sphere()))), "classic"),
                     {".count=400", ".length=14", ".width=6", "output.width=64", "output.height=48"})}),
        steps{editor.project()},
        random_(seed),
        is_tame_(is_tame),
        model_(folder.write("a cube.obj", kCubeObj)),
        picture_(folder.write("my mark.png", small_mark())) {}

  void run(int actions) {
    for (int i = 0; i < actions; ++i) {
      const size_t kind = below(10);
      if (below(2) == 0) move_playhead();
      if (kind < 3) change_value();
      if (kind == 3) change_layers();
      if (kind == 4 || kind == 9) change_keys();
      if (kind == 5) change_much();
      if (kind == 6 || kind == 7) look();
      if (kind == 8) step_through_history(below(3) > 0);
      if (below(3) > 0) end_step();
    }
    end_step();
  }

  void step_through_history(bool back) {
    end_step();
    const Project before = editor.project();
    const auto tools = [&] { return std::tuple(editor.view, editor.playhead.frame(), editor.playhead.is_playing()); };
    const auto tools_before = tools();
    back ? editor.undo() : editor.redo();
    at = back ? std::max<size_t>(at, 1) - 1 : std::min(at + 1, steps.size() - 1);
    EXPECT_TRUE(same_but_for_view(editor.project(), steps[at])) << "step " << at;
    EXPECT_EQ(editor.history().can_undo(), at > 0);
    EXPECT_EQ(editor.history().can_redo(), at + 1 < steps.size());
    EXPECT_EQ(tools(), tools_before);
    // The camera is measured from the first model, so it comes and goes with that.
    if (editor.project().subjects.front().model != before.subjects.front().model) return;
    const auto view = [](const Camera& c) { return std::tuple(c.yaw, c.pitch, c.roll, c.distance, c.pivot); };
    EXPECT_TRUE(view(editor.project().camera) == view(before.camera)) << "step " << at;
  }

  Editor editor;
  std::vector<Project> steps;
  size_t at = 0;

 private:
  size_t below(size_t count) { return random_.bits() % count; }
  glm::vec2 drag() { return {random_.between(-0.2F, 0.2F), random_.between(-0.2F, 0.2F)}; }

  void end_step() {
    editor.end_step();
    if (same_but_for_view(editor.project(), steps[at])) return;
    steps.resize(++at);
    steps.push_back(editor.project());
  }

  // The type is drawn first, or the few ramps and pictures would seldom come up. Keyed ones are favoured too.
  Field some_field(Project& project) {
    std::vector<Field> fields = all_fields(project);
    const auto narrow = [&](const auto& is_wanted) {
      if (std::ranges::any_of(fields, is_wanted)) std::erase_if(fields, std::not_fn(is_wanted));
    };
    narrow([&](const Field& field) {
      return !is_tame_ || std::ranges::any_of(kTameEndings, [&](auto ending) { return field.path.ends_with(ending); });
    });
    if (below(2) == 0) narrow([&](const Field& field) { return project.keys.contains(field.path); });
    narrow([type = below(std::variant_size_v<ValueRef>)](const Field& field) { return field.value.index() == type; });
    return fields[below(fields.size())];
  }

  void move_playhead() { editor.playhead.go_to(static_cast<int>(below(editor.length()))); }

  void change_value() {
    const auto change = [&](Project& project) { randomize(some_field(project), random_, picture_); };
    EXPECT_TRUE(editor.edit(change)) << editor.message().text;
  }

  void change_layers() {
    const size_t count = editor.project().style.layers.size();
    const std::array names{"paint", "it's $x", " wash 2 ", "é/~", "a.b", "", "7"};
    editor.select_layer(below(count));
    switch (below(is_tame_ ? 4 : 6)) {
      case 0: editor.duplicate_layer(); break;
      case 1: editor.rename_layer(editor.selected_layer(), names[below(names.size())]); break;
      case 2: editor.move_layer(editor.selected_layer(), below(count)); break;
      case 3: editor.remove_layer(); break;
      case 4: editor.add_layer(static_cast<LayerKind>(below(kLayerKindNames.size()))); break;
      default: editor.split_layer(names[below(names.size())]);
    }
  }

  void change_keys() {
    const std::vector<double> times = key_times(editor.project().keys);
    const size_t kind = below(times.empty() ? 3 : 6);
    const double time = times.empty() ? 0 : times[below(times.size())];
    if (kind == 0 && below(3) == 0) editor.key_camera();
    editor.edit([&](Project& project) {
      const std::string path = some_field(project).path;
      if ((kind == 1 || kind == 2) && can_be_keyed(path))
        toggle_keys(project, std::array{std::string_view(path)}, editor.playhead.frame());
      if (kind == 3) move_keys(project, time, random_.between(0, 5));
      if (kind == 4) ease_keys(project, time, static_cast<Ease>(below(kEaseNames.size())));
      if (kind == 5) remove_keys(project, time);
    });
  }

  void change_much() {
    end_step();
    const std::vector<std::string> styles = built_in_styles();
    switch (below(4)) {
      case 0: editor.apply_style(is_tame_ ? "classic" : styles[below(styles.size())]); break;
      case 1:
        for (editor.add_model(model_); editor.is_opening(); editor.tick(0)) std::this_thread::yield();
        break;
      case 2:
        editor.select_subject(below(editor.project().subjects.size()));
        editor.remove_subject();
        break;
      default:
        editor.start_take();
        for (int i = 0; i < 4; ++i) {
          editor.navigate([&](Project& project, double) { orbit(project, drag()); });
          if (below(2) == 0) change_value();
          editor.tick(random_.between(0.05F, 0.3F));
        }
        editor.stop_take();
    }
    end_step();
  }

  void look() {
    const Project before = editor.project();
    switch (below(7)) {
      case 0: editor.navigate([&](Project& project, double) { orbit(project, drag()); }); break;
      case 1: editor.navigate([&](Project& project, double) { pan(project, drag()); }); break;
      case 2: editor.navigate([&](Project& project, double time) { zoom(project, drag(), 0.9F, time); }); break;
      case 3: editor.view = static_cast<View>(below(kViewNames.size())); break;
      case 4: editor.toggle_playing(); break;
      case 5: editor.navigate([](Project& project, double) { frame_model(project); }); break;
      default: move_playhead();
    }
    editor.tick(0.1);
    EXPECT_TRUE(same_but_for_view(editor.project(), before)) << "looking is no edit, and must not cost the redo";
  }

  Random random_;
  bool is_tame_;
  std::filesystem::path model_;
  std::filesystem::path picture_;
};

}  // namespace scumble::test

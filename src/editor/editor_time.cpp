// The editor's playback, keys and takes.
#include <fmt/core.h>

#include <utility>

#include "editor/editor.h"
#include "editor/keying.h"
#include "project/camera.h"
#include "project/fields.h"
#include "project/keys.h"

namespace scumble {

// The viewer's camera spins in tick(), for as long as it is open; the timeline must not spin it again.
Shot Editor::start() const {
  Shot shot{project(), 0, view, selected_layer()};
  Project& shown = shot.project;
  if (take_ || look_ || is_spinning(shown)) {
    shown.output.frames = length();
    if (shown.output.turn != Turn::kObject) shown.output.turntable = 0;
    set_camera_free(shown, look_.value_or(framed_camera(shown)));
    stop_spin(shown);
  }
  return shot;
}

void Editor::carry_into_keys(const Project& before, Project& draft) {
  for (const std::string& path : edited_keyed_paths(before, draft)) {
    if (take_) {
      Project earlier = before;
      take_->take_over(path, draft.keys.extract(path).mapped(), value_of(find_field(all_fields(earlier), path).value));
    } else {
      playhead.pause();  // or a drag would leave a key on every frame that went by
      key_present_value(draft, path, playhead.frame());
    }
  }
  drop_stray_keys(draft);
  if (take_ || draft.keys == before.keys) return;
  // The timeline must not shrink to the last key while keys are being set along it.
  if (draft.keys.empty()) {
    draft.output.seconds = 0;
  } else if (clip_length(draft) != length()) {
    draft.output.seconds = std::min(static_cast<float>(length()) / draft.output.fps, kMostSeconds);
  }
}

void Editor::navigate(const std::function<void(Project&, double seconds)>& change) {
  attempt([&] {
    Shot shown = shot();
    const Camera before = shown.project.camera;
    change(shown.project, shown.seconds);
    Camera camera = shown.project.camera;
    const Project keyed = keyed_at(project(), shown.frame);
    edit([&](Project& draft) {
      if (shown.project.focus != keyed.focus) draft.focus = shown.project.focus;
      if (camera.orthographic != before.orthographic) draft.camera.orthographic = camera.orthographic;
    });
    if (camera == before) return;
    // Not by edit(), which would store what keys give at this frame, and so make a step of undo.
    if (is_camera_free(project()) && is_camera_free(keyed)) {
      camera.orthographic = project().camera.orthographic;
      const double turn = camera_turn(start().project, shown.frame);
      camera.yaw = camera.yaw == before.yaw ? project().camera.yaw : wrap_angle(camera.yaw - turn);
      document_.project.camera = camera;
      look_.reset();
      return;
    }
    look_ = framed_camera(shown.project);
    look_frame_ = shown.frame;
  });
}

void Editor::key_camera() {
  playhead.pause();
  const int frame = playhead.frame();
  const std::optional<Camera> look = std::exchange(look_, std::nullopt);
  edit([&](Project& draft) {
    if (!look) {
      toggle_keys(draft, kCameraPaths, frame);
      return;
    }
    draft.camera = *look;
    draft.camera.yaw = wrap_angle(look->yaw - camera_turn(draft, frame));
    for (const std::string_view path : kCameraPaths) key_present_value(draft, path, frame);
  });
}

void Editor::loop_keys() {
  if (attempt([&] { go_there_and_back(document_.project); }))
    tell("The keys now play there and back, so the clip loops");
}

void Editor::toggle_playing() {
  look_.reset();
  if (playhead.is_playing()) {
    playhead.pause();
  } else {
    playhead.play(length());
  }
}

void Editor::start_take() {
  end_step();
  set_camera_free(document_.project, shot().project.camera);
  look_.reset();
  playhead.pause();
  take_.emplace();
  note_take(0);
  tell("Recording a take. Move the view and change anything; it all becomes keys when you stop.");
}

void Editor::note_take(double seconds) {
  if (!take_) return;
  playhead.go_to(static_cast<int>(seconds * project().output.fps));
  Project now = project();
  now.camera = framed_camera(now);
  take_->add(seconds, std::move(now));
}

void Editor::stop_take() {
  if (!take_) return;
  note_take(take_->seconds());
  take_->lay_on(document_.project);
  tell(fmt::format(
      "The take of {:.1f} seconds is on the timeline: play it, export it, undo it, or loop it with There and back",
      take_->seconds()));
  take_.reset();
  playhead.go_to(0);
  end_step();
}

void Editor::tick(double seconds) {
  if (is_spinning(project()) && !gesture_) {
    const Spin spin = keyed_at(project(), playhead.frame()).spin;
    spin_camera(document_.project, glm::dvec3(spin.yaw, spin.pitch, spin.roll) * seconds);
  }
  if (playhead.frame() != look_frame_) look_.reset();
  if (take_) {
    note_take(take_->seconds() + seconds);
  } else {
    playhead.advance(seconds * project().output.fps, length());
  }
  look_frame_ = playhead.frame();
  if (!holds_tasks) tasks_.tick(*this);
}

bool Editor::is_animated() const { return playhead.is_playing() || take_ || is_spinning(project()); }

}  // namespace scumble

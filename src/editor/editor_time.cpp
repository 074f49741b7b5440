// The editor's playback and takes.
#include <fmt/core.h>

#include "editor/editor.h"
#include "project/camera.h"
#include "project/keys.h"

namespace scumble {

// The viewer's camera spins in tick(), for as long as it is open; the timeline must not spin it again.
Shot Editor::start() const {
  Shot shot{project(), 0, view, selected_layer()};
  Project& shown = shot.project;
  if (take_ || is_spinning(shown)) {
    if (shown.output.turn != Turn::kObject) shown.output.turntable = 0;
    shown.camera = framed_camera(shown);
    shown.spin = {};
    std::erase_if(shown.keys, [](const auto& entry) { return entry.first.starts_with("spin."); });
  }
  return shot;
}

void Editor::toggle_playing() {
  if (playhead.is_playing()) {
    playhead.pause();
  } else {
    playhead.play(length());
  }
}

void Editor::start_take() {
  end_step();
  Project& project = document_.project;
  project.camera = shot().project.camera;
  project.camera.from = {};
  std::erase_if(project.keys, [](const auto& entry) { return entry.first.starts_with("camera."); });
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
  Project& project = document_.project;
  for (auto& [path, curve] : take_->keys()) project.keys[path] = std::move(curve);
  drop_stray_keys(project);
  project.output.frames = 0;
  if (project.output.turn == Turn::kCamera) project.output.turn = Turn::kAuto;
  tell(fmt::format("The take of {:.1f} seconds is on the timeline: play it, export it, or undo it", take_->seconds()));
  take_.reset();
  playhead.go_to(0);
  end_step();
}

void Editor::tick(double seconds) {
  if (is_spinning(project())) {
    const Spin spin = keyed_at(project(), playhead.frame()).spin;
    spin_camera(document_.project, glm::dvec3(spin.yaw, spin.pitch, spin.roll) * seconds);
  }
  if (take_) {
    note_take(take_->seconds() + seconds);
  } else {
    playhead.advance(seconds * project().output.fps, length());
  }
  if (is_opening() && opening_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) finish_opening();
}

bool Editor::is_animated() const { return playhead.is_playing() || take_ || is_spinning(project()); }

}  // namespace scumble

// Times the real window, from the X server's side.
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <thread>

#include "bench/bench.h"
#include "core/error.h"
#include "io/open_file.h"
#include "io/project_images.h"
#include "project/relief.h"
#include "window/driver.h"

namespace scumble::test {
namespace {

// From starting the program until the middle of the screen has changed for the last time.
double first_picture_ms(std::string model) {
  constexpr double kWatched = 4000;  // ms
  std::string program = SCUMBLE_PROGRAM;
  std::array<char*, 3> arguments{program.data(), model.data(), nullptr};
  const Desktop screen;
  pid_t child = 0;
  const Stopwatch clock;
  if (posix_spawn(&child, program.c_str(), nullptr, nullptr, arguments.data(), environ) != 0)
    throw Error("cannot start {}", program);
  Image last;
  double changed_at = 0;
  while (clock.milliseconds() < kWatched) {
    Image now = screen.grab({640, 330}, {160, 160});
    if (now != last) changed_at = clock.milliseconds();
    last = std::move(now);
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  kill(child, SIGKILL);
  waitpid(child, nullptr, 0);
  return changed_at;
}

// Each time is from an event until the window has presented a picture that shows it.
template <class Move>
void time_moves(Driver& user, std::string_view job, int count, Move move) {
  const Workspace& work = user.viewer.workspace();
  std::vector<double> times;
  for (int step = 0; step < count; ++step) {
    const Shot before = work.editor.shot();
    const Stopwatch clock;
    move(step);
    do {
      user.viewer.run_frame(0.2);
    } while (work.preview.shown().wish.shot == before && clock.seconds() < 5);
    times.push_back(clock.milliseconds());
  }
  std::ranges::sort(times);
  fmt::print("| {} | {:.0f} | {:.0f} |\n", job, median(times), times[times.size() * 9 / 10]);
}

void time_drag(Driver& user, std::string_view job, glm::ivec2 start, glm::ivec2 step, int count) {
  user.move_to(start);
  user.hold(1, true);
  user.run_frames(2);
  user.move_to(start + 5 * glm::sign(step));
  time_moves(user, job, count, [&](int i) { user.point_at(start + 5 * glm::sign(step) + (i + 1) * step); });
  user.hold(1, false);
  user.finish_work();
}

}  // namespace

void time_window(const std::string& model) {
  fmt::print("| In the window | Median, ms | Nine in ten, ms |\n|---|---:|---:|\n");
  std::vector<double> starts(6);
  std::ranges::generate(starts, [&] { return first_picture_ms(model); });
  starts.erase(starts.begin());  // which warms the caches
  fmt::print("| From starting the program to the whole first picture | {:.0f} | |\n", median(starts));

  Project project = open_file(model, blank_project());
  load_images(project);
  Driver user({project});
  Workspace& work = user.viewer.workspace();
  user.run_until([&] { return work.shelf.is_finished(); });
  user.finish_work();
  const Easel easel = user.viewer.viewport().easel();
  time_drag(user, has_relief(project) ? "Panning" : "Orbiting", easel.on_screen({-0.6F, -0.3F}), {8, 0}, 80);
  time_drag(user, "Dragging the light", sun_place(work.editor.shot(), easel), {4, 0}, 60);
  if (!has_relief(project)) {
    time_drag(user, "Sliding the stroke size", user.place_of("Essentials", "##overall.stroke_size"), {-1, 0}, 30);
    work.editor.undo();
    time_drag(user, "Sliding the colour variation", user.place_of("Essentials", "##overall.variation"), {1, 0}, 60);
  }
  user.move_to(easel.frame.center());
  time_moves(user, "Zooming in and out, by the notch", 20, [&](int i) {
    for (const bool is_down : {true, false}) user.hold(i < 10 ? 4 : 5, is_down);
    user.point_at(easel.frame.center());
  });
  user.run_until([&] { return !work.preview.shown().is_draft; });
  time_moves(user, "The whole picture, after an edit", 21, [&](int /*step*/) {
    work.editor.edit([](Project& draft) {
      if (has_relief(draft)) {
        draft.light.direction.y += 0.01F;
      } else {
        draft.camera.yaw += 1;
      }
    });
    Window::wake();
  });
  fmt::print("| The panels alone | {:.0f} | |\n", median_ms(41, [&] { user.viewer.run_frame(0); }));
}

}  // namespace scumble::test

// Times the main jobs through the command line and the viewer, and prints a table. docs/performance.md holds one.
#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "bench/bench.h"
#include "core/error.h"
#include "core/median.h"
#include "geometry/seeding.h"
#include "gl/driver.h"
#include "io/open_file.h"
#include "io/project_file.h"
#include "platform/headless_context.h"
#include "support/files.h"
#include "support/scenes.h"
#include "window/driver.h"

namespace scumble::test {
namespace {

const std::string kExample = SCUMBLE_SOURCE_DIR "/assets/examples/still-life";

std::string output_of(const TempFolder& folder, const std::string& arguments) {
  const Outcome outcome = run_scumble(folder, arguments);
  if (outcome.status != 0) throw Error("{}", outcome.err);
  return outcome.out;
}

double frame_time(const TempFolder& folder, const std::string& arguments) {
  const std::string stats = output_of(folder, "render " + arguments + " -o a.avi --overwrite --range 0-14 --stats");
  return nlohmann::json::parse(stats)["frame_ms"].get<double>();
}

void time_reliefs() {
  const TempFolder folder;
  std::filesystem::create_directory_symlink(SCUMBLE_SOURCE_DIR "/assets/examples", folder / "x");
  const std::string paintings = " --shade x/pictures/glass-dark.jpg x/pictures/glass-lit.jpg";
  const std::string depth = "--height x/pictures/glass-depth.png" + paintings;
  const std::vector<std::pair<std::string, std::string>> jobs{
      {"A normal map and two paintings", "--normals x/pictures/glass-normals.png" + paintings},
      {"One painting alone", "x/pictures/lake-dawn-lit.jpg"},
      {"A depth map and two paintings, with shadows", depth},
      {"The same under a low sun", depth + " --light 1,0.2,0.2"},
      {"The same in `oil`", depth + " --style oil"},
      {"The island", "x/island-map.scumble"},
      {"The lake, with its water", "x/lake-from-dawn-to-dusk.scumble"},
      {"The glass, under two lights", "x/glass-still-life.scumble"}};
  fmt::print("| Relief | A frame, ms | One PNG, start to exit |\n|---|---:|---:|\n");
  for (const auto& job : jobs) {
    const std::string call = job.second + " --size 1280x720";
    const double frame = frame_time(folder, call);
    fmt::print("| {} | {:.0f} | {:.0f} |\n", job.first, frame,
               median_ms(3, [&] { output_of(folder, "render " + call + " -o a.png --overwrite"); }));
  }
  fmt::print("\n");
}

void time_command_line() {
  const TempFolder folder;
  Soup scan;
  add_sphere(scan, {0, 0, 0}, 1, kWhite, 500);
  folder.write("scan.obj", obj_text(scan));
  const auto run = [&](const std::string& arguments) { return output_of(folder, arguments); };
  const auto frame_ms = [&](const std::string& arguments) { return frame_time(folder, arguments); };
  const std::string model = "'" + kExample + ".obj'";
  report("A frame of `oil` on the still life's model, 1280×720", frame_ms(model + " --size 1280x720"));
  report("The same at 1920×1080", frame_ms(model));
  report("The same at 3840×2160", frame_ms(model + " --size 3840x2160"));
  report("The same at 1280×720, with the model filling the picture",
         frame_ms(model + " --size 1280x720 --set camera.distance=1.2"));
  report("A frame of `oil` on a million triangles, 1280×720", frame_ms("scan.obj --size 1280x720"));
  for (const std::string& style : built_in_styles()) {
    if (style != kDefaultStyle)
      report(fmt::format("A frame of `{}` on the still life's model, 1280×720", style),
             frame_ms(fmt::format("{} --size 1280x720 --style {}", model, style)));
  }
  report("A frame of `classic` with a million small strokes, 1280×720",
         frame_ms(model + " --style classic --size 1280x720 --set layers.paint.count=1000000 --set "
                          "layers.paint.length=0.6 --set layers.paint.width=0.25"));
  report("A frame of the haystacks, 1280×720",
         frame_ms("'" SCUMBLE_SOURCE_DIR "/assets/examples/haystacks.scumble' --size 1280x720"));
  report("`scumble render` to one 1920×1080 PNG, start to exit",
         median_ms(3, [&] { run("render " + model + " -o a.png --overwrite"); }));
  for (const char* name : {"a.mp4", "a.avi", "a%02d.png"}) {
    report(fmt::format("48 such frames to `{}`, start to exit", name),
           median_ms(1, [&] { run(fmt::format("render {} -o {} --overwrite --frames 48", model, name)); }));
  }
  report("`scumble info` on a million triangles without normals", median_ms(3, [&] { run("info scan.obj"); }));
}

// In turns, since a machine's speed drifts. The first frame of each, which seeds and builds shaders, does not count.
void compare_ink_with_oil(const std::vector<std::string>& models) {
  const HeadlessContext context;
  gl::load_driver(HeadlessContext::loader());
  fmt::print("| Scene | `ink`, ms | `oil`, ms | Ratio |\n|---|---:|---:|---:|\n");
  for (const std::string& model : models) {
    const Project project = open_file(model, blank_project());
    for (const auto& [rows, distance] : {std::pair(720, 0), {720, 2}, {1080, 0}, {2160, 0}}) {
      const Project framed = with(project, {fmt::format("camera.distance={}", distance)});
      const std::array shots{shot_at({in_style(framed, "ink")}, 0), shot_at({in_style(framed, "oil")}, 0)};
      std::array<Renderer, 2> renderers;
      std::array<std::vector<double>, 2> times;
      for (int turn = 0; turn < 2 * 8; ++turn) {
        const Stopwatch clock;
        renderers.at(turn % 2).render(shots.at(turn % 2), {rows * 16 / 9, rows}).read();
        if (turn >= 2) times.at(turn % 2).push_back(clock.milliseconds());
      }
      const double ink = median(times[0]);
      const double oil = median(times[1]);
      fmt::print("| {}{}, {}p | {:.0f} | {:.0f} | {:.2f} |\n", project.subjects[0].file.filename().string(),
                 distance > 0 ? ", close" : "", rows, ink, oil, ink / oil);
    }
  }
  fmt::print("\n");
}

void time_seeding() {
  const Project project = open_file(kExample + ".obj", blank_project());
  report("Seeding a million particles",
         median_ms(3, [&] { seed_anchors(project.subjects[0].model->mesh, 1'000'000, 1); }));
}

void time_in_a_window() {
  const Viewer viewer({blank_project()});
  time_animation();
  fmt::print("\n{}\n", gl::renderer_name());
}

}  // namespace
}  // namespace scumble::test

// One part may be named: `ratios` of motion and export, `ink [MODEL]`, `hand`, `relief`, `scan` or `window [MODEL]`.
int main(int argc, char** argv) {
  using namespace scumble::test;
  try {
    const TempFolder home;
    keep_user_files_in(home.path());
    const std::string_view part = argc > 1 ? argv[1] : "";
    if (part.empty()) {
      fmt::print("| Job | ms |\n|---|---:|\n");
      time_command_line();
      time_seeding();
      fmt::print("\n");
    }
    const std::string model = argc > 2 ? argv[2] : kExample + ".obj";
    if (part.empty()) compare_ink_with_oil({model, SCUMBLE_SOURCE_DIR "/assets/examples/lighthouse.obj"});
    if (part == "ink") compare_ink_with_oil({model});
    if (part.empty() || part == "hand") time_hand_painting();
    if (part.empty() || part == "relief") time_reliefs();
    if (part.empty() || part == "scan") time_scans();
    if (part.empty() || part == "window") time_window(model);
    if (part.empty() || part == "ratios") time_in_a_window();
    return 0;
  } catch (const std::exception& failure) {
    std::fprintf(stderr, "%s\n", failure.what());
    return 1;
  }
}

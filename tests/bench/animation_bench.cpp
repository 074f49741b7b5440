// What motion and export cost, as ratios within one run.
#include <malloc.h>
#include <unistd.h>

#include <fstream>

#include "bench/bench.h"
#include "geometry/outline.h"
#include "io/open_file.h"
#include "output/clip_job.h"
#include "support/files.h"
#include "support/rigs.h"

namespace scumble::test {
namespace {

double painting_ms(FramePainter& painter, int frame, glm::ivec2 size) {
  const Stopwatch clock;
  while (!painter.step({frame, {}, size})) {
  }
  return clock.milliseconds();
}

Model frozen(const Model& model, double seconds) {
  Soup soup;
  std::ranges::copy(posed_vertices(model, std::array{0U}, seconds), std::back_inserter(soup.positions));
  for (const glm::uvec3 corners : model.mesh.triangles)
    soup.triangles.push_back({{{{corners.x}, {corners.y}, {corners.z}}}});
  return {build_mesh(soup), model.materials};
}

// The two take turns, so that both meet the same noise. The model sways about the pose in which the still one stands.
void compare_skinned_with_still(const std::string& style, int rows) {
  constexpr int kFrames = 48;
  constexpr glm::ivec2 kSize{1280, 720};
  const Model model = worm(250, rows);
  const Project project = with(in_style(project_of(square()), style), {"output.turntable=0", "camera.pitch=15"});
  FramePainter skinned({with(showing(project, model), {"models.model.start=0.4", "models.model.speed=0.1"})});
  // Framed alike: the still one by itself, and the other by its whole clip, would differ in size.
  const Shot framed = shot_at({showing(project, model)}, 0);
  Project still_project = showing(framed.project, frozen(model, 0.5));
  const Mesh& still_mesh = still_project.subjects[0].model->mesh;
  still_project.camera.pivot = still_mesh.from_file(framed.project.camera.pivot);
  still_project.camera.distance /= static_cast<float>(still_mesh.file_radius);
  FramePainter still({still_project});
  std::array<std::vector<double>, 2> times;
  for (int frame = 0; frame < kFrames; ++frame) {
    times[0].push_back(painting_ms(skinned, frame, kSize));
    times[1].push_back(painting_ms(still, frame, kSize));
  }
  report_ratio(fmt::format("A skinned frame of `{}` against a still one: 250 bones, {} triangles, 1280×720", style,
                           model.mesh.triangles.size()),
               median(times[0]), median(times[1]), "ms");
}

double resident_megabytes() {
  malloc_trim(0);  // or what earlier jobs have freed would hide any growth
  double pages = 0;
  std::ifstream("/proc/self/statm") >> pages >> pages;
  return pages * static_cast<double>(sysconf(_SC_PAGESIZE)) / 1e6;
}

void compare_export_with_painting(const Project& project, const TempFolder& folder) {
  constexpr int kFrames = 96;
  const glm::ivec2 size = project.output.size();
  std::array<std::vector<double>, 2> times;
  for (int run = 0; run < 3; ++run) {
    times[0].push_back(median_ms(1, [&] {
      for (ClipJob job({OutputPath(folder / "a.mp4"), {project}, 0, kFrames}); !job.step();) {
      }
    }));
    times[1].push_back(median_ms(1, [&] {
      FramePainter painter({project});
      for (int frame = 0; frame < kFrames; ++frame) painting_ms(painter, frame, size);
    }));
  }
  report_ratio(fmt::format("Export to MP4 against painting alone, for each frame of the ball, {}×{}", size.x, size.y),
               median(times[0]) / kFrames, median(times[1]) / kFrames, "ms");
}

void compare_memory(const Project& project, const TempFolder& folder) {
  double early = 0;
  double late = 0;
  for (ClipJob job({OutputPath(folder / "long.mp4"), {project}, 0, 5000}); !job.step();) {
    if (early == 0 && job.frames_written() >= 1000) early = resident_megabytes();
    if (late == 0 && job.frames_written() >= 4990) late = resident_megabytes();
  }
  report_ratio("Memory after 5,000 frames of the ball against 1,000, to MP4 at 320×180, on a turntable", late, early,
               "MB");
}

}  // namespace

void time_animation() {
  fmt::print("\n| Comparison | Measured | Ratio |\n|---|---:|---:|\n");
  for (const char* style : {"oil", "classic"}) {
    for (const int rows : {50, 250}) compare_skinned_with_still(style, rows);
  }
  const TempFolder folder;
  const Project ball = with(open_file(SCUMBLE_SOURCE_DIR "/assets/examples/beach-ball.scumble", {}), {});
  compare_export_with_painting(with(ball, {"output.width=1280", "output.height=720"}), folder);
  compare_export_with_painting(with(ball, {"output.width=1920"}), folder);
  compare_memory(with(ball, {"output.width=320", "output.height=180", "output.turn=camera", "output.frames=5000",
                             "output.turntable=1800"}),
                 folder);
}

}  // namespace scumble::test

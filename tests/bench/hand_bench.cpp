// Painting by hand on a dense proxy that has many strokes already.
#include "bench.h"
#include "core/random.h"
#include "editor/editor.h"
#include "editor/navigation.h"
#include "gl/driver.h"
#include "io/open_file.h"
#include "io/project_file.h"
#include "platform/headless_context.h"
#include "support/files.h"
#include "support/pictures.h"
#include "support/scenes.h"

namespace scumble::test {
namespace {

// About 60 pixels long at 720 rows, with a sample for every other one, in five frames' worth.
void add_a_stroke(Editor& editor, Random& random) {
  constexpr int kSamples = 30;
  const glm::vec2 start(random.between(-0.28F, 0.28F), random.between(-0.28F, 0.28F));
  const float heading = random.between(0, 6.28F);
  std::vector<PenSample> samples{{start, 0.3F}};
  for (int i = 1; i < kSamples; ++i) {
    const float angle = heading + 0.03F * static_cast<float>(i);
    samples.push_back({samples.back().point + glm::vec2(std::cos(angle), std::sin(angle)) / 360.0F,
                       std::sin(0.3F + 0.09F * static_cast<float>(i)), 0.005 * i});
  }
  editor.tools.touch.color = Color::from_unit({random.unit(), random.unit(), random.unit()});
  editor.begin_stroke(1.0F / 720);
  for (size_t first = 0; first < kSamples; first += kSamples / 5)
    editor.extend_stroke(std::span(samples).subspan(first, kSamples / 5));
  editor.end_stroke();
}

}  // namespace

void time_hand_painting() {
  constexpr glm::ivec2 kSize{1280, 720};
  const HeadlessContext context;
  gl::load_driver(HeadlessContext::loader());
  const TempFolder folder;
  Soup dense;
  add_sphere(dense, {0, 0, 0}, 1, kWhite, 250);
  Editor editor({open_file(folder.write("dense.obj", obj_text(dense)), blank_project())});
  editor.tools.size = 1.2F;
  Random random(1);
  Renderer renderer;
  fmt::print("The first stroke, which indexes {} triangles: {:.0f} ms\n\n", dense.triangles.size(),
             median_ms(1, [&] { add_a_stroke(editor, random); }));
  fmt::print(
      "| Strokes there | Add one, ms | The slowest, ms | Send it to the GPU, ms | Show it wet, ms | A whole frame, ms "
      "| Erase, ms | Save, ms | Open, ms |\n|---|---:|---:|---:|---:|---:|---:|---:|---:|\n");
  const auto strokes = [&]() -> const StrokeList& { return editor.project().handwork.lists.begin()->second; };
  for (const size_t count : {100, 3000, 30000}) {
    while (strokes().size() < count) {
      editor.navigate([&](Project& project, double /*seconds*/) { orbit(project, {0.037F, 0}); });
      add_a_stroke(editor, random);
    }
    const Model& model = *editor.project().subjects[0].model;
    HandPoints points;
    points.follow(strokes(), model, strokes().mesh());
    std::vector<double> adding;
    std::vector<double> sending;
    for (int i = 0; i < 101; ++i) {
      adding.push_back(median_ms(1, [&] { add_a_stroke(editor, random); }));
      sending.push_back(median_ms(1, [&] { points.follow(strokes(), model, strokes().mesh()); }));
    }
    const double frame = median_ms(5, [&] { renderer.render(editor.shot(), kSize).read(); });
    editor.begin_stroke(1.0F / 720);
    editor.extend_stroke(std::array{PenSample{{0, 0}}, PenSample{{0.1F, 0}}});
    const double wet = median_ms(9, [&] { renderer.paint_over(editor.wet_paint()).read(); });
    editor.cancel_stroke();
    editor.tools.touch.tool = Tool::kEraser;
    const double erasing = median_ms(3, [&] { add_a_stroke(editor, random); });
    editor.tools.touch.tool = Tool::kSurface;
    const double saving = median_ms(3, [&] { editor.save(folder / "a.scumble"); });
    const double opening = median_ms(3, [&] { read_project(folder / "a.scumble"); });
    fmt::print("| {} | {:.2f} | {:.2f} | {:.3f} | {:.0f} | {:.0f} | {:.0f} | {:.0f} | {:.0f} |\n", count,
               median(adding), std::ranges::max(adding), median(sending), wet, frame, erasing, saving, opening);
  }
  fmt::print("\nThe last project takes {} MB\n\n", std::filesystem::file_size(folder / "a.scumble") / 1'000'000);
}

}  // namespace scumble::test

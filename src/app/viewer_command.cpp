#include "app/commands.h"
#include "core/background.h"
#include "core/error.h"
#include "core/progress.h"
#include "core/text.h"
#include "io/files.h"
#include "io/open_file.h"
#include "io/project_file.h"
#include "platform/notice.h"
#include "platform/process.h"
#include "ui/viewer.h"

namespace scumble {
namespace {

FirstOpening open_first(Options options) {
  // The example is opened as a new document, so that saving cannot overwrite it.
  FirstOpening opening{.file = ending_of(options.file) == kProjectEnding ? options.file : ""};
  const std::filesystem::path example = examples_folder() / "haystacks.scumble";
  if (!names_a_subject(options) && std::filesystem::exists(example)) {
    options.file = example;
    opening.is_example = options.style.empty() && options.settings.empty();
  }
  opening.shot = open_with_options(options, &opening.faults);
  return opening;
}

FirstOpening wait_for(Background<FirstOpening>& loading) {
  constexpr float kSteps = 1000;
  while (!loading.is_ready(0.02)) {
    check_for_stop();
    if (const std::optional<float> share = loading.share())
      report_progress(static_cast<size_t>(*share * kSteps), static_cast<size_t>(kSteps));
  }
  return loading.take();
}

// A wrong call or a bad file ends the program before there is a window, unless it takes long to find out, or there is
// no terminal to say it in.
void view(const Options& options) {
  constexpr double kPatience = 1;  // seconds
  auto loading = std::make_shared<Background<FirstOpening>>([options] { return open_first(options); });
  const bool is_ready = !options.from_desktop && loading->is_ready(kPatience);
  std::optional<FirstOpening> opening = is_ready ? std::optional(loading->take()) : std::nullopt;
  Viewer viewer({opening ? opening->shot.project : blank_project()});
  if (opening) {
    viewer.editor().begin_with(*opening);
    opening.reset();  // or its models would stay in memory
  } else {
    viewer.editor().begin_with("Opening " + std::filesystem::path(options.file).filename().string(),
                               [loading = std::move(loading)] { return wait_for(*loading); });
  }
  while (viewer.run_frame()) {
  }
}

}  // namespace

void run_viewer(const Options& options) {
  try {
    view(options);
  } catch (const std::exception& failure) {
    if (options.from_desktop) show_notice(as_text(describe(failure)));
    throw;
  }
}

}  // namespace scumble

#include "app/commands.h"
#include "io/files.h"
#include "io/project_file.h"
#include "platform/process.h"
#include "ui/viewer.h"

namespace scumble {

void run_viewer(Options options) {
  // The example is opened as a new document, so that saving cannot overwrite it.
  const std::filesystem::path saved_as = ending_of(options.file) == kProjectEnding ? options.file : "";
  const std::filesystem::path example = program_folder() / "examples/haystacks.scumble";
  const bool opens_example = options.file.empty() && std::filesystem::exists(example);
  if (opens_example) options.file = example;
  Faults faults;
  const Shot shot = open_with_options(options, &faults);
  Viewer viewer({shot.project, saved_as});
  viewer.editor().shows_example = opens_example && options.style.empty() && options.settings.empty();
  viewer.editor().view = shot.view;
  viewer.editor().select_layer(shot.layer);
  viewer.editor().report_opening(faults);
  while (viewer.run_frame()) {
  }
}

}  // namespace scumble

#include "app/commands.h"
#include "app/terminal_job.h"
#include "core/error.h"
#include "io/files.h"
#include "io/frame_sequence.h"
#include "output/encoder_thread.h"
#include "output/time_left.h"
#include "param/field_text.h"
#include "platform/process.h"
#include "project/fields.h"

namespace scumble {
namespace {

// Reads an option as that parameter is read, but complains under the option's name.
void read_as_param(Project& project, std::string_view path, const char* option, const std::string& text) {
  if (text.empty()) return;
  const std::vector<Field> fields = all_fields(project);
  Field field = find_field(fields, path);
  field.path = option;
  set_from_text(field, text);
}

// An alpha channel that is full everywhere can go without loss.
void refuse_clear_parts(const Picture& picture, const std::filesystem::path& file) {
  if (is_opaque(picture)) return;
  throw UsageError("{} has clear parts; add --background '#rrggbb', or --transparent with one of {}", file.string(),
                   endings_where([](const OutputFormat& format) { return format.is_video && format.holds_alpha; }));
}

}  // namespace

void run_encode(const Options& options) {
  const OutputPath output(options.output);
  if (!output.format().is_video) {
    throw UsageError("{}: encode writes video; use one of {}", options.output,
                     endings_where([](const OutputFormat& format) { return format.is_video; }));
  }
  Project settings;
  read_as_param(settings, "output.fps", "--fps", options.fps);
  read_as_param(settings, "canvas.color", "--background", options.background);
  const bool flattens = !options.background.empty();

  const FrameSequence frames(NumberedPath(options.file),
                             options.range.empty() ? std::nullopt : std::optional(parse_range(options.range)));
  const FrameFacts& facts = frames.facts();
  const bool transparent = options.transparent || (facts.has_alpha && output.format().holds_alpha && !flattens);
  const ClipFormat clip{output.encoded_size(facts.size), settings.output.fps, transparent, facts.is_deep};
  output.check(clip);
  if (!options.overwrite) refuse_existing(output.path());
  print_notes(output.notes(facts.size));

  catch_interrupts();
  std::vector<std::unique_ptr<FrameWriter>> writers;
  writers.push_back(make_frame_writer(output, clip));
  EncoderThread encoder(std::move(writers));
  TimeLeft time_left;
  ProgressLine progress;
  for (int next = 0; next < frames.count() || !encoder.finish();) {
    if (was_interrupted()) throw Error("{}: {}", options.output, encoder.cancel());
    if (next < frames.count() && encoder.wait_for_room()) {
      try {
        Picture picture = frames.read(next, clip.size);
        if (flattens) flatten(picture, settings.style.canvas.color.unit());
        if (!transparent) refuse_clear_parts(picture, frames.file(next));
        encoder.push(0, std::move(picture), next++);
      } catch (const UsageError& failure) {
        throw UsageError("{}{}", failure.what(), encoder.stop());
      } catch (const Error& failure) {
        throw Error("{}{}", failure.what(), encoder.stop());
      }
    }
    const auto written = static_cast<int>(encoder.pictures_written());
    const double share = static_cast<double>(written) / frames.count();
    time_left.note(share);
    progress.show(written, frames.count(), share, time_left.text());
  }
}

}  // namespace scumble

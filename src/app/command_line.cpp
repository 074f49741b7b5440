#include "app/command_line.h"

#include <fmt/format.h>
#include <CLI/CLI.hpp>

#include "app/commands.h"
#include "core/error.h"
#include "core/text.h"
#include "io/output_format.h"

namespace scumble {
namespace {

constexpr const char* kFileHelp =
    "A model (glTF, FBX, OBJ, PLY, STL or XYZ; %04d for a sequence), a picture to relight, a .scumble project, or "
    "proxy:sphere, proxy:box, proxy:capsule or proxy:plane";

CLI::Option* add_list_option(CLI::App& command, const char* name, std::vector<std::string>& list,
                             const std::string& help) {
  return command.add_option(name, list, help + "; may be repeated")->allow_extra_args(false)->take_all();
}

void add_style_options(CLI::App& command, Options& options) {
  command.add_option("--style", options.style, "A name from `scumble styles`, or a style or project file")
      ->type_name("NAME|FILE");
  add_list_option(command, "--set", options.settings, "Any parameter from `scumble params`")->type_name("PATH=VALUE");
  add_list_option(command, "--add", options.added, "Another model for the scene")->type_name("FILE");
}

void add_relief_options(CLI::App& command, Options& options) {
  command.add_option("--normals", options.normals, "A normal map: a relief in place of FILE")->type_name("IMG");
  command.add_option("--height", options.height, "A depth map or elevations, in which light is high: the same")
      ->type_name("IMG");
  command.add_option("--shade", options.paintings, "Paintings from dark to lit, of the relief or the model")
      ->type_name("IMG")
      ->take_all();
}

void add_motion_options(CLI::App& command, Options& options) {
  add_list_option(command, "--key", options.keys, "Keys a parameter; FRAME may be 1.5s, or 24:linear")
      ->type_name("PATH@FRAME=VALUE");
  command.add_flag("--there-and-back", options.there_and_back,
                   "Follow the keys with themselves in reverse, for a loop");
  command.add_option("--clip", options.clip, "The model's animation to play, or none; by default its first")
      ->type_name("NAME");
  command.add_option("--speed", options.speed, "How fast it plays; by default 1")->type_name("N");
  command.add_option("--hold", options.hold, "Frames to hold each pose: 2 is on twos")->type_name("N");
  command.add_option("--camera", options.camera, "Look through a camera of the model's file")->type_name("NAME");
  command
      .add_option("--turntable", options.turntable, "How far the camera orbits; by default 360, if nothing else moves")
      ->type_name("DEG");
  command.add_option("--turn", options.turn, "What the turntable turns")->type_name("camera|object");
}

void add_quality_options(CLI::App& command, Options& options) {
  command
      .add_option("--passes", options.passes, "Any of layers,depth,normal,id,shadow,motion, each in files of its own")
      ->type_name("LIST");
  command.add_option("--bits", options.bits, "For each channel of a PNG or an MKV")->type_name("8|16");
  command.add_option("--supersample", options.supersample, "Paint this many times as large, and shrink")
      ->type_name("N");
  command.add_option("--shutter", options.shutter, "Motion blur; 180 is film's")->type_name("DEG");
}

void add_project_options(CLI::App& command, Options& options) {
  add_style_options(command, options);
  add_relief_options(command, options);
  command.add_option("--model", options.revised, "A revised model, in place of the project's first")->type_name("FILE");
  add_list_option(command, "--strokes", options.stroke_files, "A file of strokes to draw, one to a line")
      ->type_name("FILE");
  add_list_option(command, "--stroke", options.strokes, "One such line, as \"tool=hair color=#803020 900,400 950,300\"")
      ->type_name("TEXT");
  add_motion_options(command, options);
  add_quality_options(command, options);
  command.add_option("--size", options.size, "In pixels; by default 1920x1080, or a relief's own")->type_name("WxH");
  command.add_option("--fps", options.fps, "Frames in a second, such as 24000/1001; by default 24")->type_name("N");
  command.add_option("--frames", options.frames, "The clip's length; by default the animation's, or four seconds")
      ->type_name("N");

  command.add_option("--eye", options.eye, "Where the camera stands, in the file's coordinates")->type_name("X,Y,Z");
  command.add_option("--target", options.target, "What it looks at and orbits")->type_name("X,Y,Z");
  command.add_option("--fov", options.fov, "The vertical field of view")->type_name("DEG");
  for (const char* name : {"--eye", "--target", "--fov"}) command.get_option(name)->excludes("--camera");
  command.add_option("--light", options.light, "Toward the key light: x right, y up, z toward the viewer")
      ->type_name("X,Y,Z");
  command.add_flag("--transparent", options.transparent, "No background; straight alpha");
}

void add_view_options(CLI::App& command, Options& options) {
  CLI::Option* view = command.add_option("--view", options.view, fmt::format("One of {}", fmt::join(kViewNames, ", ")))
                          ->type_name("NAME");
  command.add_option("--layer", options.layer, "The layer that --view shows, or whose particles or reference picture")
      ->type_name("NAME");
  command.add_flag("--plain", options.plain, "The shaded model without strokes")->excludes(view);
}

CLI::App& add_writing_command(CLI::App& app, const char* name, const char* help, const char* output_help,
                              Options& options) {
  CLI::App& command = *app.add_subcommand(name, help);
  command.add_option("FILE", options.file, kFileHelp)->type_name("");
  command.parse_complete_callback([&] {
    if (!names_a_subject(options)) throw CLI::RequiredError("FILE, --normals, --height or --shade");
  });
  command.add_option("-o,--output", options.output, output_help)->required()->type_name("OUT");
  command.add_flag("--overwrite", options.overwrite, "Replace an existing file");
  add_project_options(command, options);
  return command;
}

void add_encode_command(CLI::App& app, Options& options) {
  CLI::App& command = *app.add_subcommand("encode", "Make a video of numbered pictures; needs no OpenGL");
  command.add_option("FRAMES", options.file, "PNG, JPEG or EXR pictures, as NAME_%04d.EXT")->required()->type_name("");
  const std::string endings = endings_where([](const OutputFormat& format) { return format.is_video; });
  command.add_option("-o,--output", options.output, "Ends in one of " + endings)->required()->type_name("OUT");
  command.add_flag("--overwrite", options.overwrite, "Replace an existing file");
  command.add_option("--fps", options.fps, "Frames in a second; by default 24")->type_name("N");
  command.add_option("--range", options.range, "The first and last number; by default all")->type_name("A-B");
  CLI::Option* transparent = command.add_flag("--transparent", options.transparent, "Insist on a video with alpha");
  command.add_option("--background", options.background, "A colour to lay under frames that have alpha")
      ->type_name("#rrggbb")
      ->excludes(transparent);
  command.callback([&] { run_encode(options); });
}

void parse_and_run(CLI::App& app, int argc, const char* const* argv) {
  Options options;
  app.option_defaults()->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
  app.set_version_flag("--version", SCUMBLE_VERSION);
  app.require_subcommand(0, 1);
  app.add_option("FILE", options.file, kFileHelp)->type_name("");
  add_project_options(app, options);
  add_view_options(app, options);
  app.add_flag("--from-desktop", options.from_desktop, "Show errors in a window, as there is no terminal");

  const std::string output_help = fmt::format("Ends in one of {}; %04d in a picture's name makes a sequence",
                                              endings_where([](const OutputFormat&) { return true; }));
  CLI::App& render =
      add_writing_command(app, "render", "Paint a picture or a video; needs no display", output_help.c_str(), options);
  add_view_options(render, options);
  render.add_option("--range", options.range, "The part of the clip to paint, inclusive, from 0")->type_name("A-B");
  render.add_flag("--skip-existing", options.skip_existing, "Paint only the frames whose files are not there yet");
  render.add_flag("--stats", options.stats, "Print the median time of a frame and of each pass, as JSON");
  render.add_flag("--no-cull", options.no_cull, "Draw even the strokes that cannot be seen");
  add_encode_command(app, options);
  CLI::App& make =
      add_writing_command(app, "new", "Save a project or a style", "NAME.scumble, or NAME.json for a style", options);
  CLI::App& collect = add_writing_command(app, "collect", "Copy a project with every file that it needs",
                                          "FOLDER/NAME.scumble", options);
  CLI::App& info = *app.add_subcommand("info", "Describe a model, as JSON");
  info.add_option("FILE", options.file, kFileHelp)->required()->type_name("");
  CLI::App& styles = *app.add_subcommand("styles", "List the built-in styles, and your own");
  CLI::App& params = *app.add_subcommand("params", "List every parameter with its value, range and help");
  params.add_option("FILE", options.file, kFileHelp)->type_name("");
  add_style_options(params, options);
  add_relief_options(params, options);

  render.callback([&] { run_render(options); });
  make.callback([&] { run_new(options); });
  collect.callback([&] { run_collect(options); });
  info.callback([&] { run_info(options); });
  styles.callback(run_styles);
  params.callback([&] { run_params(options); });
  app.parse(argc, argv);
  if (app.get_subcommands().empty()) run_viewer(options);
}

int fail(int status, const std::string& message) {
  fmt::print(stderr, "scumble: {}\n", as_text(message));
  return status;
}

}  // namespace

int run_command_line(int argc, const char* const* argv) {
  CLI::App app("Scumble turns 3D models into moving paintings. With no subcommand, it opens the viewer.", "scumble");
  try {
    parse_and_run(app, argc, argv);
    return 0;
  } catch (const CLI::Success& request) {
    return app.exit(request);
  } catch (const CLI::ParseError& error) {
    return fail(2, fmt::format("{}; see `scumble --help`", error.what()));
  } catch (const UsageError& error) {
    return fail(2, error.what());
  } catch (const std::exception& failure) {
    return fail(1, describe(failure));
  }
}

}  // namespace scumble

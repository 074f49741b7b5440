#pragma once

#include <optional>
#include <string>
#include <vector>

#include "io/faults.h"
#include "project/shot.h"

namespace scumble {

// The command line, as typed. Empty means not given.
struct Options {
  std::string file;
  std::string output;
  std::string style;
  std::vector<std::string> settings;
  std::string size;
  std::string fps;
  std::string frames;
  std::string range;
  std::string turntable;
  std::string turn;
  std::string clip;
  std::string speed;
  std::string hold;
  std::string camera;
  std::string passes;
  std::string bits;
  std::string supersample;
  std::string shutter;
  std::vector<std::string> added;
  std::string revised;
  std::string normals;
  std::string height;
  std::vector<std::string> paintings;
  std::vector<std::string> strokes;
  std::vector<std::string> stroke_files;
  std::vector<std::string> keys;
  std::string eye;
  std::string target;
  std::string fov;
  std::string light;
  std::string view;
  std::string layer;
  std::string background;
  bool transparent = false;
  bool there_and_back = false;
  bool plain = false;
  bool stats = false;
  bool no_cull = false;
  bool from_desktop = false;
  bool overwrite = false;
  bool skip_existing = false;
};

// Whether there is a file, or a picture that stands for one.
bool names_a_subject(const Options& options);

// Opens the file, if there is one, and applies the options to it. With `faults`, a project may lack files.
Shot open_with_options(const Options& options, Faults* faults = nullptr);

// The A-B of --range.
std::pair<int, int> parse_range(std::string_view text);

// The first and last frame that --range asks for, or else the whole clip.
std::pair<int, int> frame_range(const Options& options, const Project& project);

}  // namespace scumble

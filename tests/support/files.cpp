#include "support/files.h"

#include <sys/wait.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <fstream>

#include "core/error.h"
#include "core/text.h"
#include "io/files.h"
#include "io/frame_writer.h"
#include "io/pending_file.h"

namespace scumble::test {
namespace fs = std::filesystem;

TempFolder::TempFolder() {
  std::string pattern = fs::temp_directory_path() / "scumble-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) throw Error("cannot make {}", pattern);
  path_ = fs::canonical(pattern);
}

TempFolder::~TempFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

fs::path TempFolder::write(const std::string& name, std::string_view bytes) const {
  fs::create_directories((path_ / name).parent_path());
  write_file(path_ / name, bytes);
  return path_ / name;
}

fs::path TempFolder::write(const std::string& name, const Image& picture) const {
  fs::create_directories((path_ / name).parent_path());
  make_frame_writer(OutputPath(path_ / name), {picture.size, 1, true})->write(picture, 0);
  return path_ / name;
}

std::vector<std::string> TempFolder::names() const {
  std::vector<std::string> names;
  for (const fs::directory_entry& entry : fs::directory_iterator(path_)) names.push_back(entry.path().filename());
  std::ranges::sort(names);
  return names;
}

Outcome run_shell(const std::string& command) {
  const TempFolder folder;
  const int status = std::system(fmt::format("({1}) >{0}/out 2>{0}/err", folder.path().string(), command).c_str());
  const auto text = [&](const char* name) { return fs::is_empty(folder / name) ? "" : read_file(folder / name); };
  return {WEXITSTATUS(status), text("out"), text("err")};
}

Outcome run_scumble(const TempFolder& folder, const std::string& arguments, const std::string& before) {
  return run_shell(fmt::format("cd {}; unset DISPLAY WAYLAND_DISPLAY; {} '{}' {}", folder.path().string(), before,
                               SCUMBLE_PROGRAM, arguments));
}

std::string probe_video(const fs::path& file, const std::string& entries) {
  return std::string(trim(
      run_shell(fmt::format("ffprobe -v error -show_entries {} -of csv=p=0 'file:{}'", entries, file.string())).out));
}

std::string decode_raw(const fs::path& file, const std::string& pixel_format) {
  const char* decoder = ending_of(file) == ".webm" ? "-c:v libvpx-vp9" : "";  // FFmpeg's own ignores alpha
  const Outcome outcome = run_shell(
      fmt::format("ffmpeg -v error {} -i 'file:{}' -vsync passthrough -sws_flags accurate_rnd+full_chroma_int "
                  "-f rawvideo -pix_fmt {} -",
                  decoder, file.string(), pixel_format));
  if (outcome.status != 0) throw Error("{}", outcome.err);
  return outcome.out;
}

std::vector<Image> decode_video(const fs::path& file) {
  const std::string sides = probe_video(file, "stream=width,height");
  const Image blank({std::stoi(sides), std::stoi(sides.substr(sides.find(',') + 1))});
  const std::string bytes = decode_raw(file, "rgba");
  const size_t frame_bytes = blank.pixels.size() * sizeof(Pixel);
  std::vector<Image> frames(bytes.size() / frame_bytes, blank);
  for (size_t i = 0; i < frames.size(); ++i) std::memcpy(frames[i].pixels.data(), &bytes[i * frame_bytes], frame_bytes);
  return frames;
}

}  // namespace scumble::test

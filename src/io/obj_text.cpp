#include "io/obj_text.h"

#include <algorithm>
#include <future>
#include <istream>

namespace scumble {
namespace {

// Scans a text on another thread, and hands it out piece by piece as that mends it.
class ScannedText : public std::streambuf {
 public:
  explicit ScannedText(std::span<char> text)
      : text_(text), outline_(std::async(std::launch::async, [this] { return scan(); })) {}
  ScannedText(const ScannedText&) = delete;
  ScannedText& operator=(const ScannedText&) = delete;
  ~ScannedText() override { is_wanted_ = false; }

  ObjOutline take_outline() { return outline_.get(); }

 private:
  static constexpr size_t kFailed = ~size_t{0};

  ObjOutline scan() {
    const auto note = [this](size_t bytes) {
      mended_ = bytes;
      mended_.notify_one();
    };
    try {
      ObjOutline outline = scan_obj(text_, [&](size_t bytes) {
        if (!is_wanted_) throw Stopped{};
        note(bytes);
      });
      note(text_.size());
      return outline;
    } catch (...) {
      note(kFailed);
      throw;
    }
  }

  int_type underflow() override {
    constexpr size_t kPiece = size_t{1} << 18U;
    if (given_ == text_.size()) return traits_type::eof();
    report_progress(given_ + kPiece, text_.size());
    mended_.wait(given_);
    if (mended_ == kFailed) take_outline();  // which throws
    char* start = &text_[given_];
    given_ = std::min({given_ + kPiece, mended_.load(), text_.size()});
    setg(start, start, text_.data() + given_);
    return traits_type::to_int_type(*start);
  }

  std::span<char> text_;
  size_t given_ = 0;
  std::atomic<size_t> mended_ = 0;
  std::atomic<bool> is_wanted_ = true;
  std::future<ObjOutline> outline_;  // the last, as it waits for the thread
};

}  // namespace

ParsedObj parse_obj(std::span<char> text) {
  ParsedObj parsed;
  std::vector<tinyobj::shape_t> shapes;
  std::vector<tinyobj::material_t> no_materials;
  std::string error;
  ScannedText buffer(text);
  std::istream stream(&buffer);
  stream.exceptions(std::ios::badbit);  // or it would swallow a stop
  // Its own triangulation breaks concave faces, and drops those with a bad index in silence.
  if (!tinyobj::LoadObj(&parsed.data, &shapes, &no_materials, nullptr, &error, &stream, nullptr, false)) {
    const std::string_view line = std::string_view(error).substr(std::min(error.rfind("line "), error.size()));
    throw Error("{}: an index is zero or not a number", line.substr(0, line.find('.')));
  }
  parsed.outline = buffer.take_outline();
  for (tinyobj::shape_t& shape : shapes) {
    std::vector<tinyobj::index_t> own = std::move(shape.mesh.indices);
    if (parsed.corners.empty()) parsed.corners.swap(own);
    parsed.corners.insert(parsed.corners.end(), own.begin(), own.end());
  }
  return parsed;
}

}  // namespace scumble

#pragma once

#include "io/codec.h"
#include "io/output_path.h"
#include "io/pending_file.h"

namespace scumble {

// The container round a codec's packets, one for each frame.
// A partial one plays after every write(). Once it has a frame it outlives this object, unless it is discarded.
class VideoFile {
 public:
  // `source` is the file that the packets come from, if not straight from the codec.
  VideoFile(const OutputPath& output, const Codec& codec, PendingFile::Kind kind,
            const AVFormatContext* source = nullptr);
  ~VideoFile();
  VideoFile(const VideoFile&) = delete;
  VideoFile& operator=(const VideoFile&) = delete;

  void write(AVPacket& packet);
  int frame_count() const { return frame_count_; }

  // Adds the index. commit() then gives the file its name, or discard() lets it go.
  void close();
  void commit();
  void discard() { playable_bytes_ = 0; }

  // Empty unless a partial file would be left.
  std::filesystem::path kept_path() const { return playable_bytes_ > 0 ? file_.path() : ""; }

 private:
  FormatId format_;
  bool is_partial_;
  std::string doing_;
  PendingFile file_;
  FfmpegPtr<AVFormatContext> container_;
  int frame_count_ = 0;
  bool has_trailer_ = false;
  int64_t header_bytes_ = 0;
  int64_t playable_bytes_ = 0;
};

// Or a name with a colon is taken for a protocol.
inline std::string ffmpeg_url(const std::filesystem::path& path) { return "file:" + path.string(); }

}  // namespace scumble

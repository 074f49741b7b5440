#pragma once

#include <functional>
#include <memory>
#include <string_view>

#include "core/image.h"
#include "io/output_path.h"

struct AVCodecContext;
struct AVFrame;
struct AVPacket;
struct SwsContext;

namespace scumble {

struct ClipFormat {
  glm::ivec2 size;
  float fps;
  bool transparent;
};

// Throws Error with FFmpeg's words if `status` is a failure.
void check_ffmpeg(int status, std::string_view doing);

// Turns pictures into the packets of one format.
class Codec {
 public:
  using PacketSink = std::function<void(AVPacket&)>;

  Codec(OutputFormat format, const ClipFormat& clip);

  const AVCodecContext& context() const { return *context_; }

  // Packets may lag behind their pictures, until drain().
  void encode(const Image& picture, const PacketSink& sink);
  void drain(const PacketSink& sink);

 private:
  struct Free {
    void operator()(AVCodecContext* context) const;
    void operator()(AVFrame* frame) const;
    void operator()(AVPacket* packet) const;
    void operator()(SwsContext* converter) const;
  };

  void send(const AVFrame* frame, const PacketSink& sink);

  std::unique_ptr<AVCodecContext, Free> context_;
  std::unique_ptr<AVFrame, Free> frame_;
  std::unique_ptr<AVPacket, Free> packet_;
  std::unique_ptr<SwsContext, Free> converter_;
};

}  // namespace scumble

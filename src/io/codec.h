#pragma once

#include <functional>
#include <memory>
#include <string_view>

#include "io/output_format.h"

struct AVCodecContext;
struct AVFormatContext;
struct AVFrame;
struct AVPacket;
struct SwsContext;

namespace scumble {

// Throws Error with FFmpeg's words if `status` is a failure.
void check_ffmpeg(int status, std::string_view doing);

template <class Object>
Object* allocated(Object* object) {
  if (object == nullptr) throw std::bad_alloc();
  return object;
}

struct FfmpegFree {
  void operator()(AVCodecContext* context) const;
  void operator()(AVFormatContext* container) const;
  void operator()(AVFrame* frame) const;
  void operator()(AVPacket* packet) const;
  void operator()(SwsContext* converter) const;
};

template <class Object>
using FfmpegPtr = std::unique_ptr<Object, FfmpegFree>;

// Turns frames into the packets of one video format. Each frame gives its packet at once, so that a killed job loses
// nothing that was encoded, and there is nothing to drain.
class Codec {
 public:
  Codec(const OutputFormat& format, const ClipFormat& clip);

  const AVCodecContext& context() const { return *context_; }

  // `fill` is given a frame in the context's pixel format. The packet lasts until the next call.
  AVPacket& encode(const std::function<void(AVFrame&)>& fill);

 private:
  FfmpegPtr<AVCodecContext> context_;
  FfmpegPtr<AVFrame> frame_;
  FfmpegPtr<AVPacket> packet_;
};

}  // namespace scumble

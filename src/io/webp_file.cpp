#include "io/webp_file.h"

#include <webp/demux.h>

#include <cstring>
#include <memory>

#include "core/limits.h"

namespace scumble {
namespace {

WebPData webp_data(std::string_view bytes) { return {reinterpret_cast<const uint8_t*>(bytes.data()), bytes.size()}; }

[[noreturn]] void refuse_webp() { throw Error("the WebP picture is damaged or cut off"); }

}  // namespace

bool is_webp(std::string_view bytes) { return bytes.starts_with("RIFF") && bytes.substr(0, 12).ends_with("WEBP"); }

glm::ivec2 webp_size(std::string_view bytes) {
  glm::ivec2 size(0);
  if (WebPGetInfo(webp_data(bytes).bytes, bytes.size(), &size.x, &size.y) == 0) refuse_webp();
  check_image_size(size.x, size.y);
  return size;
}

Image decode_webp(std::string_view bytes) {
  const glm::ivec2 size = webp_size(bytes);
  const WebPData data = webp_data(bytes);
  const std::unique_ptr<WebPAnimDecoder, decltype(&WebPAnimDecoderDelete)> decoder(WebPAnimDecoderNew(&data, nullptr),
                                                                                   WebPAnimDecoderDelete);
  WebPAnimInfo info{};
  uint8_t* pixels = nullptr;
  int time = 0;
  if (WebPAnimDecoderGetInfo(decoder.get(), &info) == 0 || glm::ivec2(info.canvas_width, info.canvas_height) != size ||
      WebPAnimDecoderGetNext(decoder.get(), &pixels, &time) == 0)
    refuse_webp();
  Image image(size);
  std::memcpy(image.pixels.data(), pixels, image.pixels.size() * sizeof(Pixel));
  return image;
}

}  // namespace scumble

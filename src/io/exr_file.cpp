#include <IexBaseExc.h>
#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfOutputFile.h>
#include <ImfRgbaFile.h>
#include <ImfStandardAttributes.h>
#include <ImfStdIO.h>
#include <glm/common.hpp>
#include <glm/gtc/color_space.hpp>

#include <fstream>

#include "core/error.h"
#include "io/pixel_rows.h"
#include "io/still_files.h"

namespace scumble {
namespace {

Imf::Rgba premultiplied_light(glm::vec4 color) {
  const glm::vec3 light = glm::convertSRGBToLinear(glm::vec3(color)) * color.a;
  return {light.r, light.g, light.b, color.a};
}

glm::vec4 straight_srgb(const Imf::Rgba& pixel) {
  const float alpha = std::min<float>(pixel.a, 1);
  if (!(alpha > 0)) return glm::vec4(0);
  return {glm::convertLinearToSRGB(glm::vec3(float{pixel.r}, float{pixel.g}, float{pixel.b}) / alpha), alpha};
}

void write_rows(Imf::OStream& stream, const Picture& picture, const ClipFormat& clip) {
  const glm::ivec2 size = size_of(picture);
  std::vector<glm::vec4> row(size.x);
  std::vector<Imf::Rgba> halves(size.x);
  Imf::Header header(size.x, size.y);
  if (!clip.is_data) Imf::addChromaticities(header, Imf::Chromaticities());  // Rec. 709, which are sRGB's
  Imf::FrameBuffer slices;
  const Imf::PixelType type = clip.is_data ? Imf::FLOAT : Imf::HALF;
  char* start = clip.is_data ? reinterpret_cast<char*>(row.data()) : reinterpret_cast<char*>(halves.data());
  const size_t pixel_bytes = clip.is_data ? sizeof(glm::vec4) : sizeof(Imf::Rgba);
  for (size_t channel = 0; channel < (clip.transparent ? 4 : 3); ++channel) {
    const std::string name(1, "RGBA"[channel]);
    header.channels().insert(name, Imf::Channel(type));
    slices.insert(name, Imf::Slice(type, start + channel * pixel_bytes / 4, pixel_bytes, 0));
  }
  Imf::OutputFile file(stream, header);
  file.setFrameBuffer(slices);
  for (int y = 0; y < size.y; ++y) {
    read_row(picture, y, row.data());
    for (int x = 0; x < size.x && !clip.is_data; ++x) {
      halves[x] = premultiplied_light({glm::vec3(row[x]), clip.transparent ? row[x].a : 1});
    }
    file.writePixels(1);
  }
}

glm::ivec2 size_of_window(const Imath::Box2i& window) { return {window.size().x + 1, window.size().y + 1}; }

template <class Read>
auto with_exr(const std::filesystem::path& path, Read read) {
  constexpr int kLongestSide = 32768;
  Imf::Header::setMaxImageSize(kLongestSide, kLongestSide);
  Imf::Header::setMaxTileSize(kLongestSide, kLongestSide);
  try {
    const auto file = std::make_unique<Imf::RgbaInputFile>(path.c_str());
    if ((file->channels() & (Imf::WRITE_RGB | Imf::WRITE_Y)) == 0) {
      throw Error("{}: it has no R, G, B or Y channel", path.string());
    }
    return read(*file);
  } catch (const Iex::BaseExc&) {
    throw Error("{}: not an EXR picture, or one that is damaged or cut off", path.string());
  }
}

}  // namespace

void write_exr(const PendingFile& file, const Picture& picture, const ClipFormat& clip) {
  // The stream is ours, since OpenEXR writes its last bytes in a destructor that hides failure.
  std::ofstream stream(file.path(), std::ios::binary);
  try {
    Imf::StdOFStream exr_stream(stream, file.path().c_str());
    write_rows(exr_stream, picture, clip);
  } catch (const Iex::BaseExc&) {
    fail_to_write(file.target());
  }
  stream.close();
  if (!stream) fail_to_write(file.target());
}

FrameFacts exr_facts(const std::filesystem::path& path) {
  return with_exr(path, [](const Imf::RgbaInputFile& file) {
    return FrameFacts{size_of_window(file.displayWindow()), (file.channels() & Imf::WRITE_A) != 0, true};
  });
}

FloatImage read_exr(const std::filesystem::path& path) {
  return with_exr(path, [](Imf::RgbaInputFile& file) {
    // A compositor may store less than the picture, or more.
    const Imath::Box2i stored = file.dataWindow();
    const Imath::Box2i shown = file.displayWindow();
    FloatImage image(size_of_window(shown), {0, 0, 0, (file.channels() & Imf::WRITE_A) != 0 ? 0 : 1});
    std::vector<Imf::Rgba> row(size_of_window(stored).x);
    file.setFrameBuffer(row.data() - stored.min.x, 1, 0);
    for (int y = std::max(stored.min.y, shown.min.y); y <= std::min(stored.max.y, shown.max.y); ++y) {
      file.readPixels(y);
      for (int x = std::max(stored.min.x, shown.min.x); x <= std::min(stored.max.x, shown.max.x); ++x) {
        image.at(x - shown.min.x, y - shown.min.y) = straight_srgb(row[x - stored.min.x]);
      }
    }
    return image;
  });
}

}  // namespace scumble

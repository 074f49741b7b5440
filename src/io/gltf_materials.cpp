#include "io/gltf_materials.h"

#include <glm/gtc/color_space.hpp>
#include <glm/gtx/component_wise.hpp>

#include <algorithm>

#include "core/error.h"
#include "io/image_file.h"

namespace scumble {
namespace {

constexpr double kBlack = 0.01;      // linear
constexpr double kInvisible = 0.01;  // of opacity

struct Paint {
  glm::dvec4 factor;
  GltfValue texture;
};

Paint paint_of(const GltfValue& material) {
  const auto read = [](const GltfValue& factor, const GltfValue& texture) {
    return Paint{glm::clamp(factor.vector(4, glm::dvec4(1)), 0.0, 1.0), texture};
  };
  const GltfValue glossy = material.extension("KHR_materials_pbrSpecularGlossiness");
  const GltfValue rough = material["pbrMetallicRoughness"];
  Paint base = glossy ? read(glossy["diffuseFactor"], glossy["diffuseTexture"])
                      : read(rough["baseColorFactor"], rough["baseColorTexture"]);
  const auto is_black = [](glm::dvec3 color) { return glm::compMax(color) < kBlack; };
  if (!is_black(base.factor)) return base;

  const glm::dvec3 glow = material["emissiveFactor"].vector(3, glm::dvec4(0));
  if (!is_black(glow)) return {{glow, base.factor.a}, material["emissiveTexture"]};
  // In this model a metal has no diffuse colour.
  if (glossy) {
    const glm::dvec3 sheen = glossy["specularFactor"].vector(3, glm::dvec4(0));
    base.factor = {glm::max(sheen - 0.04, glm::dvec3(base.factor)), base.factor.a};
  }
  return base;
}

glm::mat3x2 uv_transform_of(const GltfValue& transform) {
  const glm::dvec2 scale = transform["scale"].vector(2, glm::dvec4(1));
  const double angle = transform["rotation"].number(0);
  return {scale.x * glm::dvec2(std::cos(angle), -std::sin(angle)),
          scale.y * glm::dvec2(std::sin(angle), std::cos(angle)),
          glm::dvec2(transform["offset"].vector(2, glm::dvec4(0)))};
}

Wrap wrap_of(const GltfValue& mode) {
  const size_t code = mode.whole(0);
  return code == 33071 ? Wrap::kClamp : code == 33648 ? Wrap::kMirror : Wrap::kRepeat;
}

// A WebP or KTX2 picture is named by an extension, where the texture has no plainer one.
GltfValue source_of(const GltfValue& texture) {
  GltfValue source = texture["source"];
  for (const std::string& name : texture["extensions"].keys()) {
    if (!source) source = texture.extension(name)["source"];
  }
  return source;
}

std::string label_of(const GltfValue& image) {
  const std::string_view uri = image["uri"].text("data:");
  const std::string_view name = uri.starts_with("data:") ? image["name"].text(image["mimeType"].text("")) : uri;
  return name.empty() ? image.place() : fmt::format("{} ({})", image.place(), name);
}

// Paint cannot be seen through, so glass is painted as a pale wash. Water keeps its blue, and a dark pane is not black.
glm::vec3 as_glass(glm::vec4 color) {
  const glm::vec3 pale(0.88F, 0.92F, 0.94F);
  return glm::mix(pale, glm::vec3(color), std::sqrt(color.a));
}

// A picture, as each material wants it. Each form is made once.
class Variants {
 public:
  explicit Variants(Image image) : original_(std::make_shared<const Image>(std::move(image))) {
    for (const Pixel pixel : original_->pixels) {
      least_ = std::min(least_, pixel.a);
      most_ = std::max(most_, pixel.a);
    }
  }

  double least_alpha() const { return least_ / 255.0; }
  double most_alpha() const { return most_ / 255.0; }

  std::shared_ptr<const Image> opaque() {
    return least_ == 255 ? original_ : made({}, [](Pixel pixel) { return Pixel(pixel.r, pixel.g, pixel.b, 255); });
  }

  // Takes `cutoff` to the middle, where the renderer cuts. Alpha stays a ramp, so that filtered edges stay smooth.
  std::shared_ptr<const Image> cut_at(double cutoff) {
    if (cutoff == 0.5) return original_;
    const double level = 255 * cutoff;
    return made({cutoff}, [&](Pixel pixel) {
      pixel.a = static_cast<uint8_t>(pixel.a < level ? 127.9 * pixel.a / level
                                                     : 255 - 127 * (255 - pixel.a) / std::max(255 - level, 1.0));
      return pixel;
    });
  }

  std::shared_ptr<const Image> glass(glm::vec4 tint) {
    return made({tint.r, tint.g, tint.b, tint.a},
                [&](Pixel pixel) { return Pixel(255.0F * as_glass(tint * glm::vec4(pixel) / 255.0F) + 0.5F, 255); });
  }

 private:
  template <class Change>
  std::shared_ptr<const Image> made(const std::vector<double>& key, Change change) {
    std::shared_ptr<const Image>& found = made_[key];
    if (!found) {
      Image image = *original_;
      for (Pixel& pixel : image.pixels) pixel = change(pixel);
      found = std::make_shared<const Image>(std::move(image));
    }
    return found;
  }

  std::shared_ptr<const Image> original_;
  std::map<std::vector<double>, std::shared_ptr<const Image>> made_;
  uint8_t least_ = 255;
  uint8_t most_ = 0;
};

void warn_of(const Error& error, std::vector<std::string>& warnings) {
  const std::string warning = fmt::format("a texture is left out: {}", error.what());
  if (std::ranges::count(warnings, warning) == 0) warnings.push_back(warning);
}

std::map<size_t, Variants> await_pictures(std::map<size_t, std::future<Image>>& decoding,
                                          std::vector<std::string>& warnings) {
  std::map<size_t, Variants> pictures;
  for (auto& [index, decoded] : decoding) {
    try {
      pictures.emplace(index, decoded.get());
    } catch (const Error& error) {
      warn_of(error, warnings);
    }
  }
  return pictures;
}

}  // namespace

glm::vec3 gltf_srgb(glm::vec3 color) { return glm::convertLinearToSRGB(color, 2.4F); }

const GltfFinish& GltfMaterials::use(const GltfValue& number, bool has_vertex_colors) {
  const GltfValue all = bytes_.root()["materials"];
  const int64_t key = number ? static_cast<int64_t>(number.index_in(all)) : has_vertex_colors ? -1 : -2;
  const auto [found, is_new] = finishes_.try_emplace(key);
  GltfFinish& finish = found->second;
  if (is_new) {
    finish.material = static_cast<uint32_t>(model_.materials.size());
    Material& material = model_.materials.emplace_back();
    if (has_vertex_colors) material.color = glm::vec3(1);
    if (number) read(number.in(all), material, finish);
  }
  return finish;
}

void GltfMaterials::read(const GltfValue& source, Material& material, GltfFinish& finish) {
  const auto [factor, slot] = paint_of(source);
  material.name = source["name"].text(source.place());
  material.color = gltf_srgb(factor);

  const std::string_view word = source["alphaMode"].text("OPAQUE");
  const AlphaMode mode = word == "MASK" ? AlphaMode::kMask : word == "BLEND" ? AlphaMode::kBlend : AlphaMode::kOpaque;
  const double cutoff = mode == AlphaMode::kMask ? source["alphaCutoff"].number(0.5) : kInvisible;
  finish.is_invisible = mode != AlphaMode::kOpaque && factor.a < cutoff;
  const glm::vec4 tint(*material.color, factor.a);
  if (mode == AlphaMode::kBlend) material.color = as_glass(tint);
  if (!slot) return;

  const GltfValue transform = slot.extension("KHR_texture_transform");
  finish.uv_set = transform["texCoord"].whole(slot["texCoord"].whole(0));
  finish.uv_transform = uv_transform_of(transform);
  try {
    const GltfValue texture = slot["index"].in(bytes_.root()["textures"]);
    if (const GltfValue number = texture["sampler"]) {
      const GltfValue sampler = number.in(bytes_.root()["samplers"]);
      material.wrap = {wrap_of(sampler["wrapS"]), wrap_of(sampler["wrapT"])};
    }
    wanted_.push_back({finish.material, start_decoding(texture), finish.is_invisible ? AlphaMode::kOpaque : mode,
                       cutoff / std::max(factor.a, 1e-9), tint});
  } catch (const Error& error) {
    warn_of(error, model_.warnings);
  }
}

size_t GltfMaterials::start_decoding(const GltfValue& texture) {
  const GltfValue images = bytes_.root()["images"];
  const size_t index = source_of(texture).index_in(images);
  if (!decoding_.contains(index)) {
    const GltfValue image = images.item(index);
    const std::string_view bytes = image["bufferView"] ? bytes_.view(image["bufferView"]) : bytes_.at_uri(image["uri"]);
    decoding_[index] = std::async([bytes, label = label_of(image)] { return decode_image(bytes, label); });
  }
  return index;
}

void GltfMaterials::add_textures() {
  constexpr double kClear = 0.1;  // of a picture's greatest alpha
  std::map<size_t, Variants> pictures = await_pictures(decoding_, model_.warnings);
  std::set<const Image*> counted;
  for (const auto& [number, image, mode, cutoff, tint] : wanted_) {
    if (!pictures.contains(image)) continue;
    Variants& picture = pictures.at(image);
    Material& material = model_.materials[number];
    material.color = tint;

    // A blended picture with clear parts is a leaf or a decal, and its shape is what matters.
    const bool is_blended = mode == AlphaMode::kBlend;
    if (mode != AlphaMode::kOpaque && picture.least_alpha() < (is_blended ? kClear * picture.most_alpha() : cutoff)) {
      material.texture = picture.cut_at(is_blended ? picture.most_alpha() / 2 : cutoff);
      material.is_cutout = true;
      // Glass may share a picture with leaves, and use only a faint corner of it.
      const auto part = std::ranges::find(model_.mesh.parts, number, &MeshPart::material);
      material.is_cutout = part != model_.mesh.parts.end() && !is_all_cut_away(model_, *part);
    }
    if (!material.is_cutout) {
      const bool is_glass = is_blended && picture.least_alpha() * tint.a < 1;
      material.texture = is_glass ? picture.glass(tint) : picture.opaque();
      if (is_glass) material.color = glm::vec3(1);
    }
    if (counted.insert(material.texture.get()).second) {
      bytes_.claim(static_cast<double>(material.texture->pixels.size() * sizeof(Pixel)),
                   bytes_.root()["images"].item(image));
    }
  }
}

}  // namespace scumble

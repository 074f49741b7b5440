#include "io/gltf_materials.h"

#include <glm/gtc/color_space.hpp>
#include <glm/gtx/component_wise.hpp>

#include <algorithm>
#include <set>

#include "core/error.h"
#include "core/parallel.h"
#include "io/image_file.h"

namespace scumble {
namespace {

constexpr double kBlack = 0.01;      // linear
constexpr double kInvisible = 0.01;  // of opacity

struct Paint {
  glm::dvec4 factor;
  GltfValue texture;
  GltfValue alpha_texture;
};

Paint paint_of(const GltfValue& material) {
  const auto read = [](const GltfValue& factor, const GltfValue& texture) {
    return Paint{glm::clamp(factor.vector(4, glm::dvec4(1)), 0.0, 1.0), texture, texture};
  };
  const GltfValue glossy = material.extension("KHR_materials_pbrSpecularGlossiness");
  const GltfValue rough = material["pbrMetallicRoughness"];
  Paint base = glossy ? read(glossy["diffuseFactor"], glossy["diffuseTexture"])
                      : read(rough["baseColorFactor"], rough["baseColorTexture"]);
  const auto is_black = [](glm::dvec3 color) { return glm::compMax(color) < kBlack; };
  if (!is_black(base.factor)) return base;

  const glm::dvec3 glow = material["emissiveFactor"].vector(3, glm::dvec4(0));
  if (!is_black(glow)) return {{glow, base.factor.a}, material["emissiveTexture"], base.texture};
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
  GltfValue source = texture["source"] ? texture["source"] : texture.extension("EXT_texture_webp")["source"];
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

void warn_of(std::string_view failure, std::vector<std::string>& warnings) {
  const std::string warning = fmt::format("a texture is left out: {}", failure);
  if (std::ranges::count(warnings, warning) == 0) warnings.push_back(warning);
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
  const auto [factor, color_slot, alpha_slot] = paint_of(source);
  material.name = source["name"].text(source.place());
  material.color = gltf_srgb(factor);

  const std::string_view word = source["alphaMode"].text("OPAQUE");
  const AlphaMode mode = word == "MASK" ? AlphaMode::kMask : word == "BLEND" ? AlphaMode::kBlend : AlphaMode::kOpaque;
  const double cutoff = mode == AlphaMode::kMask ? source["alphaCutoff"].number(0.5) : kInvisible;
  finish.is_invisible = mode != AlphaMode::kOpaque && factor.a < cutoff;
  const glm::vec4 tint(*material.color, factor.a);
  if (mode == AlphaMode::kBlend) material.color = as_glass(tint);

  // A vertex has one UV, so where the two textures differ, the one that gives the shape says how both lie.
  const bool is_opaque = mode == AlphaMode::kOpaque || finish.is_invisible;
  const bool has_alpha = !is_opaque && alpha_slot;
  const GltfValue& slot = has_alpha ? alpha_slot : color_slot;
  const GltfValue transform = slot.extension("KHR_texture_transform");
  finish.uv_set = transform["texCoord"].whole(slot["texCoord"].whole(0));
  finish.uv_transform = uv_transform_of(transform);
  const Source colors = find_image(color_slot, material);
  const Source alpha = has_alpha ? find_image(alpha_slot, material) : std::nullopt;
  if (colors || alpha) {
    wanted_.push_back({finish.material, colors, alpha, is_opaque ? AlphaMode::kOpaque : mode,
                       cutoff / std::max(factor.a, 1e-9), tint});
  }
}

// Also gives the material the texture's wrap.
GltfMaterials::Source GltfMaterials::find_image(const GltfValue& slot, Material& material) {
  if (!slot) return std::nullopt;
  GltfValue image_with_bytes;
  try {
    const GltfValue texture = slot["index"].in(bytes_.root()["textures"]);
    if (const GltfValue number = texture["sampler"]) {
      const GltfValue sampler = number.in(bytes_.root()["samplers"]);
      material.wrap = {wrap_of(sampler["wrapS"]), wrap_of(sampler["wrapT"])};
    }
    const GltfValue image = source_of(texture).in(bytes_.root()["images"]);
    const std::string_view bytes = image["bufferView"] ? bytes_.view(image["bufferView"]) : bytes_.at_uri(image["uri"]);
    image_with_bytes = image;
    const Encoded encoded{bytes, image_size(bytes, label_of(image)), label_of(image)};
    return encoded_.try_emplace(source_of(texture).whole(), encoded).first->first;
  } catch (const Error& error) {
    warn_of(error.what(), model_.warnings);
    note_unreadable(image_with_bytes);
    return std::nullopt;
  }
}

void GltfMaterials::claim(glm::ivec2 size, const WantedTexture& wanted) {
  bytes_.claim(static_cast<double>(sizeof(Pixel)) * size.x * size.y,
               bytes_.root()["images"].item(wanted.colors.value_or(wanted.alpha.value_or(0))));
}

GltfMaterials::Pictures GltfMaterials::decode_images() {
  struct Job {
    size_t number;
    std::optional<TextureVariants> picture;
    std::string failure;
  };
  std::vector<Job> jobs;
  for (const auto& [number, encoded] : encoded_) {
    claim(encoded.size, {.colors = number});
    jobs.push_back({number});
  }
  for_each_in_parallel(jobs.size(), 1, [&](size_t i) {
    const Encoded& encoded = encoded_.at(jobs[i].number);
    try {
      jobs[i].picture.emplace(std::make_shared<const Image>(decode_image(encoded.bytes, encoded.label)));
    } catch (const Error& error) {
      jobs[i].failure = error.what();
    }
  });
  Pictures pictures;
  for (Job& job : jobs) {
    if (job.picture) {
      pictures.emplace(std::pair(job.number, job.number), std::move(*job.picture));
    } else {
      warn_of(job.failure, model_.warnings);
      note_unreadable(bytes_.root()["images"].item(job.number));
    }
  }
  return pictures;
}

// Null if none of its images could be decoded.
TextureVariants* GltfMaterials::picture_for(const WantedTexture& wanted, Pictures& pictures) {
  const auto find = [&](Source colors, Source alpha) {
    const auto found = pictures.find({colors, alpha});
    return found == pictures.end() ? nullptr : &found->second;
  };
  if (TextureVariants* ready = find(wanted.colors, wanted.alpha)) return ready;
  TextureVariants* colors = find(wanted.colors, wanted.colors);
  const TextureVariants* alpha = find(wanted.alpha, wanted.alpha);
  if (colors == nullptr && alpha == nullptr) return nullptr;
  const auto merged = alpha == nullptr
                          ? colors->opaque()
                          : masked(colors == nullptr ? nullptr : colors->original().get(), *alpha->original());
  if (colors == nullptr || merged != colors->original()) claim(merged->size, wanted);
  return &pictures.try_emplace({wanted.colors, wanted.alpha}, merged).first->second;
}

void GltfMaterials::add_textures() {
  constexpr double kClear = 0.1;  // of a picture's greatest alpha
  if (model_.mesh.is_cloud) {     // whose UVs give its discs their shape
    if (!wanted_.empty()) warn_of("points are coloured only by COLOR_0 and their material's colour", model_.warnings);
    return;
  }
  Pictures pictures = decode_images();
  std::set<const Image*> copies;
  for (const WantedTexture& wanted : wanted_) {
    TextureVariants* picture = picture_for(wanted, pictures);
    if (picture == nullptr) continue;
    Material& material = model_.materials[wanted.material];
    material.color = wanted.tint;

    // A blended picture with clear parts is a leaf or a decal, and its shape is what matters.
    const bool is_blended = wanted.mode == AlphaMode::kBlend;
    material.is_cutout = wanted.mode != AlphaMode::kOpaque &&
                         picture->least_alpha() < (is_blended ? kClear * picture->most_alpha() : wanted.cutoff);
    if (material.is_cutout) {
      material.texture = picture->cut_at(is_blended ? picture->most_alpha() / 2 : wanted.cutoff);
    } else if (is_blended && picture->least_alpha() * wanted.tint.a < 1) {
      material.texture = picture->glass(wanted.tint);
      material.color = glm::vec3(1);
    } else {
      material.texture = picture->opaque();
    }
    if (material.texture != picture->original() && copies.insert(material.texture.get()).second)
      claim(material.texture->size, wanted);
  }
}

}  // namespace scumble

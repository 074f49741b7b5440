#include "io/mtl_file.h"

#include <glm/gtx/component_wise.hpp>

#include <algorithm>
#include <map>
#include <set>

#include "core/error.h"
#include "core/text.h"
#include "io/files.h"
#include "io/mtl_text.h"
#include "io/named_files.h"
#include "io/texture_files.h"
#include "io/textures.h"

namespace scumble {
namespace fs = std::filesystem;
namespace {

// A lamp has its colour in Ke, a metal in Ks, and an unlit material in Ka. Greys in those two are written beside any
// colour, so they do not count.
std::optional<glm::vec3> color_of(const MtlEntry& entry) {
  constexpr float kLeastTint = 0.1F;
  const auto diffuse = entry.colors.find("kd");
  const bool has_diffuse = diffuse != entry.colors.end();
  if (has_diffuse && diffuse->second != glm::vec3(0)) return diffuse->second;
  for (const std::string keyword : {"ke", "ka", "ks"}) {
    const glm::vec3 color = entry.colors.contains(keyword) ? entry.colors.at(keyword) : glm::vec3(0);
    if (glm::compMax(color) - (keyword == "ke" ? 0 : glm::compMin(color)) > kLeastTint) return color;
  }
  // Beside a texture, black means nothing.
  return has_diffuse && !entry.maps.contains("map_kd") ? std::optional(diffuse->second) : std::nullopt;
}

// Where a material has a colour of its own, its ambient map is only baked shade.
MtlMap color_map_of(const MtlEntry& entry) {
  if (entry.maps.contains("map_kd")) return entry.maps.at("map_kd");
  if (entry.colors.contains("kd") && entry.colors.at("kd") != glm::vec3(0)) return {};
  for (const char* keyword : {"map_ke", "map_ka"}) {
    if (entry.maps.contains(keyword)) return entry.maps.at(keyword);
  }
  return {};
}

class MaterialLibrary {
 public:
  MaterialLibrary(const fs::path& obj, std::vector<std::string>& warnings)
      : obj_(obj), warnings_(warnings), textures_(obj.parent_path(), warnings) {}

  // `written` is one name, which may hold spaces, or else several.
  void add(const std::string& written) {
    if (add_file(written, written)) return;
    bool found = false;
    for (const std::string_view name : split(written, ' ')) found = add_file(name, name) || found;
    // A model and its library are often renamed together.
    if (found || add_file(written, obj_.stem().string() + ".mtl")) return;
    note_missing(written);
    warnings_.push_back(not_found("material file", written));
  }

  // A model that names no material at all means the only one that there is.
  Material material(const std::string& name, bool is_alone) {
    const auto found = is_alone && entries_.size() == 1 ? entries_.begin() : entries_.find(name);
    if (found == entries_.end()) {
      if (!name.empty() && !entries_.empty())
        warnings_.push_back(fmt::format("the material \"{}\" is not defined", name));
      return {};
    }
    const Entry& entry = found->second;
    const auto read = [&](const MtlMap& map) { return textures_.read(map.file, {}, entry.library, entry.within); };
    const MtlMap map = color_map_of(entry.values);
    Material material{.texture = read(map)};
    // Beside a texture, exporters leave Kd at grey or black and mean nothing by it.
    material.color = material.texture ? glm::vec3(1) : color_of(entry.values);
    place_texture(material, map.scale, map.offset);
    if (map.is_clamped) material.wrap = {Wrap::kClamp, Wrap::kClamp};
    const auto opacity = entry.values.maps.find("map_d");
    if (const auto mask = opacity == entry.values.maps.end() ? nullptr : read(opacity->second))
      textures_.cut_out(material, mask);
    return material;
  }

 private:
  struct Entry {
    MtlEntry values;
    fs::path library;  // the file that it came from
    fs::path within;   // that file's folder, as the model names it
  };

  bool add_file(std::string_view written, std::string_view sought) {
    const std::string name(written);
    const std::optional<fs::path> path = file_for_name(name, search_.find(obj_.parent_path(), std::string(sought)));
    if (!path) return false;
    try {
      if (!read_.insert(*path).second) return true;
      for (auto& [own, values] : parse_mtl(read_text_file(*path)))
        entries_.try_emplace(own, Entry{std::move(values), *path, plain_path(name).parent_path()});
      entries_.erase("");
    } catch (const Error& error) {
      warnings_.emplace_back(error.what());
      note_missing(name);
    }
    return true;
  }

  fs::path obj_;
  std::vector<std::string>& warnings_;
  FileSearch search_;
  std::set<fs::path> read_;
  std::map<std::string, Entry> entries_;
  TextureFiles textures_;
};

}  // namespace

std::vector<Material> read_materials(const fs::path& obj, const ObjOutline& outline,
                                     std::vector<std::string>& warnings) {
  MaterialLibrary library(obj, warnings);
  for (const std::string& written : outline.libraries) library.add(written);
  std::vector<Material> materials;
  materials.reserve(outline.materials.size());
  for (const std::string& name : outline.materials)
    materials.emplace_back(library.material(name, outline.materials.size() == 1)).name = name;
  return materials;
}

}  // namespace scumble

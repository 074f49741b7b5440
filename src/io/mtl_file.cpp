#include "io/mtl_file.h"

#include <tiny_obj_loader.h>
#include <glm/common.hpp>

#include <algorithm>
#include <map>
#include <regex>
#include <sstream>

#include "core/error.h"
#include "core/text.h"
#include "io/files.h"
#include "io/named_files.h"
#include "io/textures.h"

namespace scumble {
namespace fs = std::filesystem;
namespace {

// Mends the lines that tinyobjloader would misread without a word.
std::string mended(std::string text) {
  std::ranges::replace(text, '\r', '\n');
  // It takes three words after -s and -o, which swallows the file's name where only two numbers are given.
  static const std::regex kTwoNumbers(R"((\s-[so]\s+[-+.\d]+\s+[-+.\d]+)(?=\s+(-[a-z]|[-+.\d]*[^-+.\d\s])))");
  constexpr size_t kLongestLine = 1000;  // std::regex recurses on each character
  std::string result;
  for (const std::string_view piece : split(text, '\n')) {
    std::string line(piece);
    if (line.starts_with("Kd")) std::ranges::replace(line, ',', '.');
    if (line.starts_with("map_Kd") && line.size() < kLongestLine) line = std::regex_replace(line, kTwoNumbers, "$1 0");
    result += line + '\n';
    if (line.starts_with("newmtl")) result += "Kd -1 -1 -1\n";  // tells a material without a colour from a black one
  }
  return result;
}

class MaterialLibrary {
 public:
  explicit MaterialLibrary(std::vector<std::string>& warnings) : warnings_(warnings) {}

  // `written` is one name, which may hold spaces, or else several.
  void add(const fs::path& obj, const std::string& written) {
    const fs::path folder = obj.parent_path();
    if (add_file(written, find_named_file(folder, written))) return;
    bool found = false;
    for (const std::string_view piece : split(written, ' ')) {
      const std::string name(piece);
      found = add_file(name, find_named_file(folder, name)) || found;
    }
    // A model and its library are often renamed together.
    if (found || add_file(written, find_named_file(folder, obj.stem().string() + ".mtl"))) return;
    note_missing(written);
    warnings_.push_back(fmt::format("the material file \"{}\" was not found", written));
  }

  Material material(const std::string& name) {
    const auto found = entries_.find(name);
    if (found == entries_.end()) {
      if (!name.empty() && !entries_.empty())
        warnings_.push_back(fmt::format("the material \"{}\" is not defined", name));
      return {};
    }
    const auto& [entry, folder, within] = found->second;
    const tinyobj::texture_option_t& options = entry.diffuse_texopt;
    Material material{.texture = textures_.read(folder, entry.diffuse_texname, {}, within),
                      .uv_scale = {options.scale[0], options.scale[1]},
                      .uv_offset = {options.origin_offset[0], options.origin_offset[1]}};
    const glm::vec3 color(entry.diffuse[0], entry.diffuse[1], entry.diffuse[2]);
    // Beside a texture, exporters leave Kd at grey or black and mean nothing by it.
    if (material.texture) {
      material.color = glm::vec3(1);
    } else if (color.r >= 0 && (entry.diffuse_texname.empty() || color != glm::vec3(0))) {
      material.color = glm::clamp(color, 0.0F, 1.0F);
    }
    if (const auto mask = textures_.read(folder, entry.alpha_texname, {}, within)) cut_out(material, mask);
    return material;
  }

 private:
  struct Entry {
    tinyobj::material_t material;
    fs::path folder;  // of the file that it came from
    fs::path within;  // that folder, as the model names it
  };

  bool add_file(const std::string& name, const std::optional<fs::path>& found) {
    const std::optional<fs::path> path = file_for_name(name, found);
    if (!path) return false;
    try {
      std::istringstream text(mended(read_text_file(*path)));
      std::map<std::string, int> numbers;
      std::vector<tinyobj::material_t> materials;
      tinyobj::LoadMtl(&numbers, &materials, &text, nullptr, nullptr);
      for (const auto& entry : materials)
        entries_.try_emplace(std::string(trim(entry.name)),
                             Entry{entry, path->parent_path(), plain_path(name).parent_path()});
      entries_.erase("");
    } catch (const Error& error) {
      warnings_.emplace_back(error.what());
      note_missing(name);
    }
    return true;
  }

  std::vector<std::string>& warnings_;
  std::map<std::string, Entry> entries_;
  TextureFiles textures_{warnings_};
};

}  // namespace

std::vector<Material> read_materials(const fs::path& obj, const ObjOutline& outline,
                                     std::vector<std::string>& warnings) {
  MaterialLibrary library(warnings);
  for (const std::string& written : outline.libraries) library.add(obj, written);
  std::vector<Material> materials;
  materials.reserve(outline.materials.size());
  for (const std::string& name : outline.materials) materials.emplace_back(library.material(name)).name = name;
  return materials;
}

}  // namespace scumble

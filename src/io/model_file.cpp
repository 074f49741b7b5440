#include "io/model_file.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.h"
#include "geometry/proxies.h"
#include "io/fbx_file.h"
#include "io/files.h"
#include "io/gltf_file.h"
#include "io/image_file.h"
#include "io/model_mending.h"
#include "io/obj_file.h"
#include "io/ply_file.h"
#include "io/sequence_file.h"
#include "io/stl_file.h"
#include "io/xyz_file.h"

namespace scumble {
namespace {

bool is_sequence(const std::filesystem::path& path) { return NumberedPath(path).is_numbered() && !is_there(path); }

Model read_by_ending(const std::filesystem::path& path) {
  std::error_code ignored;
  const bool is_file = std::filesystem::is_regular_file(path, ignored);
  if (names_a_proxy(path)) return make_proxy(path.filename().string());
  if (is_sequence(path)) return read_sequence(NumberedPath(path));
  const std::string ending = ending_of(path);
  if (ending == ".gltf" || ending == ".glb") return read_gltf(path);
  if (ending == ".fbx") return read_fbx(path);
  if (ending == ".ply") return read_and_build(path, [&] { return read_ply(path); });
  if (ending == ".stl") return read_and_build(path, [&] { return read_stl(path); });
  if (ending == ".xyz") return read_and_build(path, [&] { return read_xyz(path); });
  if (!is_file && path.string().starts_with(kProxyPrefix))
    throw Error("there is no {}; the built-in shapes are {}", path.string(), fmt::join(kProxyNames, ", "));
  if (ending == ".obj" || !is_file) return read_obj(path);
  throw Error("{}: Scumble opens {} models and .scumble projects, and relights {} pictures", path.string(),
              fmt::join(kModelEndings, ", "), fmt::join(kImageEndings, ", "));
}

}  // namespace

bool has_model_ending(const std::filesystem::path& path) {
  return std::ranges::count(kModelEndings, ending_of(path)) > 0 || names_a_proxy(path);
}

Model read_model(const std::filesystem::path& path) {
  try {
    Model model = read_by_ending(path);
    settle_alpha(model);
    settle_names(model);
    const std::string ending = ending_of(path);
    if (ending == ".obj" || ending == ".ply" || ending == ".stl" || ending == ".xyz")
      model.is_z_up = seems_z_up(model.mesh, ending == ".stl");
    return model;
  } catch (const std::bad_alloc& failure) {
    throw Error("{}: {}", path.string(), describe(failure));
  }
}

Model read_model(const std::filesystem::path& path, NamedFiles& named) {
  const NamingScope scope(named);
  return read_model(path);
}

std::vector<std::filesystem::path> model_files(const std::filesystem::path& path) {
  if (names_a_proxy(path)) return {};
  if (!is_sequence(path)) return {path};
  const NumberedPath pattern(path);
  std::vector<std::filesystem::path> files;
  for (const int number : pattern.existing_numbers()) files.push_back(pattern.file_for(number));
  return files;
}

}  // namespace scumble

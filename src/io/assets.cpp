#include "io/assets.h"

#include <algorithm>

#include "core/error.h"
#include "geometry/proxies.h"
#include "io/brush_file.h"
#include "io/files.h"
#include "io/model_file.h"
#include "io/project_images.h"
#include "project/fields.h"
#include "project/keys.h"

namespace scumble {
namespace fs = std::filesystem;
namespace {

Asset asset_of(const Subject& subject) {
  return {subject.file, std::nullopt, subject.relinked, "the model " + subject.name, subject.model};
}

// "layers.paint.size.map" gives "the size map of paint", and "canvas.paper" gives "the paper".
std::string user_name(const Style& style, const Field& field) {
  for (const Layer& layer : style.layers) {
    const std::string prefix = layer_path(layer) + ".";
    if (!field.path.starts_with(prefix)) continue;
    std::string name = field.path.substr(prefix.size());
    std::ranges::replace(name, '.', ' ');
    return fmt::format("the {} of {}", name, layer.name);
  }
  return slot_name(field).empty() ? fmt::format("the {}", field.info->name) : slot_name(field);
}

template <class Visit>
void for_each_picture_file(Project& project, const Visit& visit) {
  for (const Field& field : fields_and_keys(project)) {
    ImageRef* const* picture = std::get_if<ImageRef*>(&field.value);
    if (picture != nullptr && names_a_file(**picture, field.info->role)) visit(field, **picture);
  }
}

Model read_model_or_stand_in(const Asset& asset, Faults* faults) {
  NamedFiles named{asset.relinked};
  Model model;
  try {
    model = read_model(asset.path, named);
  } catch (const std::exception& failure) {
    if (faults == nullptr) throw;
    faults->push_back(describe(failure));
    model = make_proxy("proxy:box");
    model.is_stand_in = true;
  }
  for (const fs::path& file : own_files(asset)) model.files.push_back(full_path(file));
  for (const auto& [name, file] : named.found) model.files.push_back(file);
  model.missing = std::move(named.missing);
  return model;
}

}  // namespace

std::vector<Asset> assets_of(Project project) {
  std::vector<Asset> assets;
  const auto add = [&](Asset asset) {
    const auto is_same = [&](const Asset& known) {
      return known.has_source_of(asset) && known.is_missing() == asset.is_missing();
    };
    if (!asset.path.empty() && std::ranges::none_of(assets, is_same)) assets.push_back(std::move(asset));
  };
  for (const Subject& subject : project.subjects) add(asset_of(subject));
  for_each_picture_file(project, [&](const Field& field, const ImageRef& picture) {
    add({picture.source, field.info->role, {}, user_name(project.style, field), nullptr, picture});
  });
  return assets;
}

Asset read_asset(Asset asset, Faults* faults) {
  if (asset.role) {
    asset.picture = load_image(asset.path, *asset.role, faults);
  } else {
    asset.model = std::make_shared<const Model>(read_model_or_stand_in(asset, faults));
  }
  asset.path = full_path(asset.path);
  return asset;
}

void replace_asset(Project& project, const Asset& earlier, const Asset& later) {
  if (earlier.role) {
    for_each_picture_file(project, [&](const Field& field, ImageRef& picture) {
      if (field.info->role != earlier.role || picture.source != earlier.path) return;
      picture = later.picture;
      picture.source = later.path;
    });
    return;
  }
  for (Subject& subject : project.subjects) {
    if (!asset_of(subject).has_source_of(earlier)) continue;
    subject.file = later.path;
    subject.relinked = later.relinked;
    subject.model = later.model;
  }
}

std::vector<fs::path> own_files(const Asset& asset) {
  if (asset.role == ImageRole::kBrush) return brush_files(asset.path);
  return asset.role ? std::vector{asset.path} : model_files(asset.path);
}

}  // namespace scumble

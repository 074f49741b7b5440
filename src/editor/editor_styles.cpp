// The editor's styles and pictures.
#include <fmt/format.h>

#include <algorithm>

#include "core/error.h"
#include "core/text.h"
#include "editor/editor.h"
#include "io/assets.h"
#include "io/brush_image.h"
#include "io/files.h"
#include "io/image_file.h"
#include "io/project_file.h"
#include "io/project_images.h"
#include "io/relief_files.h"
#include "project/fields.h"
#include "project/keys.h"
#include "project/selection.h"

namespace scumble {
namespace fs = std::filesystem;
namespace {

Style with_pictures(Style style, Faults& faults) {
  Project project{.style = std::move(style)};
  load_images(project, &faults);
  return std::move(project.style);
}

// Of the layers that have keys, and that the style lacks.
std::vector<std::string> keyed_layers_not_in(const Style& style, const Project& project) {
  std::vector<std::string> names;
  for (const Layer& layer : project.style.layers) {
    const auto is_its = [&](const auto& curve) { return curve.first.starts_with(layer_path(layer) + "."); };
    if (std::ranges::count(style.layers, layer.name, &Layer::name) == 0 && std::ranges::any_of(project.keys, is_its))
      names.push_back(layer.name);
  }
  return names;
}

void check_style_name(const std::string& name) {
  constexpr size_t kLongest = 100;  // bytes
  const auto is_odd = [](unsigned char letter) { return letter < ' ' || letter == '/' || letter == '\\'; };
  if (name.empty()) throw Error("a style needs a name");
  if (name.size() > kLongest) throw Error("the style's name is too long");
  if (name.starts_with('.') || std::ranges::any_of(name, is_odd))
    throw Error("a style's name becomes a file's, so it cannot start with a dot, or have / or \\ in it");
  if (std::ranges::count(built_in_styles(), to_lower(name)) > 0)
    throw Error("{} is a built-in style; choose another name", name);
}

}  // namespace

void Editor::apply_style(const std::string& name) {
  attempt([&] {
    const Style style = read_style(name);
    if (!assets_of({.style = style}).empty()) {
      queue_style(name);
      return;
    }
    Faults faults;
    const Style loaded = with_pictures(style, faults);
    use_style(loaded, name, faults);
  });
}

void Editor::queue_style(const std::string& name) {
  queue("Opening " + fs::path(name).filename().string(), TaskKind::kEdits,
        [name](const Project& /*project*/) -> TaskQueue::Finish {
          Faults faults;
          const Style style = with_pictures(read_style(name), faults);
          return [=](Editor& editor) { editor.use_style(style, name, faults); };
        });
}

void Editor::use_style(const Style& chosen, const std::string& name, Faults faults) {
  const Style style = restyled(project().style, project().handwork, chosen);
  if (const std::vector<std::string> gone = keyed_layers_not_in(style, project()); !gone.empty())
    faults.push_back(fmt::format("the keys of these layers went with them: {}", fmt::join(gone, ", ")));
  const Layer selected = project().style.layers[selected_layer()];
  document_.project.style = style;
  fit_style_to_models(document_.project);
  drop_stray_keys(document_.project);
  selected_layer_ = main_layer(style);
  if (is_painted(selected)) select_layer_named(selected.name);
  const std::string news = "The style is now " + fs::path(name).filename().string();
  if (faults.empty()) {
    tell(news);
  } else {
    tell(fmt::format("{}; {}", news, fmt::join(faults, "; ")), Message::Kind::kWarning);
  }
}

bool Editor::save_style(const std::string& name) {
  return attempt([&] {
    const std::string plain(trim(name));
    check_style_name(plain);
    Style style = keyed_at(project(), playhead.frame()).style;
    style.description = "Your own style, " + plain;
    const fs::path file = user_style_file(plain);
    const bool replaces = is_there(file);
    make_folder(file.parent_path());
    write_style(file, style);
    document_.project.style.description = style.description;
    tell(fmt::format("{} the style {}, in {}", replaces ? "Replaced" : "Saved", plain, file.string()));
  });
}

void Editor::queue_picture(const fs::path& path, bool is_brush) {
  queue("Opening " + path.filename().string(), TaskKind::kEdits, [=](const Project& /*project*/) -> TaskQueue::Finish {
    const fs::path file = full_path(path);
    Image decoded = is_brush ? Image() : read_image(file);
    const ImageRole role = is_brush ? ImageRole::kBrush : likely_role(decoded);
    const ImageRef picture = is_brush ? load_image(file, role) : load_image(file, role, std::move(decoded));
    return [=](Editor& editor) { editor.use_picture(picture, role); };
  });
}

void Editor::use_picture(const ImageRef& picture, ImageRole role) {
  const std::string name = fs::path(picture.source).filename();
  if (role == ImageRole::kBrush && is_painted(project().style.layers[selected_layer()])) {
    tools.brush = picture;
    tell(fmt::format("The brush in hand is now {}", name));
    return;
  }
  edit([&](Project& draft) {
    Style& style = draft.style;
    if (role == ImageRole::kBrush) {
      const auto first = std::ranges::find_if(style.layers, uses_brush);
      if (first == style.layers.end()) throw Error("{}: no layer has strokes, so none takes a brush", name);
      if (!uses_brush(style.layers[selected_layer()]))
        selected_layer_ =
            uses_brush(style.layers[main_layer(style)]) ? main_layer(style) : first - style.layers.begin();
      style.layers[selected_layer()].brush = picture;
      tell(fmt::format("The brush of {} is now {}", style.layers[selected_layer()].name, name));
    } else {
      (role == ImageRole::kSheet ? style.canvas.paper : style.shading.palette) = picture;
      tell(fmt::format("The {} is now taken from {}", role == ImageRole::kSheet ? "paper" : "palette", name));
    }
  });
}

void Editor::choose_picture(const std::string& parameter_path, const fs::path& file) {
  queue("Opening " + file.filename().string(), TaskKind::kEdits, [=](Project project) -> TaskQueue::Finish {
    if (parameter_path == "tool.brush")
      return [brush = load_image(file, ImageRole::kBrush)](Editor& editor) { editor.tools.brush = brush; };
    const Field field = find_field(all_fields(project), parameter_path);
    if (!std::holds_alternative<ImageRef*>(field.value)) throw Error("{} takes no picture", parameter_path);
    const ImageRef picture = load_image_for(field, file);
    const std::string doubt = doubt_about_slot(parameter_path, file);
    return [=](Editor& editor) {
      editor.edit_pictures([&](Project& draft) {
        assign(find_field(all_fields(draft), parameter_path).value, picture);
        editor.tell("Opened " + file.filename().string() + doubt,
                    doubt.empty() ? Message::Kind::kNews : Message::Kind::kWarning);
      });
    };
  });
}

}  // namespace scumble

#pragma once

#include <fmt/format.h>

#include <utility>

#include "core/text.h"
#include "editor/tool_settings.h"
#include "geometry/proxies.h"
#include "io/project_images.h"
#include "param/field_text.h"
#include "project/fields.h"

// The text of docs/parameters.md, from the tables.

namespace scumble::test {

inline constexpr std::string_view kParameterPageStart = R"(# Parameters

Each has a control in the window, a place in a [project's file](files.md), and a path for `--set` and `--key`:

```sh
scumble render cow.obj -o cow.png --set layers.paint.length=12 --set layers.paint.jitter.angle=-10,20
```

`NAME` stands for the name of a layer or a model. A default is what a new layer starts with, and what a file gets if it
leaves the value out. Styles set their own: `scumble params --style oil` prints those of `oil`. The window hides a
parameter while it has no effect. All but `camera.up`, `hold` and `output` can be [keyed](animation.md#keys).
`light2`, `light3` and `light4` have the parameters of `light`, and begin with a strength of 0.

| Kind | Is written |
|---|---|
| A number | `12`, `0.5` or `24000/1001` |
| FROM,TO | `-10,20`. Where the page says ±N, `8` stands for `-8,8` |
| X,Y,Z | `0,1,0.5` |
| A colour | `#c4aa8a` |
| A ramp | `0:#202040,60:#c08060,100:#ffffff`: colours at places from 0 to 100 |
| A graph | `0:100,40:30,100:5`: points as X:Y, from 0 to 100, with straight lines between |
| Names | `leaf*,stem`, in which `*` and `?` are wildcards |
| A picture | The path of a file, or the name of a built-in one |

<!-- Made from the tables in src/project. To renew it: SCUMBLE_RENEW=1 ./run test -R ReferencePage -->
)";

inline std::string takes_cell(const Field& field) {
  const ParamInfo& info = *field.info;
  const std::string limits = fmt::format("{} to {}{}{}", info.min, info.max,
                                         info.unit.empty() || info.unit.starts_with("°") ? "" : " ", info.unit);
  const auto picture = [&](ImageRef*) {
    const std::vector<std::string> names = built_in_images(info.role);
    return names.empty() ? "a picture" : fmt::format("a picture, or `{}`", fmt::join(names, "`, `"));
  };
  return std::visit(
      Overloaded{[](bool*) -> std::string { return "`true`, `false`"; }, [&](int*) { return limits + ", whole"; },
                 [&](float*) { return std::string(limits); },
                 [&](Range*) { return (info.either_way ? "FROM,TO or ±N, " : "FROM,TO, ") + limits; },
                 [&](glm::vec3*) { return "X,Y,Z, " + limits; }, [](Color*) -> std::string { return "a colour"; },
                 [](Ramp*) { return fmt::format("a ramp of up to {}", kMostRampStops); },
                 [](Polyline*) { return fmt::format("a graph of up to {}", kMostPolylinePoints); },
                 [](NameList*) -> std::string { return "names"; }, picture,
                 [&](ChoiceRef) { return fmt::format("`{}`", fmt::join(info.choices, "`, `")); }},
      field.value);
}

inline std::string default_cell(const Field& field) {
  const std::string text = value_text(field);
  if (!std::holds_alternative<Ramp*>(field.value)) return text.empty() ? "" : "`" + text + "`";
  return fmt::format("`{}`", fmt::join(split(text, ','), "`, `"));  // so that the cell can wrap
}

// Groups that follow each other under one title are one table.
inline std::string page_part(std::string_view heading, const std::vector<FieldGroup>& groups) {
  std::string text = fmt::format("\n## {}\n", heading);
  std::string_view title;
  for (const FieldGroup& group : groups) {
    if (std::exchange(title, group.title) != group.title) {
      const std::string& path = group.fields.front().path;
      text += fmt::format("\n### {}\n\n| `{}`… | Default | Takes | Meaning |\n|---|---|---|---|\n", title,
                          path.substr(0, path.rfind('.') + 1));
    }
    for (const Field& field : group.fields) {
      text += fmt::format("| `{}` | {} | {} | {} |\n", field.info->name, default_cell(field), takes_cell(field),
                          field.info->help);
    }
  }
  return text;
}

inline std::string parameter_page() {
  Project project;
  Layer layer{.name = "NAME"};
  Subject subject{.name = "NAME"};
  ToolSettings tools;
  Project relief{.subjects = {{kReliefSheet}}};
  std::vector<FieldGroup> scene = scene_groups(project);
  std::erase_if(scene, [](const FieldGroup& group) { return group.title.starts_with("Light "); });
  scene.insert(scene.begin(), subject_group(subject));
  return std::string(kParameterPageStart) + page_part("The style", style_groups(project.style)) +
         page_part("Each layer", layer_groups(layer)) + page_part("The scene", scene) +
         page_part("Paintings and reliefs", relighting_groups(relief)) +
         page_part("Tools", {{"The words of `--stroke`, which leave out `tool.`", tool_fields(tools)}});
}

}  // namespace scumble::test

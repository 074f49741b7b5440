#include "project/typed_settings.h"

#include <algorithm>

#include "core/error.h"
#include "core/text.h"
#include "project/fields.h"
#include "project/keys.h"

namespace scumble {

void set_outright(Project& project, std::string_view path, std::string_view text) {
  set_param(project, path, text);
  project.keys.erase(std::string(path));
  if (path == "output.turntable" && project.output.turn == Turn::kAuto) project.output.turn = Turn::kCamera;
}

void apply_setting(Project& project, std::string_view setting) {
  const size_t equals = setting.find('=');
  if (equals == std::string_view::npos) throw UsageError("--set takes PATH=VALUE, not \"{}\"", setting);
  set_outright(project, setting.substr(0, equals), setting.substr(equals + 1));
}

void add_typed_key(Project& project, std::string_view text) {
  const size_t equals = std::min(text.find('='), text.size());
  const size_t at = text.substr(0, equals).rfind('@');
  const std::vector<std::string_view> parts = split(text.substr(at + 1, equals - at - 1), ':');
  const bool is_in_seconds = !parts.empty() && parts.front().ends_with('s');
  const std::optional<double> time =
      parts.empty() ? std::nullopt
                    : parse_number(parts.front().substr(0, parts.front().size() - (is_in_seconds ? 1 : 0)));
  if (equals == text.size() || at == std::string_view::npos || !time || parts.size() > 2)
    throw UsageError("--key takes PATH@FRAME=VALUE or PATH@FRAME:EASING=VALUE, not \"{}\"", text);
  add_key(project, find_field(all_fields(project), text.substr(0, at)),
          *time / (is_in_seconds ? 1 : project.output.fps), text.substr(equals + 1),
          parts.size() > 1 ? ease_named(parts.back()) : Ease::kSmooth);
}

}  // namespace scumble

// Which styles there are.
#include <algorithm>

#include "core/embedded.h"
#include "io/project_file.h"
#include "platform/user_folders.h"

namespace scumble {
namespace fs = std::filesystem;

std::vector<std::string> built_in_styles() { return embedded_stems("styles"); }

fs::path user_style_folder() { return data_folder() / "styles"; }

fs::path user_style_file(const std::string& name) { return user_style_folder() / (name + std::string(kStyleEnding)); }

std::vector<std::string> user_styles() {
  const std::vector<std::string> built_in = built_in_styles();
  std::vector<std::string> names;
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator(user_style_folder(), ignored)) {
    const std::string name = entry.path().stem();
    if (entry.path().extension() == kStyleEnding && entry.is_regular_file(ignored) && !name.starts_with('.') &&
        std::ranges::count(built_in, name) == 0)
      names.push_back(name);
  }
  std::ranges::sort(names);
  return names;
}

}  // namespace scumble

#include "io/model_file.h"

#include <fmt/format.h>

#include "core/error.h"
#include "io/files.h"
#include "io/obj_file.h"

namespace scumble {

Model read_model(const std::filesystem::path& path) {
  if (ending_of(path) != ".obj" && std::filesystem::is_regular_file(path)) {
    throw Error("{}: Scumble opens {} models and .scumble projects", path.string(), fmt::join(kModelEndings, ", "));
  }
  return read_obj(path);
}

}  // namespace scumble

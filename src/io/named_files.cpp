#include "io/named_files.h"

#include <algorithm>

#include "core/text.h"
#include "io/files.h"

namespace scumble {
namespace fs = std::filesystem;
namespace {

thread_local NamedFiles* named = nullptr;

}  // namespace

NamingScope::NamingScope(NamedFiles& files) { named = &files; }
NamingScope::~NamingScope() { named = nullptr; }

std::optional<fs::path> file_for_name(const std::string& name, std::optional<fs::path> found) {
  if (named == nullptr) return found;
  if (const auto link = named->relinked.find(as_text(name)); link != named->relinked.end() && is_there(link->second))
    found = link->second;
  if (found) named->found[as_text(name)] = full_path(*found);
  return found;
}

void note_missing(const std::string& name) {
  const std::string text = as_text(name);
  if (named != nullptr && std::ranges::count(named->missing, text) == 0) named->missing.push_back(text);
}

fs::path expected_path(const fs::path& model, const Relinks& relinked, const std::string& name) {
  if (const auto link = relinked.find(name); link != relinked.end()) return link->second;
  const fs::path written = plain_path(name);
  const bool has_drive = written.string().find(":/") != std::string::npos;
  return (model.parent_path() / (has_drive ? written.filename() : written)).lexically_normal();
}

}  // namespace scumble

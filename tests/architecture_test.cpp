#include <gtest/gtest.h>

#include <map>
#include <set>

#include "core/text.h"
#include "io/files.h"

namespace scumble::test {
namespace {

using Names = std::set<std::string>;

// Calls `check` with each source file's folder, its path, and the first step of each of its includes.
template <class Check>
void for_each_include(Check check) {
  for (const auto& entry : std::filesystem::recursive_directory_iterator(SCUMBLE_SOURCE_DIR "/src")) {
    if (ending_of(entry.path()) != ".h" && ending_of(entry.path()) != ".cpp") continue;
    const std::string text = read_file(entry.path());
    for (std::string_view line : split(text, '\n')) {
      if (!line.starts_with("#include ")) continue;
      line.remove_prefix(10);
      check(entry.path().parent_path().filename(), entry.path(),
            std::string(line.substr(0, line.find_first_of("/._>"))));
    }
  }
}

TEST(Architecture, FoldersIncludeOnlyWhatLiesBelowThem) {
  const std::vector<std::pair<std::string, Names>> arrows{{"core", {}},
                                                          {"param", {"core"}},
                                                          {"geometry", {"core"}},
                                                          {"project", {"param", "geometry"}},
                                                          {"platform", {"core"}},
                                                          {"io", {"project", "platform"}},
                                                          {"gl", {"core"}},
                                                          {"render", {"project", "gl"}},
                                                          {"output", {"render", "io"}},
                                                          {"editor", {"io"}},
                                                          {"ui", {"editor", "output", "platform"}},
                                                          {"app", {"ui"}}};
  std::map<std::string, Names> reach;
  for (const auto& [folder, uses] : arrows) {
    reach[folder] = {folder};
    for (const std::string& used : uses) reach[folder].insert(reach.at(used).begin(), reach.at(used).end());
  }
  int checked = 0;
  for_each_include([&](const std::string& folder, const auto& file, const std::string& included) {
    if (!reach.contains(included)) return;
    EXPECT_TRUE(reach.at(folder).contains(included)) << file << " includes " << included;
    ++checked;
  });
  EXPECT_GT(checked, 100);
}

TEST(Architecture, EachLibraryStaysInItsFolders) {
  const std::map<std::string, Names> homes{{"imgui", {"ui"}},
                                           {"GLFW", {"platform", "ui"}},
                                           {"glad", {"gl", "render", "ui"}},
                                           {"EGL", {"platform"}},
                                           {"unistd", {"platform"}},
                                           {"libavcodec", {"io"}},
                                           {"stb", {"io"}},
                                           {"tiny", {"io"}}};
  Names seen;
  for_each_include([&](const std::string& folder, const auto& file, const std::string& included) {
    if (!homes.contains(included)) return;
    EXPECT_TRUE(homes.at(included).contains(folder)) << file << " includes " << included;
    seen.insert(included);
  });
  EXPECT_EQ(seen.size(), homes.size());
}

}  // namespace
}  // namespace scumble::test

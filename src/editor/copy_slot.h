#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "platform/held_file.h"
#include "project/project.h"

namespace scumble {

// Unsaved work of a Scumble that was killed or crashed.
struct LeftWork {
  std::filesystem::path copy;
  std::filesystem::path file;  // the project's own; empty if it never had one
  std::string name;            // to show
  std::string when;            // local time, to show
};

// The place of one copy of unsaved work, which is this program's alone while it holds it. It is a folder with the copy
// and a label, and a lock beside that. The label never changes, so no crash can pair a copy with another's file.
class CopySlot {
 public:
  // A new one, for the work that is saved to `file`. Throws Error.
  CopySlot(const std::filesystem::path& file, const std::string& name);

  // That of a copy that was left behind. Throws Error if another program has taken it.
  explicit CopySlot(const std::filesystem::path& copy);

  // One that holds no copy is removed.
  ~CopySlot();
  CopySlot(const CopySlot&) = delete;
  CopySlot& operator=(const CopySlot&) = delete;

  std::filesystem::path copy() const;
  bool is_for(const std::filesystem::path& file, const std::string& name) const;
  void write(const Project& project) const;
  void remove() const;

  // Newest first. Neither throws, nor touches what a living program holds.
  static std::vector<LeftWork> left_behind();
  static void discard(const std::filesystem::path& copy);

 private:
  std::filesystem::path folder_;
  std::unique_ptr<HeldFile> lock_;
  std::string label_;
};

}  // namespace scumble

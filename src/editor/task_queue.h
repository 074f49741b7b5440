#pragma once

#include <deque>
#include <optional>

#include "core/background.h"
#include "project/project.h"

namespace scumble {

class Editor;

// What a task does to the open project: adds to it or changes it, takes its place, or copies it to the disk.
enum class TaskKind : uint8_t { kEdits, kReplaces, kWrites };

struct Task {
  std::string title;           // "Opening cow.obj"
  std::optional<float> share;  // that is done, if it is known
};

// Slow jobs, which run one after another on another thread.
class TaskQueue {
 public:
  // Work gets a copy of the project as it is when its turn comes, and gives what is left to do on the main thread.
  using Finish = std::function<void(Editor&)>;
  using Work = std::function<Finish(const Project&)>;

  void add(std::string title, TaskKind kind, Work work, const Project& project);
  bool has(TaskKind kind) const;
  bool is_empty() const { return waiting_.empty(); }
  std::optional<Task> first() const;

  // Finishes the first if it is ready, and starts the next. An edit is one step of undo, and a failure becomes the
  // editor's message.
  void tick(Editor& editor);

  void clear();

 private:
  struct Waiting {
    std::string title;
    TaskKind kind;
    Work work;
  };

  void start(const Project& project);

  std::deque<Waiting> waiting_;  // the first is under way
  std::optional<Background<Finish>> running_;
};

}  // namespace scumble

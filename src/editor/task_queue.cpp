#include "editor/task_queue.h"

#include <algorithm>

#include "editor/editor.h"

namespace scumble {

void TaskQueue::add(std::string title, TaskKind kind, Work work, const Project& project) {
  waiting_.push_back({std::move(title), kind, std::move(work)});
  if (!running_) start(project);
}

bool TaskQueue::has(TaskKind kind) const { return std::ranges::count(waiting_, kind, &Waiting::kind) > 0; }

std::optional<Task> TaskQueue::first() const {
  if (!running_) return std::nullopt;
  return Task{waiting_.front().title, running_->share()};
}

void TaskQueue::tick(Editor& editor) {
  if (!running_ || !running_->is_ready()) return;
  Background<Finish> finished = std::move(*running_);
  running_.reset();
  const bool edits = waiting_.front().kind == TaskKind::kEdits;
  waiting_.pop_front();
  editor.attempt([&] {
    const Finish finish = finished.take();
    if (edits) editor.end_step();
    finish(editor);
    if (edits) editor.end_step();
  });
  if (!running_ && !waiting_.empty()) start(editor.project());
}

void TaskQueue::clear() {
  running_.reset();
  waiting_.clear();
}

void TaskQueue::start(const Project& project) {
  running_.emplace([work = waiting_.front().work, project] { return work(project); });
}

}  // namespace scumble

#include "editor/autosave.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/background.h"
#include "core/error.h"

namespace scumble {

void Autosave::tick(Editor& editor, bool is_mid_edit) {
  if (is_closed_) return;
  if (writing_.valid()) {
    if (!has_result(writing_)) return;
    finish_writing(editor);
  }
  if (recovering_) follow_recovery(editor);

  if (!editor.has_unsaved_edits() || editor.project().subjects.empty()) {
    drop_copy();
  } else if (is_copied(editor)) {
    waiting_.reset();
  } else {
    constexpr double kMidEdit = 1.5;
    constexpr double kAfterFailure = 5;
    wait_ = delay_ * (has_failed_ ? kAfterFailure : is_mid_edit ? kMidEdit : 1);
    // A hand stroke cannot be made again by setting a slider.
    if (editor.project().handwork != handwork_ && editor.gesture() == nullptr && !has_failed_) wait_ = 0;
    if (!waiting_) waiting_.emplace();
    if (waiting_->seconds() >= wait_) begin_writing(editor);
  }
}

std::optional<double> Autosave::due_in() const {
  constexpr double kLookAgain = 0.05;  // seconds
  if (writing_.valid() || recovering_) return kLookAgain;
  if (!waiting_) return std::nullopt;
  return std::max(wait_ - waiting_->seconds(), 0.0);
}

// A spin moves the camera for ever, which is no reason to keep the disk busy.
bool Autosave::is_copied(const Editor& editor) const {
  if (!copied_ || copied_->file != editor.file() || editor.take() != nullptr) return false;
  const Project& project = editor.project();
  return is_spinning(project) ? same_but_for_view(project, copied_->project) : project == copied_->project;
}

void Autosave::begin_writing(const Editor& editor) {
  waiting_.reset();
  handwork_ = editor.project().handwork;
  Document now{.project = editor.project(), .file = editor.file()};
  const std::optional<Take> take = editor.take() != nullptr ? std::optional(*editor.take()) : std::nullopt;
  copied_ = take ? std::nullopt : std::optional(now);
  writing_ =
      std::async(std::launch::async, [this, take, work = std::move(now), name = editor.suggested_name()]() mutable {
        if (take) take->lay_on(work.project);
        if (slot_ && slot_->is_for(work.file, name)) {
          slot_->write(work.project);
          return;
        }
        auto fresh = std::make_unique<CopySlot>(work.file, name);
        fresh->write(work.project);
        if (slot_) slot_->remove();
        slot_ = std::move(fresh);
      });
}

void Autosave::finish_writing(Editor& editor) {
  try {
    writing_.get();
    has_failed_ = false;
  } catch (const std::exception& failure) {
    copied_.reset();
    if (!std::exchange(has_failed_, true))
      editor.tell(fmt::format("Autosave is not working, so save often: {}", describe(failure)),
                  Message::Kind::kWarning);
  }
}

void Autosave::drop_copy() {
  if (slot_) slot_->remove();
  slot_ = nullptr;
  copied_.reset();
  waiting_.reset();
}

void Autosave::close() {
  if (writing_.valid()) std::exchange(writing_, {}).wait();
  drop_copy();
  recovering_ = nullptr;
  is_closed_ = true;
}

void Autosave::recover(const LeftWork& work, Editor& editor) {
  editor.attempt([&] {
    if (recovering_) throw Error("other work is being recovered; try again when it is open");
    recovering_ = std::make_unique<CopySlot>(work.copy);
    editor.open_copy(work.copy, work.file, work.name);
  });
}

// The copy that was left becomes this program's own, so there is no moment without one.
void Autosave::follow_recovery(const Editor& editor) {
  if (editor.last_opened_copy() == recovering_->copy()) {
    drop_copy();
    slot_ = std::move(recovering_);
  } else if (!editor.is_opening()) {
    recovering_ = nullptr;
  }
}

}  // namespace scumble

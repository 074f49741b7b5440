#pragma once

#include <future>

#include "core/stopwatch.h"
#include "editor/copy_slot.h"
#include "editor/editor.h"

namespace scumble {

// Keeps a copy of unsaved work in the state folder. It never touches the user's own file.
class Autosave {
 public:
  // An edit waits `delay` seconds for others to follow it, and a little longer during a drag.
  explicit Autosave(double delay = 1) : delay_(delay) {}
  Autosave(const Autosave&) = delete;
  Autosave& operator=(const Autosave&) = delete;

  // Each frame of the window, after its edits. `is_mid_edit` is true during a drag.
  void tick(Editor& editor, bool is_mid_edit);

  // Seconds until tick() has something to do, if it has: the window sleeps no longer than this.
  std::optional<double> due_in() const;

  // The user has quit, and either saved or chose to discard. The destructor keeps the copy, since it also runs when an
  // error unwinds.
  void close();

  // By programs that are dead, newest first.
  static std::vector<LeftWork> left_behind() { return CopySlot::left_behind(); }

  // The work opens on another thread, as unsaved edits to its own file. If that fails, it stays left behind.
  void recover(const LeftWork& work, Editor& editor);

  static void discard(const LeftWork& work) { CopySlot::discard(work.copy); }

 private:
  bool is_copied(const Editor& editor) const;
  void begin_writing(const Editor& editor);
  void finish_writing(Editor& editor);
  void follow_recovery(const Editor& editor);
  void drop_copy();

  double delay_;
  double wait_ = 0;                   // seconds, from `waiting_`
  std::optional<Stopwatch> waiting_;  // since the first edit that the copy lacks
  std::optional<Document> copied_;    // what the copy holds, or is about to, unless that has a take in it
  Handwork handwork_;                 // of the last copy
  bool has_failed_ = false;           // since the last copy that was written
  bool is_closed_ = false;
  std::unique_ptr<CopySlot> recovering_;
  std::unique_ptr<CopySlot> slot_;  // the writer's, while there is one
  std::future<void> writing_;       // last, so that it ends before what it uses
};

}  // namespace scumble

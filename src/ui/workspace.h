#pragma once

#include "editor/editor.h"
#include "ui/exporter.h"
#include "ui/file_dialog.h"

namespace scumble {

// Something that would lose work, held back until the user has said so.
struct Question {
  std::string text;
  std::function<void()> go_ahead;
  std::function<void()> save_first;  // may be empty
};

enum class InspectorPage : uint8_t { kLayers, kLook, kModels, kScene };

// The times of the keys that the pointer is working on.
struct TimelineState {
  std::optional<double> dragged_key;
  double menu_key = 0;
};

// The state that panels and actions share.
struct Workspace {
  explicit Workspace(Document document) : editor(std::move(document)) {}

  Editor editor;
  Exporter exporter{editor};
  FileDialog dialog;
  std::optional<Question> question;
  InspectorPage page = InspectorPage::kLayers;
  TimelineState timeline;
  bool quitting = false;
};

}  // namespace scumble

#pragma once

#include "editor/autosave.h"
#include "editor/picking.h"
#include "ui/exporter.h"
#include "ui/file_dialog.h"
#include "ui/preview.h"
#include "ui/style_shelf.h"
#include "ui/swatches.h"

namespace scumble {

// Something that would lose work, held back until the user has said so.
struct Question {
  std::string text;
  std::function<void()> go_ahead;
  std::function<void()> save_first;  // may be empty
  const char* title = "Unsaved work";
  const char* yes = "Don't save";
  const char* no = "Cancel";
};

enum class InspectorPage : uint8_t { kLayer, kLook, kModel, kScene };

// A place on the screen that takes a picture: for a painting, or else for the parameter of that path.
struct DropSlot {
  Rect place;
  std::string path;
  size_t painting = 0;
};

struct InspectorState {
  InspectorPage page = InspectorPage::kLayer;
  std::string search;
  bool wants_search = false;  // the keyboard goes to its box
};

// The times of the keys that the pointer is working on.
struct TimelineState {
  std::optional<double> dragged_key;
  double menu_key = 0;
};

// A name that is being typed.
struct Naming {
  std::string text;
  size_t layer = 0;     // that gets it, if it is a layer's
  bool is_new = true;   // the keyboard goes to its box
  std::string problem;  // with the last one that was tried
};

// What the window shows beside the picture, and over it.
struct Showing {
  bool panels = true;
  bool gallery = true;
  bool wipe = false;
  bool tools = false;  // then the pointer paints
  bool shortcuts = false;
  bool missing_files = true;
};

// The state that panels and actions share.
struct Workspace {
  Workspace(Document document, const Window& window) : editor(std::move(document)), exporter(editor), shelf(window) {}

  Editor editor;
  Autosave autosave;
  Preview preview;
  Exporter exporter;
  StyleShelf shelf;
  Swatches swatches;

  FileDialog dialog;
  std::optional<Question> question;
  std::vector<LeftWork> left_work = Autosave::left_behind();
  std::optional<Naming> layer_name;
  std::optional<Naming> style_name;

  Showing shows;
  InspectorState inspector;
  TimelineState timeline;
  std::array<float, kToolNames.size()> tool_sizes = kUsualToolSizes;  // each keeps its own
  Tool tool_before_eyedropper = Tool::kSurface;
  std::optional<Pick> picked;
  std::vector<PointerEvent> pointer_events;  // since the last frame
  Style opened_style;                        // the present one, and each of its layers, as it first came
  std::vector<DropSlot> drop_slots;          // those that showed in the last frame
  std::vector<MissingFile> missing;
  bool quitting = false;
};

}  // namespace scumble

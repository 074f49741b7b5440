#pragma once

#include <functional>
#include <future>

#include "editor/history.h"
#include "project/shot.h"

namespace scumble {

struct Message {
  enum class Kind : uint8_t { kNews, kWarning, kError };
  std::string text;
  Kind kind = Kind::kNews;
};

// The open document and all that can be done to it, with no window. An edit that fails changes nothing, and leaves
// its reason in message().
class Editor {
 public:
  explicit Editor(Document document);

  const Project& project() const { return document_.project; }
  const std::filesystem::path& file() const { return document_.file; }

  // The project's file, or else the model's.
  const std::filesystem::path& namesake() const { return file().empty() ? project().subject.file : file(); }

  // Then the first model that is opened gets the default style, unless the example's has been changed.
  bool shows_example = false;

  // What the viewport shows now.
  Shot shot() const;
  View view = View::kPainting;
  size_t selected_layer() const { return std::min(selected_layer_, project().style.layers.size() - 1); }
  void select_layer(size_t index) { selected_layer_ = index; }

  // Says whether it worked.
  bool edit(const std::function<void(Project&)>& change);
  void apply_style(const std::string& name);
  void duplicate_layer();
  void remove_layer();
  void move_layer(int steps_up);

  // All edits since the last call become one step of undo.
  void end_step() { history_.record(document_); }
  const History& history() const { return history_; }
  void undo();
  void redo();

  // A model or project opens on another thread. A style is applied. A picture becomes the layer's brush, the
  // palette or the paper, by what it looks like.
  void open(const std::filesystem::path& path);
  bool is_opening() const { return opening_.valid(); }

  // Says whether it worked.
  bool save(const std::filesystem::path& path);
  bool has_unsaved_edits() const;

  // Moves time on for spin and boil, and takes in a file that has finished opening.
  void tick(double seconds);
  bool is_animated() const;

  // Runs an action, and turns its failure into the message. Says whether it worked.
  bool attempt(const std::function<void()>& action);
  const Message& message() const { return message_; }
  void tell(std::string text, Message::Kind kind = Message::Kind::kNews) { message_ = {std::move(text), kind}; }

 private:
  void use_picture(const std::filesystem::path& path, bool is_brush);
  void finish_opening();
  void report_model();
  bool boils() const;

  Document document_;
  History history_;
  Project saved_;
  size_t selected_layer_ = 0;
  double seconds_ = 0;
  Message message_;
  std::future<Document> opening_;
  std::filesystem::path next_to_open_;
};

}  // namespace scumble

#pragma once

#include <deque>
#include <functional>
#include <future>

#include "editor/history.h"
#include "editor/playhead.h"
#include "editor/take.h"
#include "project/cast.h"
#include "project/shot.h"

namespace scumble {

struct Message {
  enum class Kind : uint8_t { kNews, kWarning, kError };
  std::string text;
  Kind kind = Kind::kNews;
};

// The open document and all that can be done to it, with no window. An edit that fails changes nothing, and leaves
// its reason in message(). editor_files.cpp has what opens and saves, and editor_time.cpp what plays and records.
class Editor {
 public:
  explicit Editor(Document document);

  const Project& project() const { return document_.project; }
  const std::filesystem::path& file() const { return document_.file; }

  // The project's file, or else the first model's.
  std::filesystem::path namesake() const { return file().empty() ? first_file(project()) : file(); }

  // For a file that is about to be saved, without its ending.
  std::string suggested_name() const;

  // Then the first model that is opened gets the default style, unless the example's has been changed.
  bool shows_example = false;

  // What the viewport shows now; and what shot_at() makes that of, for any frame.
  Shot shot() const { return shot_at(start(), playhead.frame()); }
  Shot start() const;

  View view = View::kPainting;
  size_t selected_layer() const { return std::min(selected_layer_, project().style.layers.size() - 1); }
  void select_layer(size_t index) { selected_layer_ = index; }
  size_t selected_subject() const { return std::min(selected_subject_, project().subjects.size() - 1); }
  void select_subject(size_t index) { selected_subject_ = index; }

  // `change` gets the project as it stands at the playhead. If it changes a keyed parameter, that gets a key there.
  // Says whether it worked.
  bool edit(const std::function<void(Project&)>& change);

  // Moves the camera from where it is shown. `change` gets the time of the pose too. If the camera is keyed, or the
  // file's, this only looks round: the view goes back when the playhead is moved, unless key_camera() keeps it.
  void navigate(const std::function<void(Project&, double seconds)>& change);

  bool is_looking_round() const { return look_.has_value(); }
  void stop_looking_round() { look_.reset(); }
  void key_camera();

  void apply_style(const std::string& name);

  // Each new layer goes above the selected one. A name that will not do is refused in message().
  void add_layer(LayerKind kind);
  void duplicate_layer();
  void remove_layer();
  void move_layer(size_t from, size_t to);
  void rename_layer(size_t index, const std::string& name);

  // Gives the object a copy of the selected layer, which then leaves it out.
  void split_layer(const std::string& object);

  void remove_subject();

  // All edits since the last call become one step of undo. So does a whole take.
  void end_step();
  const History& history() const { return history_; }
  void undo();
  void redo();

  // A model or project opens on another thread. A style is applied. A picture becomes the layer's brush, the
  // palette or the paper, by what it looks like.
  void open(const std::filesystem::path& path);

  // Of several models, the first replaces the project's and the others join it. Numbered ones open as a sequence.
  void open_all(const std::vector<std::filesystem::path>& paths);

  // A model, beside those that are there.
  void add_model(const std::filesystem::path& path) { queue_opening({path, true}); }
  bool is_opening() const { return opening_.valid(); }

  // Says whether it worked.
  bool save(const std::filesystem::path& path);
  bool has_unsaved_edits() const;

  Playhead playhead;
  int length() const { return clip_length(project()); }
  void toggle_playing();

  // A take plays the clip from its start, and replaces the keys of the camera and of whatever else is changed.
  void start_take();
  void stop_take();
  const Take* take() const { return take_ ? &*take_ : nullptr; }

  // Moves time on, and takes in a file that has finished opening.
  void tick(double seconds);
  bool is_animated() const;

  // Runs an action, and turns its failure into the message. Says whether it worked.
  bool attempt(const std::function<void()>& action);
  const Message& message() const { return message_; }
  void tell(std::string text, Message::Kind kind = Message::Kind::kNews) { message_ = {std::move(text), kind}; }

 private:
  struct Opening {
    std::filesystem::path path;
    bool is_added = false;
  };

  void use_picture(const std::filesystem::path& path, bool is_brush);
  void queue_opening(const Opening& opening);
  void begin_opening();
  void finish_opening();
  void take_in(const Document& opened, bool is_added);
  void report_model();
  void note_take(double seconds);
  void carry_into_keys(const Project& before, Project& draft);

  Document document_;
  History history_;
  Project saved_;
  size_t selected_layer_ = 0;
  size_t selected_subject_ = 0;
  Message message_;
  std::optional<Take> take_;
  std::optional<Camera> look_;
  int look_frame_ = 0;
  std::deque<Opening> to_open_;  // the first is under way
  std::future<Document> opening_;
};

}  // namespace scumble

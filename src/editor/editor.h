#pragma once

#include <functional>

#include "editor/gesture.h"
#include "editor/hand_queries.h"
#include "editor/history.h"
#include "editor/playhead.h"
#include "editor/take.h"
#include "editor/task_queue.h"
#include "io/faults.h"
#include "io/project_needs.h"
#include "project/cast.h"
#include "project/shot.h"

namespace scumble {

struct Asset;

struct Message {
  enum class Kind : uint8_t { kNews, kWarning, kError };
  std::string text;
  Kind kind = Kind::kNews;
};

// What the command line opens the viewer with.
struct FirstOpening {
  Shot shot;
  std::filesystem::path file;  // empty unless it is a project of the user's
  bool is_example = false;
  Faults faults;
};

// The open document and all that can be done to it, with no window. An edit that fails changes nothing, and leaves
// its reason in message(). Each editor_*.cpp has one side of it: files, pictures and styles, layers, hand
// strokes, reliefs, and time.
class Editor {
 public:
  explicit Editor(Document document);

  const Project& project() const { return document_.project; }
  const std::filesystem::path& file() const { return document_.file; }

  // The project's file, or else the first model's, or a relief's painting.
  std::filesystem::path namesake() const;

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

  // Takes what read_style() does. Only a style that names picture files is a task; any other is applied at once.
  void apply_style(const std::string& name);

  // As it is at the playhead, among the user's styles, where it replaces one of that name. Says whether it worked.
  bool save_style(const std::string& name);

  // Each new layer goes above the selected one. A name that will not do is refused in message().
  void add_layer(LayerKind kind);
  void duplicate_layer();
  void remove_layer();
  void move_layer(size_t from, size_t to);
  void rename_layer(size_t index, const std::string& name);

  // Gives the object a copy of the selected layer, which then leaves it out.
  void split_layer(const std::string& object);

  void remove_subject();
  void add_light();

  // An edit of a relief's pictures or of the paintings. If the output has the relief's size, it keeps to it.
  void edit_pictures(const std::function<void(Project&)>& change);
  void remove_painting(size_t slot);

  ToolSettings tools;

  // A stroke of the tool, which is one step of undo. `pixel` is the size of one on the screen, in picture heights. The
  // other end of a pen erases. Whatever else changes the project must end the stroke first.
  void begin_stroke(float pixel, bool is_eraser_end = false);
  void extend_stroke(std::span<const PenSample> samples);
  void end_stroke();
  void cancel_stroke();
  const Gesture* gesture() const { return gesture_ ? &*gesture_ : nullptr; }
  const Handwork& wet_paint() const { return wet_; }

  std::optional<Color> color_at(glm::vec2 point);
  std::vector<Trace> traces_of_tool(const Shot& shown) { return traces_of(shown, tools.touch.tool, surfaces_); }

  // All that the tool has left, in the selected layer if they belong to one.
  void clear_tool_strokes();

  // All edits since the last call become one step of undo. So does a whole take.
  void end_step();
  const History& history() const { return history_; }
  void undo();
  void redo();

  // Opens a model or a project, or applies a style. A picture becomes the layer's brush, the palette or the paper, by
  // what it looks like; on a relief, it goes into a slot. A file of the same name as a missing one is relinked.
  void open(const std::filesystem::path& path);

  // A new project on a built-in shape.
  void open_proxy(std::string_view name);

  // A project, as an untitled document.
  void open_example(const std::filesystem::path& path);

  // At once, or when `load` has given it. There is no undoing it.
  void begin_with(const FirstOpening& opening);
  void begin_with(std::string title, const std::function<FirstOpening()>& load);

  // Autosave's copy of a project, as unsaved edits to `file`, which may be empty. There is no undoing it.
  void open_copy(const std::filesystem::path& copy, const std::filesystem::path& file, const std::string& name);
  const std::filesystem::path& last_opened_copy() const { return last_opened_copy_; }

  // Of several models, the first replaces the project's and the others join it. Numbered ones open as a sequence.
  void open_all(const std::vector<std::filesystem::path>& paths);

  // In place of the selected model. Its hand strokes, its keys and all else stay.
  void replace_model(const std::filesystem::path& path);

  // A model, beside those that are there.
  void add_model(const std::filesystem::path& path);

  void choose_picture(const std::string& parameter_path, const std::filesystem::path& file);

  // A new project on a relief. Each file goes into the slot that it looks made for, as add_to_relief() puts it.
  void open_relief(const std::vector<std::filesystem::path>& files = {});
  void add_to_relief(const std::filesystem::path& file);
  void choose_painting(size_t slot, const std::filesystem::path& file);

  // One step of undo. Other missing files are looked for beside the one that was found.
  void relink(const MissingFile& missing, const std::filesystem::path& found);

  // Saves a copy of the project with all its files. A project that is there already is refused, unless `replaces`.
  void collect(const std::filesystem::path& project_file, bool replaces = false);

  // All from open() to here are tasks: they run in turn on another thread, and tick() takes in what they give.
  bool is_opening() const { return !tasks_.is_empty(); }
  std::optional<Task> task() const { return tasks_.first(); }
  bool has_task(TaskKind kind) const { return tasks_.has(kind); }
  void cancel_task();  // and those that wait behind it

  // While this is set, a task that has finished waits, and so the project stays the one that a dialog is about.
  bool holds_tasks = false;

  // Describes the selected model in message(), or else all that is wrong.
  void report_opening(const Faults& faults);

  // Puts what a file holds now in the place of what it held, in every step of undo too. That is no edit.
  void refresh(const Asset& fresh);

  // Says whether it worked.
  bool save(const std::filesystem::path& path);
  bool has_unsaved_edits() const;

  // Whether a new model, which keeps the style and the output, would take the place of anything that is not saved.
  bool has_unsaved_scene() const;

  Playhead playhead;
  int length() const { return clip_length(project()); }
  void toggle_playing();
  void loop_keys();  // there and back

  // A take plays the clip from its start, and replaces the keys of the camera and of whatever else is changed.
  void start_take();
  void stop_take();
  const Take* take() const { return take_ ? &*take_ : nullptr; }

  // Moves time on, and takes in a task that has finished.
  void tick(double seconds);
  bool is_animated() const;

  // Runs an action, and turns its failure into the message. Says whether it worked.
  bool attempt(const std::function<void()>& action);
  const Message& message() const { return message_; }
  void tell(std::string text, Message::Kind kind = Message::Kind::kNews) { message_ = {std::move(text), kind}; }

 private:
  enum class OpenAs : uint8_t { kItself, kAdded, kExample };

  bool relink_by_name(const std::filesystem::path& path);
  void queue(std::string title, TaskKind kind, TaskQueue::Work work);
  void queue_opening(const std::filesystem::path& path, OpenAs how);
  void queue_picture(const std::filesystem::path& path, bool is_brush);
  void queue_style(const std::string& name);
  void take_in_project(Document opened);
  void take_in_model(const Subject& subject, bool is_added);
  void use_picture(const ImageRef& picture, ImageRole role);
  void use_style(const Style& chosen, const std::string& name, Faults faults);
  void tell_of_slot(const Project& project, const std::string& news);
  void rewind();
  void go_through_history(void (History::*step)(Document&), const char* news);
  void select_layer_named(const std::string& name);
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
  SurfaceCache surfaces_;
  std::optional<Gesture> gesture_;
  Project before_gesture_;
  Handwork wet_;
  TaskQueue tasks_;
  int openings_ = 0;
  std::filesystem::path last_opened_copy_;
};

}  // namespace scumble

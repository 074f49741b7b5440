#include "ui/style_shelf.h"

#include <algorithm>

#include "core/error.h"
#include "io/project_file.h"
#include "io/project_images.h"
#include "platform/process.h"
#include "project/relief.h"
#include "ui/pace.h"

namespace scumble {

void StyleShelf::list_styles() {
  std::vector<Entry> earlier = std::exchange(entries_, {});
  for (const std::string& name : built_in_styles()) entries_.push_back({name});
  // The default comes first, and `classic`, which is the plainest, last.
  std::ranges::stable_sort(
      entries_, {}, [](const Entry& entry) { return std::pair(entry.name != kDefaultStyle, entry.name == "classic"); });
  for (const std::string& name : user_styles()) entries_.push_back({name, true});
  for (Entry& entry : entries_) {
    try {
      entry.style = read_style(entry.name);
    } catch (const Error& error) {
      entry.problem = error.what();
      entry.is_due = false;
    }
    const auto known = std::ranges::find(earlier, entry.name, &Entry::name);
    if (known != earlier.end() && known->style == entry.style) {
      entry = std::move(*known);
    } else if (entry.name == in_hand_) {
      in_hand_.clear();
    }
  }
}

const StyleShelf::Entry* StyleShelf::origin_of(const Style& style) const {
  const auto found = std::ranges::find_if(
      entries_, [&](const Entry& entry) { return entry.style && entry.style->description == style.description; });
  return found == entries_.end() || style.description.empty() ? nullptr : &*found;
}

bool StyleShelf::is_finished() const { return std::ranges::none_of(entries_, &Entry::is_due); }

void StyleShelf::choose_sitter(const Project& project) {
  const bool has_turned = project.camera != sitter_.camera || project.light != sitter_.light;
  const bool follows = is_looked_at && has_turned && !is_spinning(project);
  std::vector<Subject> subjects = project.subjects;
  for (Subject& subject : subjects) subject.proxy = Proxy::kShown;  // or there would be nothing to show a style on
  const auto pictures_of = [](const Project& each) { return std::tie(each.paintings, each.relight, each.relief); };
  if (subjects == sitter_.subjects && project.camera.up == sitter_.camera.up &&
      pictures_of(project) == pictures_of(sitter_) && !follows)
    return;
  const bool is_another = !std::ranges::equal(project.subjects, sitter_.subjects, {}, &Subject::file, &Subject::file) ||
                          relief_namesake(project) != relief_namesake(sitter_);
  sitter_ = {.subjects = subjects,
             .camera = project.camera,
             .light = project.light,
             .focus = project.focus,
             .output = {.width = kPictureSize.x, .height = kPictureSize.y},
             .more_lights = project.more_lights,
             .paintings = project.paintings,
             .relight = project.relight,
             .relief = project.relief};
  in_hand_.clear();
  ask_for_frame(0);
  for (Entry& entry : entries_) {
    entry.is_due = entry.style.has_value();
    if (is_another) entry.picture = {};
  }
}

void StyleShelf::take_in() {
  const auto found = std::ranges::find(entries_, in_hand_, &Entry::name);
  if (found == entries_.end()) {
    painting_ = {};
    return;
  }
  Entry& entry = *found;
  entry.is_due = false;
  ask_for_frame(0);
  try {
    entry.picture = gl::Texture("style", painting_.get());
    entry.picture.set_wrap(GL_CLAMP_TO_EDGE, GL_CLAMP_TO_EDGE);
  } catch (const std::exception& failure) {
    entry.problem = describe(failure);
  }
}

// A renderer holds its own copy of the models.
void StyleShelf::rest() {
  if (thread_ && !std::exchange(is_resting_, true)) thread_->run([this] { renderer_.reset(); });
}

void StyleShelf::update(const Project& project, bool has_time) {
  choose_sitter(project);
  if (has_result(painting_)) take_in();
  if (painting_.valid()) return;
  const auto next = std::ranges::find_if(entries_, &Entry::is_due);
  if (next == entries_.end() || sitter_.subjects.empty()) {
    rest();
    return;
  }
  if (!has_time) return;
  Project sitter = sitter_;
  sitter.style = next->style.value_or(Style{});
  // Pen lines of their true size would be a mere grey in so small a picture.
  if (std::ranges::any_of(sitter.style.layers, is_hatching)) sitter.style.overall.stroke_size *= 2;
  in_hand_ = next->name;
  is_resting_ = false;
  GlThread& thread = thread_ ? *thread_ : thread_.emplace();
  painting_ = thread.run([this, sitter, size = glm::ivec2(window_.scale() * glm::vec2(kPictureSize))]() mutable {
    give_way();
    load_images(sitter);
    Renderer& renderer = renderer_ ? *renderer_ : renderer_.emplace();
    return renderer.render(shot_at({sitter}, 0), size).read();
  });
}

}  // namespace scumble

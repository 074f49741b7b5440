#include "editor/reloader.h"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>

#include "core/error.h"
#include "editor/editor.h"
#include "editor/rereading.h"

namespace scumble {
namespace fs = std::filesystem;
namespace {

using Clock = std::chrono::system_clock;

std::shared_ptr<const void> content_of(const Asset& asset) {
  if (asset.model) return asset.model;
  if (asset.picture.brush) return asset.picture.brush;
  return asset.picture.image;
}

// The stamps that an asset was read with. They are kept for as long as undo may bring it back.
struct Record {
  Asset source;
  bool is_missing;
  std::weak_ptr<const void> content;
  Stamps stamps;

  bool is_of(const Asset& asset) const {
    return source.has_source_of(asset) && is_missing == asset.is_missing() &&
           (is_missing || content.lock() == content_of(asset));
  }
};

void tell_of(const Rereading& result, Editor& editor) {
  if (!result.fault.empty()) {
    const bool keeps = !result.earlier.is_missing();
    editor.tell(result.fault + (keeps ? "; the earlier version is still shown" : ""), Message::Kind::kWarning);
  } else if (result.fresh) {
    const std::string news = "Reloaded " + result.fresh->path.filename().string();
    const Model* model = result.fresh->model.get();
    if (model == nullptr || model->warnings.empty()) {
      editor.tell(news);
    } else {
      editor.tell(fmt::format("{}: {}", news, fmt::join(model->warnings, "; ")), Message::Kind::kWarning);
    }
  }
}

}  // namespace

class Reloader::State {
 public:
  explicit State(std::function<void()> wake)
      : wake_(std::move(wake)), watcher_([this] {
          is_stirred_ = true;
          wake_();
        }) {}

  void tick(Editor& editor) {
    try {
      follow(editor.project());
      opening_since_ = editor.is_opening() ? std::min(opening_since_, Clock::now()) : Clock::time_point::max();
      if (editor.take() != nullptr) return;  // it would record the new picture as a key
      finish_reading(editor);
      if (!reading_ && is_stirred_.exchange(false)) start_reading();
    } catch (const std::exception& failure) {
      if (std::exchange(last_failure_, describe(failure)) != describe(failure))
        editor.tell(last_failure_, Message::Kind::kWarning);
    }
  }

 private:
  Record& record_of(const Asset& asset) {
    const auto found = std::ranges::find_if(records_, [&](const Record& record) { return record.is_of(asset); });
    if (found != records_.end()) return *found;
    records_.push_back({{asset.path, asset.role, asset.relinked},
                        asset.is_missing(),
                        content_of(asset),
                        stamps_of(asset, opening_since_)});
    return records_.back();
  }

  void follow(const Project& project) {
    if (project.subjects == followed_.subjects && project.style == followed_.style && project.keys == followed_.keys &&
        project.relief == followed_.relief && project.paintings == followed_.paintings)
      return;
    followed_ = project;
    const std::vector<Asset> earlier = std::exchange(assets_, assets_of(project));
    const auto is_same = [](const Asset& a, const Asset& b) {
      return a.has_source_of(b) && content_of(a) == content_of(b);
    };
    if (std::ranges::equal(earlier, assets_, is_same)) return;
    std::erase_if(records_, [](const Record& record) { return !record.is_missing && record.content.expired(); });
    is_stirred_ = true;  // undo may have brought back what has changed meanwhile
    watch();
  }

  void watch() {
    std::set<fs::path> folders;
    std::error_code ignored;
    for (const Asset& asset : assets_) {
      for (const auto& [file, stamp] : record_of(asset).stamps) folders.insert(file.parent_path());
      if (fs::is_directory(asset.path, ignored)) folders.insert(asset.path);
    }
    if (watcher_.watch(folders)) is_stirred_ = true;
  }

  bool is_being_written(const Stamps& stamps) const {
    return std::ranges::any_of(stamps, [&](const auto& entry) { return watcher_.is_being_written(entry.first); });
  }

  void start_reading() {
    std::vector<std::pair<Asset, Stamps>> wanted;
    for (const Asset& asset : assets_) {
      if (const Stamps& stamps = record_of(asset).stamps; !is_being_written(stamps)) wanted.emplace_back(asset, stamps);
    }
    if (wanted.empty()) return;
    const auto read_changed = [wanted] {
      std::vector<Rereading> results;
      for (const auto& [asset, stamps] : wanted) {
        if (std::optional<Rereading> result = reread(asset, stamps)) results.push_back(std::move(*result));
      }
      return results;
    };
    reading_.emplace(read_changed, wake_);
  }

  void finish_reading(Editor& editor) {
    if (!reading_ || !reading_->is_ready()) return;
    Background<std::vector<Rereading>> finished = std::move(*reading_);
    reading_.reset();
    for (const Rereading& result : finished.take()) {
      if (is_being_written(result.stamps) || restamped(result.stamps) != result.stamps) {
        // It was read half written. Stamps that match nothing have it read again.
        for (const auto& [file, stamp] : result.stamps) record_of(result.earlier).stamps[file].size = -1;
        is_stirred_ = true;
        continue;
      }
      record_of(result.fresh.value_or(result.earlier)).stamps = result.stamps;
      if (result.fresh) editor.refresh(*result.fresh);
      tell_of(result, editor);
    }
    follow(editor.project());
    watch();
  }

  std::function<void()> wake_;
  std::atomic<bool> is_stirred_ = false;
  Project followed_;
  std::vector<Asset> assets_;  // of that
  std::vector<Record> records_;
  Clock::time_point opening_since_ = Clock::time_point::max();  // a file may be saved while the editor reads it
  std::string last_failure_;
  std::optional<Background<std::vector<Rereading>>> reading_;
  FolderWatcher watcher_;
};

Reloader::Reloader(std::function<void()> wake) : state_(std::make_unique<State>(std::move(wake))) {}
Reloader::~Reloader() = default;
void Reloader::tick(Editor& editor) { state_->tick(editor); }

}  // namespace scumble

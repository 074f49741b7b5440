// The editor's work on the files that a project needs.
#include <fmt/format.h>

#include "core/error.h"
#include "editor/editor.h"
#include "io/collecting.h"
#include "io/files.h"
#include "io/open_file.h"
#include "io/relinking.h"

namespace scumble {
namespace fs = std::filesystem;
namespace {

std::string relinking_news(const fs::path& found, size_t missing_before, size_t missing_now) {
  std::string news = "Relinked " + found.filename().string();
  if (missing_before > missing_now + 1) news += fmt::format(", and found {} more", missing_before - missing_now - 1);
  if (missing_now > 0) news += fmt::format("; {} still missing", missing_now);
  return news;
}

}  // namespace

void Editor::relink(const MissingFile& missing, const fs::path& found) {
  queue("Relinking " + found.filename().string(), TaskKind::kEdits, [=](const Project& project) -> TaskQueue::Finish {
    const std::vector<Relinking> relinkings = relink_files(project, missing, found);
    return [=](Editor& editor) {
      editor.stop_take();
      const size_t before = missing_files(editor.project()).size();
      for (const auto& [earlier, later] : relinkings) {
        replace_asset(editor.document_.project, earlier, later);
        if (earlier.role == ImageRole::kBrush && earlier.path == editor.tools.brush.source)
          editor.tools.brush = later.picture;
      }
      const size_t left = missing_files(editor.project()).size();
      editor.tell(relinkings.empty() ? missing.path.filename().string() + " is no longer missing"
                                     : relinking_news(found, before, left),
                  left > 0 ? Message::Kind::kWarning : Message::Kind::kNews);
    };
  });
}

void Editor::collect(const fs::path& project_file, bool replaces) {
  stop_take();
  queue("Collecting " + project_file.filename().string(), TaskKind::kWrites,
        [=](const Project& project) -> TaskQueue::Finish {
          if (!replaces && is_there(project_file)) throw Error("{} exists; choose another name", project_file.string());
          const Faults missing = collect_project(project, project_file);
          return [=](Editor& editor) {
            const std::string news = "Collected the project as " + project_file.string();
            if (missing.empty()) {
              editor.tell(news);
            } else {
              editor.tell(fmt::format("{}, but without these: {}", news, fmt::join(missing, "; ")),
                          Message::Kind::kWarning);
            }
          };
        });
}

void Editor::replace_model(const fs::path& path) {
  const std::string name = project().subjects[selected_subject()].name;
  queue("Opening " + path.filename().string(), TaskKind::kEdits, [=](const Project& project) -> TaskQueue::Finish {
    const Subject fresh = load_subject(path, project);
    return [=](Editor& editor) {
      editor.stop_take();
      revise_subject(editor.document_.project, name, fresh);
      editor.report_opening({});
    };
  });
}

void Editor::refresh(const Asset& fresh) {
  end_stroke();
  if (fresh.role == ImageRole::kBrush && fresh.path == tools.brush.source) tools.brush = fresh.picture;
  const auto change = [&](Project& project) { replace_asset(project, fresh, fresh); };
  change(document_.project);
  change(saved_);
  history_.rewrite(change);
}

}  // namespace scumble

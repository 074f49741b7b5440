#include "core/background.h"

#include <algorithm>
#include <mutex>
#include <vector>

#include "core/progress.h"

namespace scumble {
namespace {

// Its end waits for the threads that are left.
class Threads {
 public:
  void start(std::function<void()> work) {
    const std::scoped_lock lock(guard_);
    forget_finished();
    running_.push_back(std::async(std::launch::async, std::move(work)));
  }

  bool is_empty() {
    const std::scoped_lock lock(guard_);
    forget_finished();
    return running_.empty();
  }

 private:
  void forget_finished() {
    std::erase_if(running_, [](const std::future<void>& thread) { return has_result(thread); });
  }

  std::mutex guard_;
  std::vector<std::future<void>> running_;
};

Threads& threads() {
  static Threads all;
  return all;
}

}  // namespace

struct LooseThread::State {
  Progress progress;
  std::mutex guard;  // of the call to when_done
};

LooseThread::LooseThread(std::function<void()> work, std::function<void()> when_done) {
  const auto shared = std::make_shared<State>();
  state_ = {shared.get(), [shared](State* /*state*/) {
              const std::scoped_lock lock(shared->guard);
              shared->progress.should_stop = true;
            }};
  threads().start([shared, work = std::move(work), when_done = std::move(when_done)]() mutable {
    report_to(&shared->progress);
    work();
    report_to(nullptr);
    work = nullptr;  // with a result that nobody wants, which may be large
    const std::scoped_lock lock(shared->guard);
    if (when_done && !shared->progress.should_stop) when_done();
  });
}

std::optional<float> LooseThread::share() const {
  const float share = state_->progress.share;
  return share < 0 ? std::nullopt : std::optional(share);
}

bool LooseThread::is_any_running() { return !threads().is_empty(); }

}  // namespace scumble

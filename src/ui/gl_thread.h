#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <future>
#include <thread>

#include "core/background.h"
#include "platform/headless_context.h"

namespace scumble {

// Runs jobs in order, on a thread with an OpenGL context of its own, so that the window never waits for a slow picture
// or for a shader to be built. Nothing of OpenGL is shared: what a job makes, a job must destroy.
class GlThread {
 public:
  GlThread();

  // The window is woken when the job is done. Jobs that are left at the end are run first.
  template <class Job>
  auto run(Job job) {
    const auto task =
        std::make_shared<std::packaged_task<std::invoke_result_t<Job>()>>([this, job = std::move(job)]() mutable {
          enter();
          return job();
        });
    auto result = task->get_future();
    push([task] { (*task)(); });
    return result;
  }

 private:
  void enter() const;
  void push(std::function<void()> job);
  void work(const std::stop_token& stop);

  SideContext context_;
  std::mutex mutex_;
  std::condition_variable_any changed_;
  std::deque<std::function<void()>> jobs_;
  std::jthread thread_;  // last, so that it stops before the rest is destroyed
};

}  // namespace scumble

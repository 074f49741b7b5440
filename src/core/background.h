#pragma once

#include <functional>
#include <future>
#include <memory>
#include <optional>

namespace scumble {

// It waits for that many seconds at most.
template <class Result>
bool has_result(const std::future<Result>& result, double patience = 0) {
  return result.valid() && result.wait_for(std::chrono::duration<double>(patience)) == std::future_status::ready;
}

// A thread that nobody waits for. When this ends, the work is asked to stop (core/progress.h), and is left to it.
class LooseThread {
 public:
  // `when_done` is called from that thread, but never after this has ended. It may be empty.
  LooseThread(std::function<void()> work, std::function<void()> when_done);

  std::optional<float> share() const;

  // A program that ends in the usual way waits for them.
  static bool is_any_running();

 private:
  struct State;
  std::shared_ptr<State> state_;
};

// Work on another thread, with its result. To cancel it, destroy it; that does not wait.
template <class Result>
class Background {
 public:
  explicit Background(std::function<Result()> work, std::function<void()> when_done = {})
      : Background(std::make_shared<std::packaged_task<Result()>>(std::move(work)), std::move(when_done)) {}

  std::optional<float> share() const { return thread_.share(); }
  bool is_ready(double patience = 0) const { return has_result(result_, patience); }

  // Once. Throws what the work threw.
  Result take() { return result_.get(); }

 private:
  Background(const std::shared_ptr<std::packaged_task<Result()>>& task, std::function<void()> when_done)
      : result_(task->get_future()), thread_([task] { (*task)(); }, std::move(when_done)) {}

  std::future<Result> result_;
  LooseThread thread_;
};

}  // namespace scumble

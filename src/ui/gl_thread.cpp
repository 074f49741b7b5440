#include "ui/gl_thread.h"

#include "gl/driver.h"
#include "platform/window.h"

namespace scumble {

GlThread::GlThread() : thread_([this](const std::stop_token& stop) { work(stop); }) {}

// In each job, so that a failure is that job's.
void GlThread::enter() const {
  context_.enter();
  gl::log_errors();
}

void GlThread::push(std::function<void()> job) {
  const std::scoped_lock lock(mutex_);
  jobs_.push_back(std::move(job));
  changed_.notify_one();
}

void GlThread::work(const std::stop_token& stop) {
  for (std::unique_lock lock(mutex_); changed_.wait(lock, stop, [&] { return !jobs_.empty(); }); lock.lock()) {
    const std::function<void()> job = std::move(jobs_.front());
    jobs_.pop_front();
    lock.unlock();
    job();
    Window::wake();
  }
  SideContext::leave();
}

}  // namespace scumble

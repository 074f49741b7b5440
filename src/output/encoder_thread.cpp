#include "output/encoder_thread.h"

namespace scumble {

EncoderThread::EncoderThread(std::unique_ptr<FrameWriter> writer, int frame_count)
    : thread_([this, frame_count, owned = std::move(writer)](const std::stop_token& stop) mutable {
        std::exception_ptr failure;
        try {
          run(stop, std::move(owned), frame_count);
        } catch (...) {
          failure = std::current_exception();
        }
        const std::scoped_lock lock(mutex_);
        failure_ = failure;
        done_ = true;
        changed_.notify_all();
      }) {}

void EncoderThread::run(const std::stop_token& stop, std::unique_ptr<FrameWriter> writer, int frame_count) {
  std::unique_lock lock(mutex_);
  while (written_ < frame_count) {
    changed_.wait(lock, stop, [&] { return !queue_.empty(); });
    if (stop.stop_requested()) return;
    const auto [picture, frame] = std::move(queue_.front());
    queue_.pop_front();
    changed_.notify_all();
    lock.unlock();
    writer->write(picture, frame);
    lock.lock();
    ++written_;
  }
  lock.unlock();
  if (!stop.stop_requested()) writer->finish();
}

void EncoderThread::push(Image picture, int frame) {
  constexpr size_t kLongestQueue = 3;
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] { return queue_.size() < kLongestQueue || done_; });
  if (failure_) std::rethrow_exception(failure_);
  queue_.emplace_back(std::move(picture), frame);
  changed_.notify_all();
}

bool EncoderThread::wait_until_done(std::chrono::milliseconds patience) {
  std::unique_lock lock(mutex_);
  changed_.wait_for(lock, patience, [&] { return done_; });
  if (failure_) std::rethrow_exception(failure_);
  return done_;
}

int EncoderThread::frames_written() const {
  const std::scoped_lock lock(mutex_);
  return written_;
}

}  // namespace scumble

#pragma once

#include <condition_variable>
#include <deque>
#include <exception>
#include <mutex>
#include <thread>

#include "io/frame_writer.h"

namespace scumble {

// Runs a FrameWriter on its own thread, so that painting and encoding overlap. Destroying it early cancels the job.
// Whatever the writer throws comes out of the next call.
class EncoderThread {
 public:
  EncoderThread(std::unique_ptr<FrameWriter> writer, int frame_count);

  // Waits while the queue is full, which keeps memory flat however long the clip is.
  void push(Image picture, int frame);

  // Says whether the last frame has been written and the file closed. Gives up after `patience`.
  bool wait_until_done(std::chrono::milliseconds patience);

  int frames_written() const;

 private:
  void run(const std::stop_token& stop, std::unique_ptr<FrameWriter> writer, int frame_count);

  mutable std::mutex mutex_;
  std::condition_variable_any changed_;
  std::deque<std::pair<Image, int>> queue_;
  int written_ = 0;
  bool done_ = false;
  std::exception_ptr failure_;
  std::jthread thread_;  // last, so that it stops before the rest is destroyed
};

}  // namespace scumble

#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

#include "io/frame_writer.h"

namespace scumble {

// Runs FrameWriters on a thread of their own, so that making pictures and encoding them overlap. A writer's failure
// comes out of the next call, as an Error that says what was kept. Destroying it early cancels the job.
class EncoderThread {
 public:
  explicit EncoderThread(std::vector<std::unique_ptr<FrameWriter>> writers);

  // Says, after a moment at most, whether to make another picture. Heeding it keeps memory flat.
  bool wait_for_room();
  void push(size_t writer, Picture picture, int frame);

  // Call it after the last picture. Says, after a moment at most, whether the files are complete.
  bool finish();

  // Writes the pictures in hand and closes the files. Gives a clause that names the partial videos, if there are any.
  std::string stop();

  // As stop(), but gives "cancelled", and all that was kept.
  std::string cancel();

  size_t pictures_written() const;

 private:
  struct Item {
    size_t writer;
    Picture picture;
    int frame;
  };

  void run(const std::stop_token& stop);
  std::string what_was_kept() const;
  void pass_on_failure() const;

  std::vector<std::unique_ptr<FrameWriter>> writers_;  // the thread's, until done_
  mutable std::mutex mutex_;
  std::condition_variable_any changed_;
  std::deque<Item> queue_;  // the first stays until it is written
  size_t queued_bytes_ = 0;
  size_t written_ = 0;
  bool closed_ = false;
  bool done_ = false;
  std::string failure_;
  std::jthread thread_;  // last, so that it stops before the rest is destroyed
};

}  // namespace scumble

#include "output/encoder_thread.h"

#include "core/error.h"

namespace scumble {
namespace {

constexpr std::chrono::milliseconds kMoment(20);

size_t bytes_of(const Picture& picture) {
  return std::visit([](const auto& raster) { return raster.pixels.size() * sizeof(raster.pixels[0]); }, picture);
}

}  // namespace

EncoderThread::EncoderThread(std::vector<std::unique_ptr<FrameWriter>> writers)
    : writers_(std::move(writers)), thread_([this](const std::stop_token& stop) {
        std::string failure;
        try {
          run(stop);
        } catch (const std::exception& thrown) {
          failure = describe(thrown);
        }
        const std::scoped_lock lock(mutex_);
        failure_ = failure;
        done_ = true;
        changed_.notify_all();
      }) {}

void EncoderThread::run(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  while (true) {
    changed_.wait(lock, stop, [&] { return !queue_.empty() || closed_; });
    if (queue_.empty()) break;
    Item item = std::move(queue_.front());
    const size_t bytes = bytes_of(item.picture);
    lock.unlock();
    writers_[item.writer]->write(std::move(item.picture), item.frame);
    lock.lock();
    queue_.pop_front();
    queued_bytes_ -= bytes;
    ++written_;
    changed_.notify_all();
  }
  lock.unlock();
  for (const auto& writer : writers_) writer->finish(stop);
}

bool EncoderThread::wait_for_room() {
  constexpr size_t kLongestQueue = 3;
  constexpr size_t kMostBytes = size_t{512} << 20;  // so that there is only ever one poster
  std::unique_lock lock(mutex_);
  const bool room = changed_.wait_for(
      lock, kMoment, [&] { return done_ || (queue_.size() < kLongestQueue && queued_bytes_ < kMostBytes); });
  pass_on_failure();
  return room;
}

void EncoderThread::push(size_t writer, Picture picture, int frame) {
  const std::scoped_lock lock(mutex_);
  queued_bytes_ += bytes_of(picture);
  queue_.push_back({writer, std::move(picture), frame});
  changed_.notify_all();
}

bool EncoderThread::finish() {
  std::unique_lock lock(mutex_);
  closed_ = true;
  changed_.notify_all();
  changed_.wait_for(lock, kMoment, [&] { return done_; });
  pass_on_failure();
  return done_;
}

std::string EncoderThread::stop() {
  thread_.request_stop();
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] { return done_; });
  pass_on_failure();
  return what_was_kept();
}

std::string EncoderThread::cancel() {
  if (const std::string kept = stop(); !kept.empty()) return "cancelled" + kept;
  if (written_ == 0) return "cancelled; nothing was written";
  if (closed_) return "cancelled, but all was written already";
  return written_ == 1 ? "cancelled; one finished picture is kept"
                       : fmt::format("cancelled; {} finished pictures are kept", written_);
}

size_t EncoderThread::pictures_written() const {
  const std::scoped_lock lock(mutex_);
  return written_;
}

std::string EncoderThread::what_was_kept() const {
  std::vector<std::filesystem::path> files;
  for (const auto& writer : writers_) {
    if (auto file = writer->partial_file(); !file.empty()) files.push_back(std::move(file));
  }
  if (files.empty()) return "";
  return fmt::format("; the frames so far are in {}{}", files[0].string(),
                     files.size() > 1 ? fmt::format(" and {} more beside it", files.size() - 1) : "");
}

void EncoderThread::pass_on_failure() const {
  if (!failure_.empty()) throw Error("{}{}", failure_, what_was_kept());
}

}  // namespace scumble

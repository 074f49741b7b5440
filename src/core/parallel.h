#pragma once

#include <algorithm>
#include <atomic>
#include <exception>
#include <future>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

namespace scumble {

inline thread_local bool shares_the_cores = false;

// Calls work(i) for each i below `count`, on all cores unless an outer call has them already. `least_share` is how many
// calls pay for starting a thread. Of several failures, it throws the one that a plain loop would have.
template <class Work>
void for_each_in_parallel(size_t count, size_t least_share, const Work& work) {
  const size_t threads =
      shares_the_cores ? 1 : std::min<size_t>(std::thread::hardware_concurrency(), count / least_share);
  std::atomic<size_t> next = 0;
  std::mutex guard;
  std::exception_ptr failure;
  size_t failed_at = count;
  const auto take_turns = [&] {
    const bool before = std::exchange(shares_the_cores, shares_the_cores || threads > 1);
    for (size_t i = next++; i < count; i = next++) {
      try {
        work(i);
      } catch (...) {
        next = count;
        const std::scoped_lock lock(guard);
        if (i < failed_at) failure = std::current_exception();
        failed_at = std::min(failed_at, i);
      }
    }
    shares_the_cores = before;
  };
  std::vector<std::future<void>> helpers;
  for (size_t i = 1; i < threads; ++i) helpers.push_back(std::async(std::launch::async, take_turns));
  take_turns();
  for (std::future<void>& helper : helpers) helper.get();
  if (failure) std::rethrow_exception(failure);
}

}  // namespace scumble

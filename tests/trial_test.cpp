#include "platform/trial.h"

#include <gtest/gtest.h>

#include <cstdlib>
#include <stdexcept>
#include <string>

namespace scumble {
namespace {

constexpr TrialLimits kLimits{size_t{64} << 20U, 1};

TEST(Trial, WhatPassesLeavesNoTrace) {
  std::string text;
  EXPECT_TRUE(survives_trial([&] { text.resize(kLimits.bytes / 2); }, kLimits));
  EXPECT_TRUE(text.empty());
}

TEST(Trial, ACrashFailsInSilence) {
  const auto crash = [] {
    std::fputs("last words", stderr);
    std::abort();
  };
  testing::internal::CaptureStderr();
  EXPECT_FALSE(survives_trial(crash, kLimits));
  EXPECT_EQ(testing::internal::GetCapturedStderr(), "");
  EXPECT_FALSE(survives_trial([] { throw std::runtime_error("no"); }, kLimits));
}

TEST(Trial, TooMuchMemoryFailsThoughTheWorkCatchesIt) {
  std::string text;
  const auto grab = [&] {
    try {
      text.reserve(8 * kLimits.bytes);
    } catch (const std::bad_alloc&) {
      text.clear();
    }
  };
  EXPECT_FALSE(survives_trial(grab, kLimits));
}

TEST(Trial, AnEndlessLoopFails) {
  const auto spin = [] {
    const volatile bool goes_on = true;
    while (goes_on) {
    }
  };
  EXPECT_FALSE(survives_trial(spin, kLimits));
}

}  // namespace
}  // namespace scumble

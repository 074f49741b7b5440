#include <gtest/gtest.h>

#include "core/error.h"
#include "core/random.h"
#include "core/text.h"
#include "fuzz/readers.h"

namespace scumble::test {
namespace {

// Cut off, or with a byte, a word or a stretch of it changed.
std::string damaged(std::string input, Random& random) {
  constexpr std::array kOddWords{"-1", "0", "nan", "1e39", "4294967295", "\xff\xff\xff\x7f", "%s%n", "\"\"", "[]"};
  const size_t at = random.bits() % input.size();
  const size_t length = 1 + random.bits() % 8;
  switch (random.bits() % 5) {
    case 0: return input.substr(0, at);
    case 1: return input.erase(at, length);
    case 2: return input.insert(at, input.substr(random.bits() % input.size(), length));
    case 3: return input.replace(at, 1, 1, static_cast<char>(random.bits()));
    default: break;
  }
  const size_t digit = std::min(input.find_first_of("0123456789", at), input.size());
  return input.replace(digit, 1, kOddWords.at(random.bits() % kOddWords.size()));
}

class Damage : public testing::TestWithParam<size_t> {};

TEST_P(Damage, GivesAnErrorOrSomethingSound) {
  constexpr int kTries = 1000;
  const Reader& reader = readers().at(GetParam());
  const std::vector<std::string> seeds = reader.seeds();
  ASSERT_FALSE(seeds.empty());
  for (const std::string& seed : seeds) ASSERT_NO_THROW(reader.read(seed)) << as_text(seed);
  Random random(1);
  int refused = 0;
  for (int i = 0; i < kTries; ++i) {
    const std::string input = damaged(seeds[i % seeds.size()], random);
    try {
      reader.read(input);
    } catch (const Error&) {
      ++refused;
    } catch (const std::exception& fault) {
      ADD_FAILURE() << fault.what() << ": " << as_text(input);
    }
  }
  EXPECT_GT(refused, kTries / 4);
  EXPECT_LT(refused, kTries);
}

INSTANTIATE_TEST_SUITE_P(Each, Damage, testing::Range<size_t>(0, readers().size()),
                         [](const auto& each) { return std::string(readers().at(each.param).name); });

}  // namespace
}  // namespace scumble::test

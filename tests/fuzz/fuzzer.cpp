// libFuzzer's way in. The last argument is the folder of the corpus, whose name is that of the reader.
#include <filesystem>

#include "core/error.h"
#include "fuzz/readers.h"
#include "io/pending_file.h"

namespace {

const scumble::test::Reader* chosen = nullptr;

}  // namespace

extern "C" int LLVMFuzzerInitialize(const int* count, char*** words) {  // NOLINT(readability-identifier-naming)
  const std::filesystem::path last = (*words)[*count - 1];
  const bool is_one_input = std::filesystem::is_regular_file(last);
  const std::filesystem::path folder = is_one_input ? last.parent_path() : last;
  for (const scumble::test::Reader& reader : scumble::test::readers()) {
    if (reader.name == folder.filename().string()) chosen = &reader;
  }
  if (chosen == nullptr) throw scumble::Error("{} is not named after a reader", folder.string());
  std::filesystem::create_directories(folder);
  for (int number = 0; const std::string& seed : chosen->seeds())
    scumble::write_file(folder / fmt::format("seed{}", number++), seed);
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, size_t size) {  // NOLINT(readability-identifier-naming)
  try {
    chosen->read({bytes, size});
  } catch (const scumble::Error&) {
    return 0;
  }
  return 0;
}

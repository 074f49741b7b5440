#pragma once

#include "io/assets.h"
#include "platform/folder_watcher.h"

// Whether an asset's files have changed, and whether what they hold now is fit to take its place.

namespace scumble {

using Stamps = std::map<std::filesystem::path, FileStamp>;

// Of all its files, and of the places where a missing one may appear. A file that has changed since `read_at` gets
// a stamp that matches nothing.
Stamps stamps_of(const Asset& asset, std::chrono::system_clock::time_point read_at);

// Of the same files, as they are now.
Stamps restamped(Stamps stamps);

struct Rereading {
  Asset earlier;
  std::optional<Asset> fresh;  // none if the earlier one is better
  std::string fault;
  Stamps stamps;
};

// Nothing if the stamps still hold.
std::optional<Rereading> reread(const Asset& asset, const Stamps& stamps);

}  // namespace scumble

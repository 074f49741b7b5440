#include "io/json_text.h"

#include <algorithm>
#include <sstream>

#include "core/error.h"
#include "core/text.h"

namespace scumble {

JsonText::JsonText(std::string_view text, std::string name) : text_(text), name_(std::move(name)) {
  std::istringstream stream(text_);
  const auto bytes_read = [&] {
    return static_cast<size_t>(stream.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in));
  };
  const auto on_event = [&](int /*depth*/, Json::parse_event_t event, Json& value) {
    note(event, value, bytes_read());
    return true;
  };
  try {
    root_ = Json::parse(stream, on_event, true, true);
  } catch (const Json::exception& error) {
    // Its message starts with a code, and perhaps a place that counts bytes for columns.
    std::string_view message = error.what();
    message.remove_prefix(message.find("] ") + 2);
    if (message.starts_with("parse error")) message.remove_prefix(message.find(": ") + 2);
    throw Error("{}: {}", place_name(std::max<size_t>(bytes_read(), 1) - 1), message.substr(0, 300));
  }
}

void JsonText::note(Json::parse_event_t event, const Json& value, size_t end) {
  using Event = Json::parse_event_t;
  if (event == Event::object_end || event == Event::array_end) {
    open_.pop_back();
  } else if (event == Event::key) {
    Bracket& outer = open_.back();
    outer.last_key = start_of_key(end);
    if (!places_.try_emplace({outer.place, value.get<std::string>()}, outer.last_key).second)
      throw Error("{}: the key {} is given twice", place_name(outer.last_key), value.dump());
  } else if (event == Event::value) {
    if (!open_.empty()) ++open_.back().items;
  } else {
    constexpr size_t kDeepest = 16;  // copying and printing JSON both recurse
    size_t place = end - 1;
    if (open_.size() > kDeepest) throw Error("{}: its brackets nest too deeply", place_name(place));
    if (open_.empty()) {
      root_place_ = place;
    } else if (Bracket& outer = open_.back(); outer.is_list) {
      places_[{outer.place, std::to_string(outer.items++)}] = place;
    } else {
      place = outer.last_key;
    }
    open_.push_back({place, event == Event::array_start});
  }
}

size_t JsonText::start_of_key(size_t end) const {
  size_t quote = text_.rfind('"', end - 2);
  while (text_[quote - 1] == '\\') quote = text_.rfind('"', quote - 1);
  return quote;
}

size_t JsonText::place_in(size_t outer, const std::string& key) const {
  const auto found = places_.find({outer, key});
  return found == places_.end() ? outer : found->second;
}

std::string JsonText::place_name(size_t place) const {
  size_t line = 1;
  size_t column = 1;
  for (size_t i = 0; i < place; ++i) {
    if (text_[i] == '\n' || (text_[i] == '\r' && text_[i + 1] != '\n')) {
      ++line;
      column = 1;
    } else if ((static_cast<unsigned char>(text_[i]) & 0xc0U) != 0x80U) {  // not the rest of a UTF-8 letter
      ++column;
    }
  }
  return fmt::format("{}:{}:{}", name_, line, column);
}

std::string readable_text(const Json& json) {
  std::istringstream lines(json.dump(2));
  std::string text;
  bool follows_number = false;
  for (std::string line; std::getline(lines, line);) {
    const std::string_view bare = trim(line);
    const bool is_number = bare.find_first_of("-0123456789") == 0;
    if (is_number || follows_number) {
      text.append(is_number && follows_number ? " " : "").append(bare);
    } else {
      text.append(text.empty() ? "" : "\n").append(line);
    }
    follows_number = is_number;
  }
  return text + "\n";
}

}  // namespace scumble

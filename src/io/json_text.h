#pragma once

#include <nlohmann/json.hpp>

#include <map>
#include <string>
#include <string_view>

namespace scumble {

using Json = nlohmann::ordered_json;

// JSON that a person may have written, which remembers where each key stood. It may have comments.
// A place is a count of bytes from the start of the text: that of a member's key, or of an item's bracket.
class JsonText {
 public:
  // `name` is for messages. Throws Error, with the place, if the text is no JSON or gives a key twice.
  JsonText(std::string_view text, std::string name);

  const Json& root() const { return root_; }
  size_t root_place() const { return root_place_; }

  // Of a key or a numbered item in what is at `outer`. That place itself, if the text has none such.
  size_t place_in(size_t outer, const std::string& key) const;

  // NAME:LINE:COLUMN
  std::string place_name(size_t place) const;

 private:
  struct Bracket {
    size_t place;
    bool is_list;
    size_t items = 0;
    size_t last_key = 0;
  };

  void note(Json::parse_event_t event, const Json& value, size_t end);
  size_t start_of_key(size_t end) const;

  std::string text_;
  std::string name_;
  std::vector<Bracket> open_;
  std::map<std::pair<size_t, std::string>, size_t> places_;
  size_t root_place_ = 0;
  Json root_;
};

// Indented, but with each list of numbers on one line. Throws Json::type_error if some text is not UTF-8.
std::string readable_text(const Json& json);

}  // namespace scumble

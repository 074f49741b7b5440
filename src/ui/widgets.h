#pragma once

#include <glm/common.hpp>
#include <glm/vec2.hpp>

#include <string>

#include "gl/texture.h"
#include "ui/theme.h"

// The small parts that all panels are made of.

namespace scumble {

struct Rect {
  glm::vec2 low;
  glm::vec2 high;
  glm::vec2 size() const { return high - low; }
  glm::vec2 center() const { return (low + high) / 2.0F; }
};

// Of the item just drawn.
inline Rect item_rect() { return {ImGui::GetItemRectMin(), ImGui::GetItemRectMax()}; }

ImTextureID texture_id(const gl::Texture& texture);

// "back_faces" reads "Back faces".
std::string caption(std::string_view name);

// Cut short with an ellipsis, if it is wider.
std::string fitted_text(const std::string& text, float width);

void heading(const std::string& text);
void draw_centered(const std::string& text, glm::vec2 center, const ImVec4& color);

// Whether the pointer has rested on the item just drawn. `what` tells it from its neighbours.
bool is_pointed_at(const std::string& what);
void tooltip(const std::string& text);

// A user's text, in which ImGui would take ## for the end of a label.
bool selectable_text(const std::string& text, bool is_selected = false, ImGuiSelectableFlags flags = 0);

// Quiet buttons have no face until they are pointed at. There is one chief button to a bar or dialog.
enum class Tone : uint8_t { kQuiet, kUsual, kChief, kAlarm };
bool button(const std::string& label, Tone tone = Tone::kUsual, bool is_on = false, glm::vec2 size = {0, 0});

// A heading that folds away what follows it. Says whether that shows.
bool fold(const std::string& title, bool is_open_at_first);

// ImGui::EndCombo() ends it.
bool begin_combo(const char* id, const std::string& shown);

// In the middle of the window, opened if need be, and by default as wide as what it holds. ImGui::EndPopup() ends it.
bool begin_modal(const std::string& title, float width = 0);

// Moves on so that so many buttons of that width end at the right edge.
void align_buttons(int count, float width);

// First in a frame. It leaves a modal window to close itself.
void close_menus_on_escape();

// In a dialog, but not the press that brought it up.
bool is_enter_pressed();

// True for only the first that asks in a frame.
bool take_escape();

}  // namespace scumble

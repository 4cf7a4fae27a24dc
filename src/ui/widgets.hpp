#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "ui/theme.hpp"

namespace inglewold {

// Sizes are in ems. Text is shown as it is: a percent sign or a hash in a name means nothing here.

inline constexpr float kRowEms = 1.3F;
inline constexpr float kButtonEms = 1.5F;
/// What a scrolling region needs beside its contents.
inline constexpr float kScrollbarEms = 0.8F;
/// The usual width of a tooltip's words.
inline constexpr float kTipEms = 17;
inline constexpr float kDialogEms = 22.7F;
inline constexpr Ems kChoiceEms{11.2F, kButtonEms};
inline constexpr float kDialogDownTheScreen = 0.45F;

void large_figures(std::string_view words);
void text(std::string_view words, ImU32 colour = ink::kText);
void wrapped_text(std::string_view words, float width, ImU32 colour = ink::kText);
/// A rule, with the name of what follows it.
void section(std::string_view words);
/// A panel's title and its closing button, which it says whether was clicked.
bool heading(std::string_view words, float width);

bool button(std::string_view label, Ems size, bool chosen = false);
/// A button for a Plate to draw on.
bool blank_button(std::string_view name, Ems size, bool chosen = false);
/// The same, but unseen until it is pointed at or chosen.
bool clickable_row(std::string_view name, Ems size, bool chosen = false);
/// Unseen altogether, for a Plate to draw on. Dear ImGui says whether it is held.
void drag_area(std::string_view name, Ems size);
/// Right after a drag area, makes it a slider that the D-pad can nudge. Lengths are in pixels.
void transcribe_track(float left, float length, float share);
/// Wrapped words that can be clicked.
bool link(std::string_view words, float width, ImU32 colour = ink::kLink);
/// A value between a minus and a plus. Returns -1 or 1 for the one that was clicked, else 0.
int stepper(std::string_view name, std::string_view value, float value_width);
/// A label, a gauge that can be dragged, and its value in words. Returns the share that it is being
/// dragged to.
std::optional<float> slider(std::string_view label, float share, std::string_view value,
                            float width);
/// One line of up to `most_bytes`, which shows its name while it is empty.
void text_field(const char* name, std::string& words, float width, std::size_t most_bytes);
/// A button for each number from `low` to `high`. Returns the one that was clicked.
std::optional<int> number_picker(std::string_view name, int chosen, int low, int high);

/// A label with a gauge beside it, on one line.
void meter(std::string_view label, float share, float width, ImU32 colour);
float share_of(int part, int whole);

/// For the item before it.
void tooltip(std::string_view words);
/// The same with any contents. If it returns true, close it with ImGui::EndTooltip.
bool begin_tooltip();

/// A region that is as tall as its contents, and scrolls beyond a height. It keeps its height while
/// the pointer is on something under it, which would otherwise move.
void begin_scroll(const char* id, float width, float most_height);
void end_scroll();
/// Lets the regions of the open panel find their heights afresh, when it turns to something else.
void forget_scroll_heights();
/// Whether the pointer is in the panel or the scrolling region that is being laid out.
bool pointer_is_here();

/// The face of an item, to draw on at places measured from its top left corner.
class Plate {
 public:
  /// The item before it.
  Plate();
  /// A new item.
  explicit Plate(Ems size);

  struct Style {
    ImU32 colour = ink::kText;
    float align = 0;  ///< 0 is left, and 1 is right.
    Face face = Face::kText;
  };

  [[nodiscard]] ImVec2 at(Ems place) const;
  /// One line, from `left_middle`. Words that are wider than their room are made smaller.
  void write(std::string_view words, Ems left_middle, float room, const Style& style) const;
  void write(std::string_view words, Ems left_middle, float room) const;
  void gauge(float share, Ems left_middle, float width, ImU32 colour) const;

 private:
  ImVec2 corner_;
};

}  // namespace inglewold

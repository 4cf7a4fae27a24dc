#include "ui/option_rows.hpp"

#include "core/text.hpp"
#include "ui/icons.hpp"
#include "ui/widgets.hpp"

namespace inglewold {
namespace {

constexpr float kOptionControlEms = kMenuPageEms - kOptionLabelEms;
constexpr float kOptionMiddleEms = kButtonEms / 2;

void change_option(Game& game, const Option& option, int value) {
  if (value != option.value_in(game.settings())) {
    Settings changed = game.settings();
    option.put(changed, value);
    game.change_settings(changed);
  }
}

/// Auto says what it comes to.
std::string words_for_value_of(const Game& game, const Option& option) {
  const int value = option.value_in(game.settings());
  return value == Settings::kAuto && option.in_force != nullptr
             ? say("Auto ({})", option.words_for(option.in_force(game.quality())))
             : option.words_for(value);
}

bool option_arrow(const Option& option, int way, bool leads_anywhere) {
  const bool clicked = blank_button(fmt::format("{} {}", tr(option.label), way < 0 ? "<" : ">"),
                                    {kButtonEms, kButtonEms});
  const Plate plate;
  const float reach = 0.22F * static_cast<float>(way);
  const float middle = kOptionMiddleEms;
  const std::array corners{plate.at({middle - reach, middle - 1.4F * reach}),
                           plate.at({middle + reach, middle}),
                           plate.at({middle - reach, middle + 1.4F * reach})};
  ImDrawList& list = *ImGui::GetWindowDrawList();
  if (leads_anywhere) {
    list.AddTriangleFilled(corners[0], corners[1], corners[2], ink::kWood);
  } else {
    list.AddTriangle(corners[0], corners[1], corners[2], ink::kFaint);
  }
  return clicked && leads_anywhere;
}

void show_option_steps(Game& game, const Option& option) {
  constexpr float kValueEms = kOptionControlEms - 2 * kButtonEms;
  const int value = option.value_in(game.settings());
  const bool goes_back = option_arrow(option, -1, option.next_to(value, -1) != value);
  ImGui::SameLine(0, 0);
  Plate({kValueEms, kButtonEms})
      .write(words_for_value_of(game, option), {0.2F, kOptionMiddleEms}, kValueEms - 0.4F,
             {.align = 0.5F});
  ImGui::SameLine(0, 0);
  if (option_arrow(option, 1, option.next_to(value, 1) != value) || goes_back) {
    change_option(game, option, option.next_to(value, goes_back ? -1 : 1));
    game.keep_settings({&option});
  }
}

void draw_option_knob(ImVec2 centre, ImU32 colour) {
  ImGui::GetWindowDrawList()->AddCircleFilled(centre, ems(0.4F), colour);
  ImGui::GetWindowDrawList()->AddCircle(centre, ems(0.4F), ink::kWood, 0, ems(0.1F));
}

void show_option_switch(Game& game, const Option& option) {
  const bool is_on = option.value_in(game.settings()) != 0;
  const bool clicked = clickable_row(tr(option.label), {kOptionControlEms, kButtonEms});
  const Plate plate;
  const ImVec2 low = plate.at({0, kOptionMiddleEms - 0.55F});
  const ImVec2 high = plate.at({2.2F, kOptionMiddleEms + 0.55F});
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(low, high, is_on ? ink::kLeaf : ink::kAgedParchment, ems(0.55F));
  list.AddRect(low, high, ink::kWood, ems(0.55F));
  draw_option_knob(plate.at({is_on ? 1.65F : 0.55F, kOptionMiddleEms}), ink::kParchment);
  plate.write(option.words_for(is_on ? 1 : 0), {2.7F, kOptionMiddleEms}, kOptionControlEms - 3);
  if (clicked) {
    change_option(game, option, is_on ? 0 : 1);
    game.keep_settings({&option});
  }
}

/// It is kept when it is let go, and not at every step on the way.
void show_option_slider(Game& game, const Option& option) {
  constexpr float kValueEms = 3;
  constexpr float kEndEms = 0.5F;
  constexpr float kTrackEms = kOptionControlEms - kValueEms - 2 * kEndEms;
  const OptionRange& range = option.range;
  const int value = option.value_in(game.settings());
  const float share = share_of(value - range.low, range.high - range.low);
  drag_area(tr(option.label), {kOptionControlEms - kValueEms, kButtonEms});
  const Plate plate;
  const float left = plate.at({kEndEms, 0}).x;
  transcribe_track(left, ems(kTrackEms), share);
  plate.gauge(share, {kEndEms, kOptionMiddleEms}, kTrackEms, ink::kGold);
  draw_option_knob(plate.at({kEndEms + share * kTrackEms, kOptionMiddleEms}), ink::kGold);
  if (ImGui::IsItemActive()) {
    const float steps = (ImGui::GetIO().MousePos.x - left) / ems(kTrackEms) *
                        share_of(range.high - range.low, range.step);
    change_option(game, option,
                  std::clamp(range.low + range.step * static_cast<int>(std::lround(steps)),
                             range.low, range.high));
  } else if (ImGui::IsItemDeactivated()) {
    game.keep_settings({&option});
  }
  ImGui::SameLine(0, 0);
  Plate({kValueEms, kButtonEms})
      .write(option.words_for(value), {0, kOptionMiddleEms}, kValueEms, {.align = 1});
}

/// It can still be pointed at, for the reason.
void show_greyed_option(const Game& game, const Option& option) {
  drag_area(tr(option.label), {kOptionControlEms, kButtonEms});
  const Plate plate;
  draw_sign({plate.at({kOptionMiddleEms, kOptionMiddleEms}), ems(0.9F)}, "lock");
  plate.write(words_for_value_of(game, option), {kButtonEms, kOptionMiddleEms},
              kOptionControlEms - 2 * kButtonEms, {.colour = ink::kFaint, .align = 0.5F});
}

}  // namespace

void show_option_row(Game& game, const Option& option) {
  constexpr float kTooltipEms = 15;
  const char* reason =
      option.greyed == nullptr
          ? nullptr
          : option.greyed({game.settings(), game.look(), game.quality(), game.mixer() != nullptr});
  ImGui::PushID(option.key.c_str());
  ImGui::BeginGroup();
  Plate({kOptionLabelEms, kButtonEms})
      .write(tr(option.label), {0, kOptionMiddleEms}, kOptionLabelEms - 0.4F,
             {.colour = reason == nullptr ? ink::kText : ink::kFaint});
  ImGui::SameLine(0, 0);
  if (reason != nullptr) {
    show_greyed_option(game, option);
  } else if (option.is_a_switch()) {
    show_option_switch(game, option);
  } else if (option.range.step > 0) {
    show_option_slider(game, option);
  } else {
    show_option_steps(game, option);
  }
  ImGui::EndGroup();
  ImGui::PopID();
  if (!ImGui::IsAnyItemActive() && begin_tooltip()) {
    wrapped_text(tr(option.tooltip), kTooltipEms);
    if (reason != nullptr) {
      wrapped_text(tr(reason), kTooltipEms, ink::kWarning);
    }
    ImGui::EndTooltip();
  }
}

void reset_menu_page(Game& game, MenuPage page) {
  Settings changed = game.settings();
  std::vector<const Option*> options;
  for (const Option& option : all_options()) {
    if (option.page == page) {
      option.reset(changed);
      options.push_back(&option);
    }
  }
  game.change_settings(changed);
  game.keep_settings(options);
}

}  // namespace inglewold

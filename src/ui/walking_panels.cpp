#include "ui/walking_panels.hpp"

#include "core/text.hpp"
#include "game/reasons.hpp"
#include "game/viewpoint_choice.hpp"
#include "game/walk_words.hpp"
#include "game/words.hpp"
#include "sim/construction.hpp"
#include "ui/camera_cards.hpp"
#include "ui/key_hints.hpp"
#include "ui/photo_panel.hpp"
#include "ui/widgets.hpp"

namespace inglewold {
namespace {

constexpr ImGuiWindowFlags kOnlyToRead = ImGuiWindowFlags_NoMouseInputs;

std::string help_for(const Game& game) {
  const auto key = [&game](KeyAction action) { return game.key_for(action); };
  const CameraMode mode = game.viewpoint().mode();
  const std::string moves = movement_keys(game);
  const std::string next = key(KeyAction::kNextCamera);
  const std::string back = key(game.is_on_a_gamepad() ? KeyAction::kBack : KeyAction::kMenu);
  switch (mode) {
    case CameraMode::kWalking:
      return say("{} move · {} sprints · {} crouches · {} jumps · {} swings · {} goes back", moves,
                 key(KeyAction::kSprint), key(KeyAction::kCrouch), key(KeyAction::kJump),
                 key(KeyAction::kStrike), key(KeyAction::kWalk));
    case CameraMode::kFollowing:
      return say("{} and {} choose whom · Drag to look · {} next camera · {} goes back",
                 key(KeyAction::kPanLeft), key(KeyAction::kPanRight), next, back);
    case CameraMode::kFree:
      return say("{} fly · {} and {} sink and rise · {} hurries · {} next camera · {} goes back",
                 moves, key(KeyAction::kSink), key(KeyAction::kRise), key(KeyAction::kSprint), next,
                 back);
    case CameraMode::kViews:
      return say("{} and {} step through the views · {} next camera · {} goes back",
                 key(KeyAction::kPanLeft), key(KeyAction::kPanRight), next, back);
    default:
      return say("{} · {} next camera · {} goes back", words_for(mode), next, back);
  }
}

/// From someone who is followed, it leads back to their panel.
void show_way_back(Game& game) {
  const bool follows = game.viewpoint().mode() == CameraMode::kFollowing;
  begin_panel("way back", {1, 1});
  if (button(follows ? tr("Stop following") : tr("Back to the village"), {9.5F, kButtonEms})) {
    const PersonId person = game.viewpoint().person();
    choose_camera(game, CameraMode::kPlanning);
    if (follows) {
      game.planner().select(person);
    }
  }
  tooltip(tr("Go back to planning from above."));
  end_panel();
}

void show_sight_and_pain(const Game& game) {
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  ImDrawList& list = *ImGui::GetBackgroundDrawList();
  list.AddCircleFilled({screen.x / 2, screen.y / 2}, ems(0.17F), IM_COL32(0x3b, 0x2a, 0x1e, 0x70));
  list.AddCircleFilled({screen.x / 2, screen.y / 2}, ems(0.1F), ink::kParchment);
  if (const float pain = game.viewpoint().on_foot().pain(); pain > 0) {
    list.AddRectFilled({}, screen, ImGui::GetColorU32({0.6F, 0.08F, 0.04F, 0.4F * pain}));
  }
  const Avatar& avatar = game.view().avatar;
  if (avatar.deed == Deed::kRecover) {
    const float left =
        share_of(avatar.ends_at - game.view().tick, avatar.ends_at - avatar.began_at);
    list.AddRectFilled({}, screen, ImGui::GetColorU32({0.03F, 0.02F, 0.04F, left}));
  }
}

/// Of the player's work, if it is of a kind that takes a while.
std::optional<float> share_of_work_done(const WorldView& view) {
  const Avatar& avatar = view.avatar;
  if (avatar.deed == Deed::kHarvest) {
    return share_of(view.tick - avatar.began_at, avatar.ends_at - avatar.began_at);
  }
  const TileRect near = TileRect::around(avatar.tile(), kMaxFootprintTiles + 2).chunks();
  for (const Tile chunk : near.clipped(view.chunks.bounds())) {
    for (const BuildingView& seen : view.chunks[chunk].buildings) {
      if (avatar.deed == Deed::kBuild && seen.id == avatar.building) {
        return share_of(seen.building.work_done, work_needed(*view.content, seen.building));
      }
    }
  }
  return std::nullopt;
}

}  // namespace

void RoamingPanels::show_help(const Game& game) {
  const bool names_a_view = game.viewpoint().mode() == CameraMode::kViews;
  if (help_left_s_ > 0 || names_a_view) {
    begin_panel("camera help", {0.5F, 0}, {}, kOnlyToRead);
    if (names_a_view) {
      text(label_of_view(game.viewpoint().view_name()));
      ImGui::SameLine();
    }
    text(help_, ink::kFaint);
    end_panel();
  }
}

void RoamingPanels::show_prompt(const Game& game) {
  constexpr float kGaugeEms = 9;
  const Prospect& prospect = game.snapshot().prospect;
  const Avatar& avatar = game.view().avatar;
  const std::tuple now(prospect.command, prospect.hindrance, prospect.goods, avatar.deed);
  if (std::exchange(prompted_, now) != now) {
    key_ = game.key_for(KeyAction::kAct);
    prompt_ = words_for(prospect, avatar, game.view());
    hindrance_ = prospect.hindrance ? words_for(prospect.hindrance, game.content()) : "";
  }
  if (avatar.deed == Deed::kRecover) {
    begin_panel("carried home", {0.5F, 0.5F}, {}, kOnlyToRead);
    text(tr("You have been carried home, wounded."), ink::kWarning);
    end_panel();
  }
  if (prompt_.empty()) {
    return;
  }
  begin_panel("prompt", {0.5F, 0.8F}, {}, kOnlyToRead);
  if (hindrance_.empty()) {
    text(key_, ink::kLink);
    ImGui::SameLine(0, ems(0.7F));
  }
  text(prompt_, hindrance_.empty() ? ink::kText : ink::kFaint);
  if (!hindrance_.empty()) {
    text(hindrance_, ink::kWarning);
  }
  if (const std::optional<float> done = share_of_work_done(game.view())) {
    Plate({kGaugeEms, 0.7F}).gauge(*done, {0, 0.35F}, kGaugeEms, ink::kLeaf);
  }
  end_panel();
}

void RoamingPanels::show_condition(const Game& game) {
  constexpr float kMeterEms = 9;
  const Avatar& avatar = game.view().avatar;
  const AvatarRules& rules = game.content().avatar;
  const Tick tick = game.view().tick;
  if (std::exchange(load_, avatar.load) != avatar.load) {
    carrying_ = say("Carrying {}", words_for(load_, game.content()));
  }
  begin_panel("condition", {0, 1}, {}, kOnlyToRead);
  text(clock_time(tick));
  if (load_.amount > 0) {
    text(carrying_);
  }
  if (avatar.has_torch(tick)) {
    meter(tr("Torch"), share_of(avatar.torch_until - tick, rules.torch_lasts), kMeterEms,
          ink::kGold);
  }
  if (avatar.bites_at(tick) > 0) {
    meter(tr("Wounds"), share_of(avatar.bites, rules.bites_to_fall), kMeterEms, ink::kWarning);
  }
  if (game.snapshot().timeline.is_in_the_past) {
    text(tr("This is the past, so you can only look."), ink::kFaint);
  }
  end_panel();
}

void RoamingPanels::show_person(const Game& game) {
  constexpr float kSpeechEms = 24;
  const Inspection& inspection = game.snapshot().inspection;
  const PersonId person = game.viewpoint().person();
  if (!person || !inspection.person || inspection.person->figure.id != person) {
    return;
  }
  const bool talks = game.viewpoint().is_walking();
  const std::pair now(person, game.view().tick / kTicksPerMinute);
  if (std::exchange(described_, now) != now) {
    name_ = full_name(inspection.person->figure.name, game.view());
    doing_ = words_for(inspection.person->figure.activity, game.content());
    troubles_ = troubles_told_by(*inspection.person, inspection.why, game.view());
  }
  begin_panel("person met", {talks ? 1 : 0.5F, 1}, {}, kOnlyToRead);
  ImGui::PushFont(font_of(Face::kTitle));
  text(name_);
  ImGui::PopFont();
  text(doing_, ink::kFaint);
  for (const std::string& line : std::span(troubles_).first(talks ? troubles_.size() : 0)) {
    wrapped_text(line, kSpeechEms);
  }
  end_panel();
}

void RoamingPanels::show(Game& game, float seconds) {
  constexpr float kHelpShownS = 10;
  Viewpoint& viewpoint = game.viewpoint();
  // The keys and the language that its words were made for may have changed.
  if (game.menu_is_open() || game.is_on_a_gamepad() != is_for_a_gamepad_) {
    *this = {};
    is_for_a_gamepad_ = game.is_on_a_gamepad();
    return;
  }
  if (std::optional<Photo>& photo = viewpoint.photo()) {
    show_photo_controls(game, *photo);
    return;
  }
  help_left_s_ -= seconds;
  if (std::exchange(mode_, viewpoint.mode()) != viewpoint.mode()) {
    help_ = help_for(game);
    help_left_s_ = kHelpShownS;
  }
  if (!viewpoint.is_roaming()) {
    return;
  }
  show_help(game);
  show_person(game);
  if (viewpoint.is_walking()) {
    if (!game.snapshot().timeline.is_in_the_past) {
      show_sight_and_pain(game);
      show_prompt(game);
    }
    show_condition(game);
  } else {
    show_way_back(game);
  }
}

}  // namespace inglewold

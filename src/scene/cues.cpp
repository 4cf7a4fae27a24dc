#include "scene/cues.hpp"

#include "art/camp_props.hpp"
#include "scene/stances.hpp"
#include "sim/fireside.hpp"

namespace inglewold {
namespace {

/// What someone takes along to their task, and works with there.
HandTool tool_for(const Setting& setting, const Content& content, const Activity& activity) {
  switch (activity.action) {
    case Action::kHarvest:
      if (!activity.resource || content.resources[*activity.resource].harvest.regrows > 0) {
        return {};
      }
      return content.resources[*activity.resource].is_tree() ? setting.stock.axe
                                                             : setting.stock.pick;
    case Action::kPlant:
    case Action::kDig:
      return setting.stock.hoe;
    case Action::kSow:
      return {nullptr, Clip::kSow};
    case Action::kReap:
      return {&setting.stock.sickle, Clip::kReap};
    case Action::kBuild:
    case Action::kDismantle:
      return setting.stock.mallet;
    case Action::kHunt:
    case Action::kCraft:
    case Action::kWatch:
    case Action::kFight:
    case Action::kReturn:
      return activity.trade ? setting.models[*activity.trade] : HandTool{};
    default:
      return {};
  }
}

Act acting(Action action, const HandTool& tool) {
  switch (action) {
    case Action::kHarvest:
    case Action::kPlant:
    case Action::kDig:
    case Action::kHunt:
    case Action::kCraft:
    case Action::kSow:
    case Action::kReap:
    case Action::kBuild:
    case Action::kDismantle:
      return {{tool.clip}, tool.model};
    case Action::kFight:
      return {{tool.clip == Clip::kShoot ? Clip::kShoot : Clip::kFight}, tool.model};
    case Action::kWatch:
      return {{Clip::kWatch}, tool.model};
    case Action::kPickUp:
    case Action::kPutDown:
    case Action::kBorrow:
    case Action::kReturn:
    case Action::kDrawDrink:
      return {{Clip::kStoop}};
    case Action::kEat:
      return {{Clip::kEat}};
    case Action::kDress:
      return {{Clip::kDress}};
    case Action::kSleep:
      return {{Clip::kSleep}};
    case Action::kSitUnderTree:
      return {{Clip::kLounge}};
    case Action::kFlee:
      return {{Clip::kCower}};
    default:
      return {};
  }
}

Act on_the_way(const Figure& figure, const HandTool& tool, bool is_moving) {
  const Action action = figure.activity.action;
  if (figure.load.amount > 0) {
    return {{Clip::kCarry}};
  }
  if (!is_moving) {
    return {{Clip::kIdle}, tool.model};
  }
  if (action == Action::kFlee || action == Action::kFight) {
    return {{Clip::kRun}, tool.model};
  }
  return {{action == Action::kStroll ? Clip::kStroll : Clip::kWalk}, tool.model};
}

Act setting_down(const Content& content, double ticks_spent) {
  const auto done = static_cast<float>(ticks_spent / std::max(1, content.work.handling));
  return {{.clip = Clip::kCarry, .lowered = glm::smoothstep(0.1F, 0.85F, done)}};
}

Clip clip_by_the_fire(const Figure& figure, Tick tick) {
  if (figure.talk.is_shaking_hands(tick)) {
    return Clip::kShakeHands;
  }
  if (figure.talk.with) {
    return figure.talk.is_speaking(tick) ? Clip::kTalk : Clip::kListen;
  }
  return figure.has_mug ? Clip::kDrink : Clip::kSit;
}

/// Some turns to speak are answered by a laugh or a toast. Both of a pair reckon it from what they
/// share, and so do it together.
void add_merriment(Cue& cue, const Talk& talk, double moment) {
  constexpr int kLaughsPercent = 25;
  constexpr int kToastsPercent = 15;
  const double spoken = moment - talk.began - (talk.handshake ? Talk::kHandshakeTicks : 0);
  const auto turns = static_cast<int>(spoken / talk.turn);
  const int roll = Random{}.at(talk.began, talk.turn).at(turns, 0).below(100);
  if (turns > 0 && roll < kLaughsPercent + kToastsPercent) {
    (roll < kLaughsPercent ? cue.laughing_s : cue.toasting_s) =
        static_cast<float>(std::fmod(spoken, talk.turn) / kTicksPerSecond);
  }
}

Act by_the_fire(const Setting& setting, const Figure& figure, Tick tick, const Bearing& bearing,
                float scale) {
  constexpr float kHandsMeetAtM = 0.7F;
  Act act{{clip_by_the_fire(figure, tick)}};
  act.cue.seat_m = fire_place(figure.fire_place).seated ? kSeatHeightM / scale : 0;
  act.held = figure.has_mug && act.cue.clip != Clip::kShakeHands ? &setting.stock.mug : nullptr;
  if (figure.talk.with) {
    const glm::vec2 half_way = way_to_partner(figure) / 2.0F;
    add_merriment(act.cue, figure.talk, bearing.moment);
    act.cue.hands_meet = turned({half_way.x, kHandsMeetAtM, half_way.y}, -bearing.heading) / scale;
  }
  return act;
}

}  // namespace

Act act_of(const Setting& setting, const WorldView& view, const Figure& figure,
           const Bearing& bearing, float seconds, float scale) {
  const Activity& activity = figure.activity;
  const bool is_a_raider = figure.guest == GuestRole::kRaider;
  const HandTool tool =
      is_a_raider ? setting.stock.axe : tool_for(setting, *view.content, activity);
  const bool is_moving = bearing.stepping || is_on_the_move(figure.path);
  Act act;
  if (is_moving || activity.walking) {
    act = on_the_way(figure, tool, is_moving);
  } else if (activity.action == Action::kSitByFire) {
    act = by_the_fire(setting, figure, view.tick, bearing, scale);
  } else if (activity.action == Action::kPutDown && figure.load.amount > 0) {
    act = setting_down(*view.content, bearing.moment - figure.acting_since);
  } else {
    act = acting(is_a_raider ? Action::kDismantle : activity.action, tool);
  }
  // Two hands that are shaken go by the clock that they share.
  act.cue.seconds = act.cue.clip == Clip::kShakeHands
                        ? static_cast<float>((bearing.moment - figure.talk.began) / kTicksPerSecond)
                        : seconds;
  act.cue.speed_m_per_s = bearing.speed_m_per_s / scale;
  act.cue.holds_something = act.held != nullptr;
  act.cue.looks_aside = bearing.looks_aside;
  return act;
}

}  // namespace inglewold

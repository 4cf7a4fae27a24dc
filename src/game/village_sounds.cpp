#include "game/village_sounds.hpp"

#include "art/rhythms.hpp"
#include "scene/woods.hpp"

namespace inglewold {
namespace {

struct WorkSound {
  Sound sound;
  Rhythm rhythm;
};

std::optional<WorkSound> sound_of_work(const StockModels& stock, const Act& act, bool is_crafting) {
  switch (act.cue.clip) {
    case Clip::kChop:
      return {{act.held == stock.pick.model ? Sound::kPick : Sound::kAxe, rhythm::kChopping}};
    case Clip::kDig:
      return {{Sound::kHoe, rhythm::kDigging}};
    case Clip::kReap:
      return {{Sound::kSwish, rhythm::kReaping}};
    case Clip::kHammer:
      return {{is_crafting ? Sound::kAnvil : Sound::kHammer, rhythm::kHammering}};
    case Clip::kSaw:
      return {{Sound::kSaw, rhythm::kSawing}};
    case Clip::kShoot:
      return {{Sound::kSwish, rhythm::kShooting}};
    case Clip::kFight:
      return {{Sound::kSwish, rhythm::kThrusting}};
    default:
      return std::nullopt;
  }
}

/// The number of the stroke that is to sound, if one landed. `clock` takes a moment to somebody's
/// own seconds.
template <class Clock>
std::optional<int> stroke_within(const Interval& interval, const Rhythm& rhythm, Clock clock) {
  const int stroke = rhythm.strokes_by(clock(interval.to));
  const int heard = stroke - (stroke % interval.every + interval.every) % interval.every;
  return heard > rhythm.strokes_by(clock(interval.from)) ? std::optional(stroke) : std::nullopt;
}

template <class MoversId>
auto own_clock_of(MoversId id) {
  return [id](double moment) { return own_seconds(id, seconds_of_the_day(moment)); };
}

bool falls_within(const Interval& interval, double moment) {
  return interval.from < moment && moment <= interval.to;
}

/// For what the simulation did, which a view shows a tick later.
bool is_news(const Interval& interval, Tick tick, const WorldView& view) {
  return interval.first_tick <= tick && tick < view.tick;
}

float own_pitch(std::uint32_t index, float spread) {
  return Random{}.at(static_cast<int>(index), 2).uniform(1 - spread, 1 + spread);
}

}  // namespace

float pitch_of_voice(const Figure& figure) {
  constexpr float kGrownAtYears = 16;
  const float youth = std::max(0.0F, 1 - static_cast<float>(figure.age) / kGrownAtYears);
  return own_pitch(figure.id.index, 0.24F) + 0.6F * youth;
}

TileRect VillageSounds::chunks_in_reach_of(Sound sound) const {
  return chunks_around(ears_.point, mixer_.levels()[sound].reach_m).clipped(view_.chunks.bounds());
}

glm::vec3 VillageSounds::over(glm::vec2 place) const {
  return scene_.setting().landscape.point_at(place) + kUp;
}

void VillageSounds::hold_building(const BuildingView& seen, float wind) const {
  constexpr float kHearthInAWorkplace = 0.3F;
  if (seen.building.stage != Stage::kStanding) {
    return;
  }
  const BuildingKind& kind = view_.content->buildings[seen.building.kind];
  if (const float glow = kind.beds == 0 ? scene_.fires().glow_of(seen.id) : 0; glow > 0.05F) {
    mixer_.hold(Sound::kFire, seen.id.index,
                {.point = over(centre_of(seen.footprint.tiles)),
                 .gain = glow * (kind.is_fire() ? 1 : kHearthInAWorkplace)});
  }
  if (wind > 0 && scene_.setting().models[seen.building.kind].sails != nullptr) {
    mixer_.hold(Sound::kMill, seen.id.index,
                {.point = over(centre_of(seen.footprint.tiles)),
                 .gain = std::min(1.2F, std::sqrt(wind)),
                 .pitch = glm::clamp(wind, 0.5F, 1.8F)});
  }
}

void VillageSounds::hold_the_steady(float wind) const {
  constexpr float kOrdinaryFallM2 = 10;
  for (std::uint32_t number = 0; const Fall& fall : scene_.setting().landscape.falls()) {
    const glm::vec3 foot = point_of(fall.foot);
    const float face_m2 =
        (point_of(fall.lip).y - foot.y) * static_cast<float>(fall.half_width_cm) / 50;
    mixer_.hold(
        Sound::kFalls, number++,
        {.point = foot, .gain = std::sqrt(glm::clamp(face_m2 / kOrdinaryFallM2, 0.2F, 1.4F))});
  }
  for (const Tile chunk : chunks_in_reach_of(Sound::kMill)) {
    for (const BuildingView& seen : view_.chunks[chunk].buildings) {
      hold_building(seen, wind);
    }
  }
}

void VillageSounds::play_company(const Figure& figure, const Cue& cue,
                                 const Interval& interval) const {
  constexpr float kMugsMeetS = 0.45F;
  constexpr float kLaughsForS = 2;
  const auto passed_s = static_cast<float>((interval.to - interval.from) / kTicksPerSecond);
  const auto has_just = [&](float since_s) { return since_s >= 0 && since_s < passed_s; };
  const Emission voice{.point = over(scene_.figures().place_of_figure(figure)),
                       .pitch = pitch_of_voice(figure),
                       .lasts_s = rhythm::kTalking.period_s};
  if (has_just(cue.laughing_s)) {
    mixer_.play(Sound::kLaugh, voice);
  } else if (has_just(cue.toasting_s - kMugsMeetS) && figure.has_mug) {
    mixer_.play(Sound::kMugs, {.point = voice.point});
  } else if (cue.clip == Clip::kTalk && (cue.laughing_s < 0 || cue.laughing_s > kLaughsForS) &&
             stroke_within(interval, rhythm::kTalking, own_clock_of(figure.id))) {
    mixer_.play(Sound::kChatter, voice);
  }
}

void VillageSounds::play_figure(const Figure& figure, const Interval& interval) const {
  constexpr float kATap = 0.55F;
  const Figures& figures = scene_.figures();
  const Act act = figures.act_at(scene_.setting(), view_, figure, interval.to);
  if (act.cue.clip == Clip::kTalk || act.cue.clip == Clip::kListen) {
    play_company(figure, act.cue, interval);
  } else if (act.cue.lowered > 0 &&
             falls_within(interval, figure.acting_since + 0.8 * view_.content->work.handling)) {
    mixer_.play(Sound::kThud, {.point = over(figures.place_of_figure(figure))});
  } else if (const std::optional<WorkSound> work = sound_of_work(
                 scene_.setting().stock, act, figure.activity.action == Action::kCraft)) {
    if (const auto stroke = stroke_within(interval, work->rhythm, own_clock_of(figure.id))) {
      const bool is_a_tap = act.cue.clip == Clip::kHammer && !rhythm::is_a_full_blow(*stroke);
      mixer_.play(work->sound, {.point = over(figures.place_of_figure(figure)),
                                .gain = is_a_tap ? kATap : 1,
                                .pitch = own_pitch(figure.id.index, 0.08F)});
    }
  }
}

void VillageSounds::play_creature(const CreatureView& creature, const Interval& interval) const {
  const auto play_on = [&](const Rhythm& rhythm, Sound sound) {
    if (stroke_within(interval, rhythm, own_clock_of(creature.id))) {
      mixer_.play(sound, {.point = over(centre_of(creature.tile)),
                          .pitch = own_pitch(creature.id.index, 0.12F)});
    }
  };
  const std::optional<Beast> beast = scene_.setting().models[creature.kind].beast;
  if (creature.gait == Gait::kBiting) {
    play_on(rhythm::kBiting, Sound::kSnarl);
  } else if (beast == Beast::kSheep) {
    play_on(rhythm::kBleating, Sound::kBleat);
  } else if (beast == Beast::kWolf && !is_on_the_move(creature.path)) {
    play_on(rhythm::kHowling, Sound::kHowl);
  }
}

void VillageSounds::play_felling(const Stump& stump, const Interval& interval) const {
  constexpr float kCrownLandsM = 6;
  if (is_news(interval, stump.felled_at, view_) && interval.every == 1) {
    mixer_.play(Sound::kTreeCreak, {.point = over(centre_of(stump.tile))});
  }
  if (falls_within(interval, stump.felled_at + double{kTreeFallsForS} * kTicksPerSecond)) {
    const float away =
        heading_along(centre_of(stump.tile) - centre_of(stump.felled_from)).value_or(0);
    mixer_.play(Sound::kTreeCrash, {.point = over(centre_of(stump.tile) +
                                                  place_of(heading_vector(away)) * kCrownLandsM)});
  }
}

void VillageSounds::play_what_happened(const Interval& interval) const {
  for (const Tile chunk : chunks_in_reach_of(Sound::kAxe)) {
    for (const Figure& figure : view_.figures_in(chunk)) {
      if (!figure.activity.walking && figure.activity.action != Action::kSleep) {
        play_figure(figure, interval);
      }
    }
  }
  for (const Tile chunk : chunks_in_reach_of(Sound::kHowl)) {
    for (const CreatureView& creature : view_.creatures_in(chunk)) {
      play_creature(creature, interval);
    }
    for (const Stump& stump : view_.chunks[chunk].stumps) {
      play_felling(stump, interval);
    }
  }
}

void VillageSounds::play_the_players_work(const Interval& interval, const glm::vec3& point,
                                          bool is_seen_from_within) const {
  // At arm's length they would otherwise drown all else.
  constexpr float kOwnBlows = 0.7F;
  const Avatar& avatar = view_.avatar;
  if (avatar.deed != Deed::kHarvest && avatar.deed != Deed::kBuild) {
    return;
  }
  const HandTool tool = tool_of_the_avatar(scene_.setting(), view_);
  const WorkSound work = sound_of_work(scene_.setting().stock, {{tool.clip}, tool.model}, false)
                             .value_or(WorkSound{Sound::kSwish, rhythm::kReaping});
  const auto clock = [&](double moment) {
    return is_seen_from_within ? seconds_of_the_deed(avatar, moment) : seconds_of_the_day(moment);
  };
  const Interval since_it_began{std::max<double>(interval.from, avatar.began_at), interval.to,
                                interval.first_tick, interval.every};
  if (stroke_within(since_it_began, is_seen_from_within ? rhythm::kOwnSwing : work.rhythm, clock)) {
    mixer_.play(work.sound, {.point = point, .gain = kOwnBlows});
  }
}

}  // namespace inglewold

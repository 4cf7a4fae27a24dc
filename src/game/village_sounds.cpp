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

TileRect VillageSounds::chunks_in_reach_of(std::initializer_list<Sound> sounds) const {
  float reach_m = 0;
  for (const Sound sound : sounds) {
    reach_m = std::max(reach_m, mixer_.levels()[sound].reach_m);
  }
  return chunks_around(ears_.point, ears_.closeness > 0 ? reach_m : 0)
      .clipped(view_.chunks.bounds());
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
                 .pitch = std::sqrt(wind)});
  }
}

void VillageSounds::hold_the_steady(float wind) const {
  for (const Tile chunk : chunks_in_reach_of({Sound::kMill, Sound::kFire})) {
    for (const BuildingView& seen : view_.chunks[chunk].buildings) {
      hold_building(seen, wind);
    }
  }
}

void VillageSounds::play_company(const Figure& figure, const Cue& cue,
                                 const Interval& interval) const {
  constexpr float kMugsMeetS = 0.45F;
  constexpr float kLaughsForS = 1.6F;
  constexpr float kJawMovesForS = 1.45F;
  const Talk& talk = figure.talk;
  const double spoken = interval.to - talk.began - (talk.handshake ? Talk::kHandshakeTicks : 0);
  const auto into_turn_s = static_cast<float>(std::fmod(spoken, talk.turn) / kTicksPerSecond);
  const auto passed_s = static_cast<float>((interval.to - interval.from) / kTicksPerSecond);
  const auto has_just = [&](float since_s) {
    return since_s >= 0 && since_s < passed_s &&
           static_cast<int>(spoken / talk.turn) % interval.every == 0;
  };
  const auto mouth = [&] { return over(scene_.figures().place_of_figure(figure)); };
  const float pitch = pitch_of_voice(figure);
  const float speaking_s = into_turn_s - (cue.laughing_s < 0 ? 0 : kLaughsForS);
  if (has_just(cue.laughing_s)) {
    mixer_.play(Sound::kLaugh, {.point = mouth(), .pitch = pitch});
  } else if (has_just(cue.toasting_s - kMugsMeetS) && figure.has_mug) {
    mixer_.play(Sound::kMugs, {.point = mouth()});
  } else if (cue.clip == Clip::kTalk && speaking_s >= 0 &&
             (has_just(speaking_s) ||
              stroke_within(interval, rhythm::kTalking, own_clock_of(figure.id)))) {
    // A turn begins and ends wherever in a phrase the jaw has got to.
    const float into_phrase_s =
        glm::mod(cue.seconds - rhythm::kTalking.lands_s, rhythm::kTalking.period_s);
    const float left_s = std::min(kJawMovesForS - into_phrase_s,
                                  static_cast<float>(talk.turn) / kTicksPerSecond - into_turn_s);
    if (left_s > 0) {
      mixer_.play(Sound::kChatter,
                  {.point = mouth(), .pitch = pitch, .skips_s = into_phrase_s, .lasts_s = left_s});
    }
  }
}

void VillageSounds::play_figure(const Figure& figure, const Interval& interval) const {
  constexpr float kATap = 0.55F;
  const Figures& figures = scene_.figures();
  const Act act = figures.act_at(scene_.setting(), view_, figure, interval.to);
  if (act.cue.clip == Clip::kTalk || act.cue.clip == Clip::kListen) {
    play_company(figure, act.cue, interval);
  } else if (act.cue.lowered > 0 && figure.acting_since % interval.every == 0 &&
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

void VillageSounds::play_sails(const BuildingView& seen, const Interval& interval) const {
  constexpr int kSails = 4;
  const auto sail_at = [&](float angle) {
    return static_cast<int>((angle + static_cast<float>(seen.id.index)) / kTurn * kSails) % kSails;
  };
  const int sail = sail_at(scene_.sails_angle());
  if (seen.building.stage == Stage::kStanding &&
      scene_.setting().models[seen.building.kind].sails != nullptr &&
      sail != sail_at(interval.first_sails_angle) && sail % interval.every == 0) {
    mixer_.play(Sound::kSail, {.point = over(centre_of(seen.footprint.tiles))});
  }
}

void VillageSounds::play_felling(const Stump& stump, const Interval& interval) const {
  constexpr float kCrownLandsM = 6;
  if (is_news(interval, stump.felled_at, view_)) {
    mixer_.play(Sound::kTreeCreak,
                {.point = over(centre_of(stump.tile)),
                 .skips_s = kTreeFallsForS * (1 - 1 / static_cast<float>(interval.every))});
  }
  if (falls_within(interval, stump.felled_at + double{kTreeFallsForS} * kTicksPerSecond)) {
    const float away =
        heading_along(centre_of(stump.tile) - centre_of(stump.felled_from)).value_or(0);
    mixer_.play(Sound::kTreeCrash, {.point = over(centre_of(stump.tile) +
                                                  place_of(heading_vector(away)) * kCrownLandsM)});
  }
}

void VillageSounds::play_what_happened(const Interval& interval) const {
  using enum Sound;
  for (const Tile chunk : chunks_in_reach_of({kSail})) {
    for (const BuildingView& seen : view_.chunks[chunk].buildings) {
      play_sails(seen, interval);
    }
  }
  for (const Tile chunk : chunks_in_reach_of(
           {kAxe, kPick, kHoe, kSwish, kSaw, kHammer, kAnvil, kThud, kMugs, kChatter, kLaugh})) {
    for (const Figure& figure : view_.figures_in(chunk)) {
      if (!figure.activity.walking && figure.activity.action != Action::kSleep) {
        play_figure(figure, interval);
      }
    }
  }
  for (const Tile chunk : chunks_in_reach_of({kBleat, kHowl, kSnarl, kTreeCreak, kTreeCrash})) {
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

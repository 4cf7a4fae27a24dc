#include "game/walk_on_foot.hpp"

#include "core/easing.hpp"
#include "core/folders.hpp"
#include "scene/stances.hpp"

namespace inglewold {
namespace {

Tile in_centimetres(glm::vec2 place) {
  return {static_cast<int>(std::lround(place.x * 100)),
          static_cast<int>(std::lround(place.y * 100))};
}

}  // namespace

glm::vec2 place_of_avatar(const Avatar& avatar) {
  return glm::vec2(avatar.east_cm, avatar.south_cm) / 100.0F;
}

OnFoot::OnFoot(SimulationThread& thread, const Setting& setting, const ModelLibrary& library)
    : thread_(thread),
      walker_(setting, library, load_walker_tuning(data_folder() / "walker.toml")) {}

void OnFoot::give(const Snapshot& snapshot, const Command& command) {
  if (!snapshot.timeline.is_in_the_past) {
    thread_.submit(command);
  }
}

void OnFoot::tell_place(const Snapshot& snapshot, bool anew) {
  told_ = place();
  since_told_s_ = 0;
  const Tile cm = in_centimetres(told_);
  give(snapshot, anew ? Command(GoOnFoot{cm.x, cm.y}) : Command(WalkTo{cm.x, cm.y}));
}

void OnFoot::begin(const Snapshot& snapshot, glm::vec2 place, float heading) {
  walker_.put_down(snapshot.view, place);
  gaze_ = {heading};
  eye_shift_ = {};
  last_seen_ = snapshot.view.avatar;
  out_of_step_s_ = 0;
  tell_place(snapshot, true);
}

void OnFoot::resume(const Snapshot& snapshot) {
  walker_.put_down(snapshot.view, place_of_avatar(snapshot.view.avatar));
  told_ = place();
  last_seen_ = snapshot.view.avatar;
  last_seen_.deed = Deed::kNone;  // So that a seat is taken afresh.
}

void OnFoot::end(const Snapshot& snapshot) {
  const Tile cm = in_centimetres(place());
  give(snapshot, GoOnFoot{cm.x, cm.y, false});
}

void OnFoot::heed_the_world(const Snapshot& snapshot, float seconds) {
  constexpr float kSeatedLowerM = 0.8F;
  constexpr float kLaidUpLowerM = 1.1F;
  constexpr float kSettlesInS = 0.18F;
  constexpr float kPitchToTheFire = -0.2F;
  const Avatar& avatar = snapshot.view.avatar;
  const Avatar before = std::exchange(last_seen_, avatar);
  const bool sits_down = avatar.deed == Deed::kSit && before.deed != Deed::kSit;
  if (sits_down || avatar.fit_at > before.fit_at) {
    const glm::vec3 eye = walker_.eye(false) + eye_shift_;
    walker_.put_down(snapshot.view, place_of_avatar(avatar));
    told_ = place();
    eye_shift_ = sits_down ? eye - walker_.eye(false) : glm::vec3(0);
    turns_to_the_fire_s_ = sits_down ? 4 * kSettlesInS : 0;
  }
  const bool is_bitten = avatar.bites_at(snapshot.view.tick) > before.bites_at(snapshot.view.tick);
  pain_ = is_bitten ? 1 : std::max(0.0F, pain_ - seconds);

  const float share = share_eased(seconds, kSettlesInS);
  const float lower_m = avatar.deed == Deed::kSit ? kSeatedLowerM : 0;
  eye_shift_ =
      glm::mix(eye_shift_, -kUp * (avatar.deed == Deed::kRecover ? kLaidUpLowerM : lower_m), share);
  if (turns_to_the_fire_s_ > 0) {
    turns_to_the_fire_s_ -= seconds;
    const float to_the_fire = heading_along(-from_the_fire(avatar.seat)).value_or(0);
    gaze_.heading += share * std::remainder(to_the_fire - gaze_.heading, kTurn);
    gaze_.pitch = glm::mix(gaze_.pitch, kPitchToTheFire, share);
  }
}

/// Each report is a command in the recording, so they are few: every stride, and on coming to rest.
void OnFoot::report_place(const Snapshot& snapshot, const Wish& wish, float seconds) {
  constexpr float kLeastApartS = 0.2F;
  constexpr float kStrideM = 0.6F;
  constexpr float kShuffleM = 0.1F;
  constexpr float kOutOfStepForS = 2;
  const Avatar& avatar = snapshot.view.avatar;
  const float longest_m = static_cast<float>(snapshot.view.content->avatar.longest_move_cm) / 100;
  // A script, or taking over in the past, may have left the world with the player elsewhere.
  const bool is_in_step =
      avatar.on_foot && glm::distance(place_of_avatar(avatar), place()) < longest_m;
  out_of_step_s_ = is_in_step ? 0 : out_of_step_s_ + seconds;
  since_told_s_ += seconds;
  if (out_of_step_s_ > kOutOfStepForS) {
    out_of_step_s_ = 0;
    tell_place(snapshot, true);
    return;
  }
  const float moved_m = glm::distance(told_, place());
  const bool gets_up = avatar.deed == Deed::kSit && (wish.move != glm::vec2(0) || wish.jumps);
  const bool has_stopped = avatar.deed == Deed::kNone && moved_m > kShuffleM &&
                           walker_.body().velocity == glm::vec3(0) &&
                           since_told_s_ > 3 * kLeastApartS;
  if (since_told_s_ >= kLeastApartS && (moved_m > kStrideM || gets_up || has_stopped)) {
    tell_place(snapshot, false);
  }
}

void OnFoot::update(const Snapshot& snapshot, const Wish& wish, float seconds) {
  constexpr float kProbesEveryS = 0.125F;
  constexpr float kFacingSteps = 1000;
  const bool is_in_the_past = snapshot.timeline.is_in_the_past;
  if (!is_in_the_past) {
    heed_the_world(snapshot, seconds);
  }
  const bool is_laid_up = !is_in_the_past && snapshot.view.avatar.deed == Deed::kRecover;
  walker_.advance(snapshot.view,
                  is_laid_up ? WalkerInput{}
                             : WalkerInput{gaze_.on_the_ground(wish.move), wish.hurries,
                                           wish.crouches, wish.jumps},
                  seconds);
  report_place(snapshot, wish, seconds);
  since_probe_s_ += seconds;
  if (since_probe_s_ >= kProbesEveryS && !is_in_the_past) {
    since_probe_s_ = 0;
    const glm::vec3 way = heading_vector(gaze_.heading) * kFacingSteps;
    thread_.probe({static_cast<int>(way.x), static_cast<int>(way.z)});
  }
}

void OnFoot::act(const Snapshot& snapshot) {
  constexpr float kWorthTellingM = 0.1F;
  const Prospect& prospect = snapshot.prospect;
  if (!prospect.command || prospect.hindrance) {
    return;
  }
  if (snapshot.view.avatar.deed == Deed::kNone && glm::distance(told_, place()) > kWorthTellingM) {
    tell_place(snapshot, false);
  }
  since_told_s_ = 0;
  give(snapshot, *prospect.command);
}

void OnFoot::strike(const Snapshot& snapshot) {
  const Deed deed = snapshot.view.avatar.deed;
  if (deed != Deed::kStrike && deed != Deed::kRecover) {
    const Tile ahead = tile_under(place() + gaze_.on_the_ground({0, kTileSizeM}));
    tell_place(snapshot, false);
    give(snapshot, DoDeed{Deed::kStrike, snapshot.view.land.tiles.bounds().clamp(ahead)});
  }
}

CameraPose OnFoot::pose(const Settings& settings, float aspect) const {
  return gaze_.from(walker_.eye(settings.head_bobs && !settings.reduces_motion) + eye_shift_,
                    upright_fov_degrees(static_cast<float>(settings.walk_fov_degrees), aspect));
}

}  // namespace inglewold

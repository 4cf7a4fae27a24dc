#include "game/viewpoint.hpp"

#include "core/easing.hpp"
#include "core/folders.hpp"
#include "core/input_error.hpp"
#include "scene/named_views.hpp"

namespace inglewold {
namespace {

constexpr std::array kReferenceViews{"overview", "street",     "campfire", "glade",
                                     "fall",     "bridge",     "pond",     "ferns",
                                     "pines",    "fall-close", "woodland"};

CameraPose free_pose(const Gaze& gaze, const glm::vec3& eye, float fov_degrees, bool clears_trees) {
  CameraPose pose = gaze.from(eye, fov_degrees);
  pose.nearest_m = 2 * pose.nearest_m;
  pose.clears_trees = clears_trees;
  return pose;
}

}  // namespace

Viewpoint::Viewpoint(SimulationThread& thread, Scene& scene, const ModelLibrary& library,
                     const Snapshot& snapshot)
    : scene_(scene),
      snapshot_(&snapshot),
      tuning_(load_camera_tuning(data_folder() / "cameras.toml")),
      on_foot_(thread, scene.setting(), library),
      was_in_the_past_(snapshot.timeline.is_in_the_past) {}

void Viewpoint::choose(CameraMode mode, const CameraPose& from) {
  set_photo_mode(false, from);
  if (mode_ == CameraMode::kWalking) {
    on_foot_.end(*snapshot_);
  } else if (mode_ == CameraMode::kEvening) {
    scene_.fix_light(std::nullopt);
  }
  mode_ = mode;
  pose_ = glides_from_ = from;
  gaze_ = Gaze::of(from);
  glided_ = 0;
  seconds_ = 0;
  wish_ = {};
  if (mode == CameraMode::kFlyOver) {
    fly_over_.emplace(snapshot_->view.land, scene_.setting().landscape, tuning_,
                      scene_.setting().woods.stature);
  } else if (mode == CameraMode::kViews) {
    show_view(0);
  } else if (mode == CameraMode::kEvening) {
    orbit_.focus = fire_to_circle();
  }
}

void Viewpoint::walk_at(glm::vec2 place, const CameraPose& from) {
  choose(CameraMode::kWalking, from);
  on_foot_.begin(*snapshot_, place, Gaze::of(from).heading);
}

void Viewpoint::follow(PersonId person, const CameraPose& from) {
  constexpr float kOverTheShoulder = 0.3F;
  choose(CameraMode::kFollowing, from);
  followed_ = person;
  orbit_ = {place_of(from.target), Gaze::of(from).heading + kPi, kOverTheShoulder,
            tuning_.following_m};
}

void Viewpoint::match_the_world() {
  if (snapshot_->timeline.is_in_the_past) {
    return;
  }
  if (snapshot_->view.avatar.on_foot) {
    if (mode_ != CameraMode::kWalking) {
      choose(CameraMode::kWalking, pose_);
    }
    on_foot_.resume(*snapshot_);
    end_glide();
  } else if (mode_ == CameraMode::kWalking) {
    mode_ = CameraMode::kPlanning;
  }
}

/// A land need not have every view.
void Viewpoint::show_view(int by) {
  const auto count = static_cast<int>(kReferenceViews.size());
  for (int tried = 0; tried < count; ++tried) {
    view_ = (view_ + count + (tried > 0 && by == 0 ? 1 : by)) % count;
    view_name_ = kReferenceViews[view_];
    try {
      pose_ = parse_view({}, view_name_, snapshot_->view, scene_.setting());
      end_glide();
      return;
    } catch (const InputError&) {
      continue;
    }
  }
}

bool Viewpoint::show_view_named(std::string_view name) {
  view_ = static_cast<int>(std::ranges::find(kReferenceViews, name) - kReferenceViews.begin());
  show_view(0);
  return view_name_ == name;
}

void Viewpoint::step(int by) {
  const std::vector<Figure>& folk = snapshot_->inspection.village.folk;
  if (mode_ == CameraMode::kViews) {
    show_view(by);
  } else if (mode_ == CameraMode::kFollowing && !folk.empty()) {
    const auto at = std::ranges::find(folk, followed_, &Figure::id) - folk.begin();
    followed_ = folk[(at + std::ssize(folk) + by) % std::ssize(folk)].id;
  }
}

/// The nearest to the middle of the village in view, or with none that middle itself.
glm::vec2 Viewpoint::fire_to_circle() const {
  constexpr float kWithinM = 100;
  const WorldView& view = snapshot_->view;
  const glm::vec2 middle = centre_of(snapshot_->inspection.village.village.centre);
  glm::vec2 best = middle;
  float least_m = kWithinM;
  for (const Tile chunk :
       chunks_around({middle.x, 0, middle.y}, kWithinM).clipped(view.chunks.bounds())) {
    for (const BuildingView& seen : view.chunks[chunk].buildings) {
      const glm::vec2 place = centre_of(seen.footprint.tiles);
      if (view.content->buildings[seen.building.kind].is_fire() &&
          seen.building.stage == Stage::kStanding && glm::distance(place, middle) < least_m) {
        best = place;
        least_m = glm::distance(place, middle);
      }
    }
  }
  return best;
}

void Viewpoint::set_photo_mode(bool on, const CameraPose& from) {
  constexpr float kFarFocusM = 60;
  if (on && !photo_) {
    photo_pose_ = from;
    photo_gaze_ = Gaze::of(from);
    const std::optional<glm::vec3> ground =
        scene_.setting().landscape.hit(from.eye, photo_gaze_.direction(), kHorizonM);
    photo_ = Photo{.lens = {.focus_m = ground ? glm::distance(*ground, from.eye) : kFarFocusM},
                   .hour = scene_.hour_of_the_light(snapshot_->moment())};
  } else if (!on && photo_) {
    photo_.reset();
    scene_.fix_light(std::nullopt);
    glides_from_ = from;
    glided_ = 0;
  }
}

void Viewpoint::turn(glm::vec2 by) {
  const WalkerTuning& tuning = on_foot_.walker().tuning();
  by *= factor_of_percent(settings_.look_speed_percent);
  by.y *= settings_.inverts_look ? -1.0F : 1.0F;
  if (photo_) {
    photo_gaze_.turn(by, tuning);
  } else if (mode_ == CameraMode::kWalking) {
    on_foot_.gaze().turn(by, tuning);
  } else if (mode_ == CameraMode::kFree) {
    gaze_.turn(by, tuning);
  } else if (mode_ == CameraMode::kFollowing) {
    orbit_.heading -= by.x;
    orbit_.pitch += by.y;
  }
}

/// It stays over the map, and out of the ground and the water.
void Viewpoint::move_freely(glm::vec3& eye, const Gaze& gaze, float seconds) const {
  constexpr float kClearanceM = 0.5F;
  constexpr float kHighestM = 600;
  const Landscape& landscape = scene_.setting().landscape;
  const glm::vec2 right = gaze.on_the_ground({wish_.move.x, 0});
  const glm::vec3 way = glm::vec3(right.x, wish_.rise, right.y) + gaze.direction() * wish_.move.y;
  if (way == glm::vec3(0)) {
    return;
  }
  eye += way / std::max(1.0F, glm::length(way)) *
         (seconds * (wish_.hurries ? tuning_.hurried_m_per_s : tuning_.free_m_per_s));
  const glm::vec2 place = glm::clamp(place_of(eye), glm::vec2(0), landscape.size_m());
  const float surface_m = landscape.sample(place).surface_m();
  eye = {place.x, glm::clamp(eye.y, surface_m + kClearanceM, surface_m + kHighestM), place.y};
}

void Viewpoint::keep_up(float seconds) {
  constexpr float kTrailsByS = 0.25F;
  const Inspection& inspection = snapshot_->inspection;
  if (const Figure* figure = snapshot_->view.find(followed_)) {
    orbit_.focus = glm::mix(orbit_.focus, scene_.figures().place_of_figure(*figure),
                            share_eased(seconds, kTrailsByS));
  } else if (inspection.subject == Subject{followed_} && !inspection.person) {
    choose(CameraMode::kPlanning, pose_);
    return;
  }
  orbit_.pitch = orbit_.limited(scene_.setting().landscape).pitch;
  pose_ = orbit_.pose(scene_.setting().landscape);
  pose_.fov_degrees = static_cast<float>(settings_.fov_degrees);
}

void Viewpoint::update(const Snapshot& snapshot, float seconds, float aspect) {
  snapshot_ = &snapshot;
  const bool has_jumped = std::exchange(jumps_, snapshot.jumps) != snapshot.jumps;
  if (std::exchange(was_in_the_past_, snapshot.timeline.is_in_the_past) || has_jumped) {
    match_the_world();
  }
  glided_ = settings_.reduces_motion ? 1 : std::min(1.0F, glided_ + seconds / tuning_.glide_s);
  if (photo_) {
    move_freely(photo_pose_.eye, photo_gaze_, seconds);
    scene_.fix_light(photo_->hour);
  } else if (mode_ == CameraMode::kWalking) {
    on_foot_.update(snapshot, wish_, seconds);
    pose_ = on_foot_.pose(settings_, aspect);
  } else if (mode_ == CameraMode::kFollowing) {
    keep_up(seconds);
  } else if (mode_ == CameraMode::kFree) {
    move_freely(pose_.eye, gaze_, seconds);
    pose_ = free_pose(gaze_, pose_.eye, pose_.fov_degrees, false);
  } else if (mode_ == CameraMode::kFlyOver && fly_over_) {
    pose_ = fly_over_->pose_after(seconds_ += seconds);
  } else if (mode_ == CameraMode::kEvening) {
    const EveningShot shot = evening_shot(scene_.setting().landscape, orbit_.focus, tuning_.evening,
                                          seconds_ += seconds);
    pose_ = shot.pose;
    scene_.fix_light(shot.hour);
  }
  wish_.jumps = false;

  std::optional<OwnBody> body;
  if (mode_ == CameraMode::kWalking && !snapshot.timeline.is_in_the_past) {
    const Prospect& next = snapshot.prospect;
    body = {on_foot_.walker().body().capsule.feet, on_foot_.walker().footsteps_walked(),
            !photo_ && glided_ >= 1,
            next.deed == Deed::kStrike ||
                (next.resource && snapshot.view.content->resources[*next.resource].is_tree())};
  }
  scene_.set_own_body(body);
}

CameraPose Viewpoint::pose(const CameraPose& planning) const {
  if (photo_) {
    CameraPose pose =
        free_pose(photo_gaze_, photo_pose_.eye, photo_pose_.fov_degrees, photo_pose_.clears_trees);
    pose.lens = photo_->lens;
    return pose;
  }
  const CameraPose& goal = mode_ == CameraMode::kPlanning ? planning : pose_;
  return glided_ >= 1 ? goal
                      : pose_between(glides_from_, goal, glm::smoothstep(0.0F, 1.0F, glided_));
}

PersonId Viewpoint::person() const {
  if (mode_ == CameraMode::kWalking) {
    return snapshot_->view.avatar.listener(snapshot_->view.tick);
  }
  return mode_ == CameraMode::kFollowing ? followed_ : PersonId{};
}

std::optional<glm::vec2> Viewpoint::place() const {
  if (mode_ == CameraMode::kWalking) {
    return on_foot_.place();
  }
  if (mode_ == CameraMode::kFree) {
    return glm::clamp(place_of(pose_.target), glm::vec2(0), scene_.setting().landscape.size_m());
  }
  return mode_ == CameraMode::kFollowing ? std::optional(orbit_.focus) : std::nullopt;
}

}  // namespace inglewold

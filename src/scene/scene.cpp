#include "scene/scene.hpp"

#include "core/folders.hpp"
#include "scene/cast.hpp"
#include "scene/fliers.hpp"
#include "scene/light_budget.hpp"
#include "scene/pageant.hpp"
#include "scene/photographer.hpp"
#include "scene/structures.hpp"
#include "scene/treads.hpp"
#include "scene/waterfalls.hpp"

namespace inglewold {
namespace {

template <class Visit>
void for_each_batches(Frame& frame, Visit visit) {
  visit(frame.models);
  visit(frame.fading);
  visit(frame.ghosts);
  for (ShadowCascade& cascade : frame.shadows) {
    visit(cascade.casters);
  }
}

/// For as many copies of each mesh as would be a large part of a frame's triangles by themselves.
void make_room_for_instances(const ModelLibrary& library, const Quality& quality,
                             Batches& batches) {
  constexpr float kTrianglesAtUnitDetail = 80'000;
  constexpr int kFewest = 64;
  constexpr int kMost = 2048;
  const auto triangles = static_cast<int>(kTrianglesAtUnitDetail * quality.detail);
  for (std::size_t mesh = 0; mesh < batches.size(); ++mesh) {
    const int of_one = std::max(1, library.meshes()[mesh].triangle_count());
    batches[mesh].reserve(std::clamp(triangles / of_one, kFewest, kMost));
  }
}

std::optional<glm::vec3> place_of_the_selected(const Highlights& highlights, const WorldView& view,
                                               const Landscape& landscape) {
  if (const Figure* figure = highlights.person ? view.find(highlights.person) : nullptr) {
    return landscape.point_at(centre_of(figure->tile));
  }
  return highlights.building ? std::optional(landscape.point_at(centre_of(*highlights.building)))
                             : std::nullopt;
}

}  // namespace

Scene::Scene(const WorldView& view, const ModelLibrary& library, Look look, Quality quality)
    : library_(library),
      setting_(view, library),
      followed_changes_(view.chunks.size()),
      look_(std::move(look)),
      quality_(std::move(quality)),
      fixtures_(view),
      presence_(library),
      upstream_turn_(turn_for_mornings_upstream(view.land)) {
  for_each_batches(frame_, [&](Batches& batches) { batches.resize(library.meshes().size()); });
  frame_.palettes.reserve(kMostPalettes);
  setting_.woods = look_.woods;
}

void Scene::set_look(Look look) {
  look_ = std::move(look);
  if (std::exchange(setting_.woods, look_.woods) != look_.woods) {
    fixtures_.forget();
    shadows_ = {};
  }
}

void Scene::set_quality(Quality quality) {
  quality_ = std::move(quality);
  ground_ = {};
  shadows_ = {};
  for (ShadowCascade& cascade : frame_.shadows) {
    cascade.redraw = false;
  }
  cut();
}

void Scene::make_room() {
  constexpr std::size_t kUsualMostSpriteCorners = 65536;
  make_room_for_instances(library_, quality_, frame_.models);
  make_room_for_instances(library_, quality_, frame_.fading);
  for (ShadowCascade& cascade : std::span(frame_.shadows).first(quality_.shadow_maps())) {
    make_room_for_instances(library_, quality_, cascade.casters);
  }
  for (std::vector<GroundPatch>* patches : {&frame_.ground, &frame_.coarse_ground, &frame_.water}) {
    patches->reserve(kAtlasPages);
  }
  frame_.page_uploads.reserve(kAtlasPages);
  frame_.jets.reserve(setting_.landscape.falls().size());
  frame_.lights.reserve(kUsualMostInSight);
  frame_.sprites.reserve(kUsualMostSpriteCorners);
  frame_.marks.reserve(kUsualMostSpriteCorners);
  treads_.reserve(kUsualMostInSight);
  fixtures_.make_room(quality_);
  cover_.make_room(quality_);
}

void Scene::cut() {
  trails_.clear();
  fixtures_.cut();
  spotlight_.cut();
  figures_.cut();
  creatures_.cut();
  if (probes_) {
    probes_->send_everything_again();
  }
}

void Scene::settle(const WorldView& view, double moment, const Camera& camera) {
  const Sight sight(camera, quality_.detail, quality_.leaf_cards, frame_.models);
  follow_the_movers(view, moment, {}, sight);
  while (spotlight_.fine_paths().pending > 0) {
    follow_the_movers(view, moment, {}, sight);
  }
  if (LightProbes* probes = light_probes()) {
    follow_the_land(view, camera);
    probes->settle({setting_, view, probe_season_at(view, look_)}, camera);
  }
}

void Scene::follow_the_movers(const WorldView& view, double moment, Favourites favourites,
                              const Sight& sight) {
  spotlight_.begin(sight);
  figures_.follow(setting_, view, moment, quality_.tree_distance_m, favourites, sight, spotlight_);
  creatures_.follow(setting_, view, moment, quality_.tree_distance_m, sight, spotlight_);
  spotlight_.choose(setting_, view, moment);
}

const Frame& Scene::describe(const WorldView& view, double moment, const Camera& camera,
                             const Highlights& highlights) {
  begin_frame(moment, camera);
  follow_the_land(view, camera);
  const Outdoors worlds = outdoors_at(view, look_, moment);
  const Outdoors outdoors =
      pageant_ != nullptr ? pageant_->with_its_weather(worlds, look_) : worlds;
  apply_outdoors(outdoors, look_, frame_);
  adapt_to_the_woods(setting_.landscape, look_, frame_);
  fires_.follow(view, moment, frame_);
  Sight sight(frame_.camera, quality_.detail, quality_.leaf_cards, frame_.models);
  ground_.describe(setting_, view, quality_, frame_);
  fixtures_.keep_in_sight(place_of_the_selected(highlights, view, setting_.landscape));
  fixtures_.describe(setting_, view, moment, quality_, fires_, sight, frame_);
  describe_sails(view, moment, sight);
  cover_.describe(setting_, view, quality_, frame_.season, sight);
  presence_.describe(setting_, view, moment, sight, frame_);
  figures_.mind(presence_.place());
  follow_the_movers(view, moment, {highlights.person, highlights.followed}, sight);
  figures_.describe(setting_, view, moment, spotlight_, sight, frame_);
  describe_performers(setting_, sight, frame_);
  creatures_.describe(setting_, view, moment, spotlight_, sight, frame_);
  describe_trails(view, moment);
  describe_fliers(setting_.landscape, hour_of_the_light(moment), frame_);
  fires_.describe(setting_, view, outdoors, frame_);
  describe_waterfalls(setting_.landscape, frame_);
  if (pageant_ != nullptr) {
    pageant_->describe(setting_, sight, frame_);
  }
  keep_lights_within(quality_.point_lights, frame_);
  describe_falling(outdoors, look_, quality_.detail, frame_);
  describe_highlights(setting_, view, figures_, highlights, quality_.detail, frame_);
  shadows_.describe(setting_, view, quality_, fixtures_, frame_);
  if (LightProbes* probes = light_probes()) {
    probes->describe({setting_, view, probe_season_at(view, look_)}, frame_);
  }
  return frame_;
}

LightProbes* Scene::light_probes() {
  if (!quality_.features.light_probes) {
    probes_.reset();
  } else if (!probes_) {
    probes_ = std::make_unique<LightProbes>(library_, cache_folder());
  }
  return probes_.get();
}

void Scene::follow_the_land(const WorldView& view, const Camera& camera) {
  for (const Tile chunk : chunks_in_sight(camera).clipped(view.chunks.bounds())) {
    const std::uint32_t changes = view.chunks[chunk].changes.ground;
    if (std::exchange(followed_changes_[chunk], changes) != changes) {
      setting_.landscape.follow(view.land, chunk);
    }
  }
}

void Scene::describe_trails(const WorldView& view, double moment) {
  const double seconds = moment / kTicksPerSecond;
  const glm::vec2 middle = middle_of_the_trails(frame_.camera.pose);
  if (trails_.is_due(seconds, quality_)) {
    gather_treads(setting_, view, frame_.camera.pose, presence_.place(), figures_, creatures_,
                  treads_);
    trails_.sample(treads_, middle, seconds, quality_);
  }
  trails_.paint(middle, frame_.trails);
}

/// The angle is summed frame by frame, or every change of wind would spin the sails.
void Scene::describe_sails(const WorldView& view, double moment, Sight& sight) {
  constexpr float kRadiansPerTickInABreeze = 0.06F;
  const auto ticks = static_cast<float>(moment - std::exchange(sails_moment_, moment));
  sails_angle_ = std::fmod(sails_angle_ + ticks * kRadiansPerTickInABreeze * frame_.wind, kTurn);
  for (const Tile chunk :
       chunks_around(sight.eye(), quality_.tree_distance_m).clipped(view.chunks.bounds())) {
    for (const BuildingView& seen : view.chunks[chunk].buildings) {
      if (const std::optional<Prop> sails = sails_of(setting_, seen, sails_angle_)) {
        sight.add(*sails);
      }
    }
  }
}

float Scene::hour_of_the_light(double moment) const {
  return fixed_hour_.value_or(
      static_cast<float>(std::fmod(moment + kStartOfGame, kTicksPerDay) / kTicksPerHour));
}

/// Empties the frame but keeps its memory, and sets its time and light.
void Scene::begin_frame(double moment, const Camera& camera) {
  for_each_batches(frame_, [](Batches& batches) {
    for (std::vector<Instance>& instances : batches) {
      instances.clear();
    }
  });
  frame_.lights.clear();
  frame_.palettes.clear();
  frame_.page_uploads.clear();
  frame_.probes.uploads.clear();
  frame_.probes.far_ground = nullptr;
  frame_.ground.clear();
  frame_.coarse_ground.clear();
  frame_.water.clear();
  frame_.jets.clear();
  frame_.sprites.clear();
  frame_.marks.clear();
  frame_.figures = 0;
  frame_.detailed_figures = 0;

  const float hour = hour_of_the_light(moment);
  frame_.camera = camera;
  frame_.seconds = seconds_of_the_day(moment);
  frame_.light = look_.at(hour);
  frame_.luminary =
      luminary_at(hour, look_.sun, sun_turn_ + (look_.sun.mornings_upstream ? upstream_turn_ : 0));
  frame_.optics = look_.optics;
  frame_.haze_m = look_.haze_m;
}

}  // namespace inglewold

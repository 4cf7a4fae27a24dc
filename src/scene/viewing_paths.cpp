#include "scene/viewing_paths.hpp"

#include "core/data_folders.hpp"
#include "scene/walker_gaze.hpp"

namespace inglewold {
namespace {

constexpr int kSamplesAKnot = 64;
constexpr float kBetweenKnotsM = 36;

CameraTuning::Evening read_evening_camera(const DataValue& table) {
  table.allow_keys(
      {"radius_m", "eye_m", "circles_in_s", "cranes_in_s", "cranes_to_m", "from", "until"});
  const auto hour = [&](const char* key) {
    return static_cast<float>(table[key].time_of_day()) / 60;
  };
  return {table["radius_m"].number(1, 100),
          table["eye_m"].number(0.5F, 100),
          table["circles_in_s"].number(1, 3600),
          table["cranes_in_s"].number(1, 3600),
          table["cranes_to_m"].number(1, 500),
          hour("from"),
          hour("until")};
}

std::vector<glm::vec2> places_to_fly_over(const Land& land) {
  constexpr int kRoundTheCamp = 8;
  constexpr std::size_t kFewest = 4;
  std::vector<glm::vec2> places;
  for (const LandPoint& point : land.loop) {
    const glm::vec2 place = place_of(point_of(point));
    if (places.empty() || (glm::distance(place, places.back()) > kBetweenKnotsM &&
                           glm::distance(place, places.front()) > kBetweenKnotsM / 2)) {
      places.push_back(place);
    }
  }
  if (places.size() < kFewest) {
    places.clear();
    for (int knot = 0; knot < kRoundTheCamp; ++knot) {
      places.push_back(centre_of(land.camp()) +
                       place_of(heading_vector(kTurn * index_share(knot, kRoundTheCamp))) *
                           kBetweenKnotsM);
    }
  }
  return places;
}

/// The highest of the ground and its woods between a knot and its neighbours.
float treetops_round(const Landscape& landscape, glm::vec2 place, float tree_stature) {
  constexpr float kTreetopsM = 15;
  constexpr int kProbes = 3;
  float highest_m = landscape.height_at(place);
  for (const Tile probe : TileRect::around({}, kProbes)) {
    const GroundSample ground =
        landscape.sample(place + glm::vec2(probe.x, probe.y) * (0.6F * kBetweenKnotsM / kProbes));
    highest_m = std::max(highest_m, ground.height_m + kTreetopsM * tree_stature *
                                                          std::min(1.0F, 0.7F + ground.woodland));
  }
  return highest_m;
}

}  // namespace

CameraTuning load_camera_tuning(const std::filesystem::path& path) {
  const DataValue file = read_layered(path, folders_in_use());
  file.allow_keys({"glide_s", "following", "free", "flyover", "evening"});
  file["following"].allow_keys({"distance_m"});
  file["free"].allow_keys({"speed_m_per_s", "hurried_m_per_s"});
  file["flyover"].allow_keys({"speed_m_per_s", "clearance_m"});
  return {file["glide_s"].number(0.01F, 10),
          file["following"]["distance_m"].number(2, 100),
          file["free"]["speed_m_per_s"].number(0.1F, 1000),
          file["free"]["hurried_m_per_s"].number(0.1F, 1000),
          file["flyover"]["speed_m_per_s"].number(0.1F, 1000),
          file["flyover"]["clearance_m"].number(1, 1000),
          read_evening_camera(file["evening"])};
}

FlyOver::FlyOver(const Land& land, const Landscape& landscape, const CameraTuning& tuning,
                 float tree_stature)
    : m_per_s_(tuning.flyover_m_per_s), reached_m_{0} {
  for (const glm::vec2 place : places_to_fly_over(land)) {
    knots_.emplace_back(place.x,
                        treetops_round(landscape, place, tree_stature) + tuning.flyover_clearance_m,
                        place.y);
  }
  for (std::size_t sample = 0; sample < knots_.size() * kSamplesAKnot; ++sample) {
    const auto at = static_cast<double>(sample);
    reached_m_.push_back(reached_m_.back() + glm::distance(on_spline(at / kSamplesAKnot),
                                                           on_spline((at + 1) / kSamplesAKnot)));
  }
}

/// A cubic B-spline, whose turning has no jolts.
glm::vec3 FlyOver::on_spline(double knots) const {
  const auto first = static_cast<std::size_t>(knots);
  const auto t = static_cast<float>(knots - std::floor(knots));
  const float rest = 1 - t;
  const std::array weights{rest * rest * rest, (3 * t - 6) * t * t + 4,
                           (3 * rest - 6) * rest * rest + 4, t * t * t};
  glm::vec3 point(0);
  for (std::size_t knot = first; const float weight : weights) {
    point += knots_[knot++ % knots_.size()] * (weight / 6);
  }
  return point;
}

glm::vec3 FlyOver::after_m(double metres) const {
  const double along_m = std::fmod(metres, reached_m_.back());
  const auto next = std::ranges::upper_bound(reached_m_, along_m);
  const double share = (along_m - next[-1]) / (*next - next[-1]);
  return on_spline((static_cast<double>(next - reached_m_.begin() - 1) + share) / kSamplesAKnot);
}

CameraPose FlyOver::pose_after(double seconds) const {
  constexpr double kLooksAheadM = 30;
  constexpr float kLooksDown = 0.36F;
  const glm::vec3 eye = after_m(seconds * m_per_s_);
  const glm::vec3 ahead = after_m(seconds * m_per_s_ + kLooksAheadM) - eye;
  const Gaze gaze{std::atan2(ahead.x, ahead.z), -kLooksDown};
  return {eye, eye + gaze.direction() * static_cast<float>(kLooksAheadM)};
}

EveningShot evening_shot(const Landscape& landscape, glm::vec2 fire,
                         const CameraTuning::Evening& tuning, double seconds) {
  constexpr float kFlamesM = 1;
  constexpr float kOutPerM = 0.7F;
  constexpr float kFovDegrees = 50;
  const float ends_s = tuning.circles_in_s + tuning.cranes_in_s;
  const auto now_s = static_cast<float>(std::min<double>(seconds, ends_s));
  const float raised_m =
      (tuning.cranes_to_m - tuning.eye_m) * glm::smoothstep(tuning.circles_in_s, ends_s, now_s);
  const auto heading = static_cast<float>(std::fmod(seconds / tuning.circles_in_s, 1)) * kTurn;
  const glm::vec2 place =
      fire + place_of(heading_vector(heading)) * (tuning.radius_m + kOutPerM * raised_m);
  return {{landscape.point_at(place) + kUp * (tuning.eye_m + raised_m),
           landscape.point_at(fire) + kUp * kFlamesM, kFovDegrees},
          glm::mix(tuning.from_hour, tuning.until_hour, now_s / ends_s)};
}

CameraPose pose_between(const CameraPose& from, const CameraPose& to, float share) {
  const Gaze first = Gaze::of(from);
  const Gaze last = Gaze::of(to);
  const Gaze gaze{first.heading + share * std::remainder(last.heading - first.heading, kTurn),
                  glm::mix(first.pitch, last.pitch, share)};
  CameraPose pose = to;
  pose.eye = glm::mix(from.eye, to.eye, share);
  pose.target = pose.eye + gaze.direction() * glm::distance(to.eye, to.target);
  pose.fov_degrees = glm::mix(from.fov_degrees, to.fov_degrees, share);
  return pose;
}

}  // namespace inglewold

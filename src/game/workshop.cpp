#include "game/workshop.hpp"

#include "art/appearance_file.hpp"
#include "core/files.hpp"
#include "core/folders.hpp"
#include "core/text.hpp"
#include "save/save_file.hpp"
#include "scene/cast.hpp"

namespace inglewold {

Workshop::Workshop(std::shared_ptr<const Content> content, Look look, const Quality& quality)
    : age(content->life.marriage_age),
      view_(stage_cast({.content = std::move(content)})),
      library_(model_files_of(*view_.content)),
      renderer_(library_, with_features(quality, look.features)),
      scene_(view_, library_, std::move(look), renderer_.quality()),
      dice_{TownName::new_identity()} {
  constexpr float kMorningHour = 10;
  scene_.fix_light(kMorningHour);
  shuffle();
}

void Workshop::draw(float seconds, const Surface& surface) {
  /// The first hours of a game are always fair.
  constexpr double kLoopsAfterTicks = 4 * kTicksPerHour;
  constexpr float kNearestM = 2;
  ticks_ = std::fmod(ticks_ + seconds * kTicksPerSecond, kLoopsAfterTicks);
  distance_m = glm::clamp(distance_m, kNearestM, 7.0F);
  Performer performer =
      performer_of(scene_.setting(), library_, at_age(appearance, age, life()), clip);
  performer.placing.heading = heading;
  // From near, it is the face that is looked at.
  const float looked_at_m =
      glm::mix(1.1F, 0.8F, glm::smoothstep(kNearestM, 4.0F, distance_m)) * performer.placing.scale;
  const glm::vec3 target = performer.placing.position + kUp * looked_at_m;
  const Camera camera({target + glm::vec3(0, 0.14F, 1) * distance_m, target, 35},
                      static_cast<float>(surface.size.x) / static_cast<float>(surface.size.y));
  scene_.exhibit({.performers = {performer}});
  renderer_.pass_time(seconds);
  renderer_.draw(scene_.describe(view_, ticks_, camera, {}), surface);
}

void Workshop::load(const std::filesystem::path& path) {
  appearance = read_appearance(path);
  file_ = path;
  name_.clear();
  type(path.stem().string());
}

std::filesystem::path Workshop::save() {
  const std::string stem = name_.empty() ? tr("villager") : name_;
  std::filesystem::path path = user_folder("appearances") / (stem + ".toml");
  if (path != file_) {
    path = untaken_path(path.parent_path() / stem, ".toml");
  }
  write_appearance(path, appearance);
  name_ = path.stem().string();
  return file_ = path;
}

void Workshop::shuffle() {
  dice_ = dice_.at(1, 1);
  appearance = inborn_appearance(dice_.state);
  name_.clear();
  file_.clear();
}

void Workshop::type(std::string_view letters) {
  constexpr std::string_view kNotInAName = "/\\:*?\"<>|";
  std::string longer = name_;
  for (const char letter : letters) {
    const bool would_hide_it = longer.empty() && (letter == '.' || letter == ' ');
    if (static_cast<unsigned char>(letter) >= ' ' &&
        kNotInAName.find(letter) == std::string_view::npos && !would_hide_it) {
      longer += letter;
    }
  }
  name_ = longer;
  while (name_.size() > kLongestNameBytes) {
    rub_out();
  }
}

void Workshop::rub_out() {
  const auto continues_a_letter = [](char byte) {
    return (static_cast<unsigned char>(byte) & 0xc0U) == 0x80U;
  };
  while (!name_.empty() && continues_a_letter(name_.back())) {
    name_.pop_back();
  }
  if (!name_.empty()) {
    name_.pop_back();
  }
}

}  // namespace inglewold

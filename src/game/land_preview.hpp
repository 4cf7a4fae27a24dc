#pragma once

#include <future>

#include "art/image.hpp"
#include "game/founding_choice.hpp"

namespace inglewold {

/// The land that a new game would have, in relief and north up.
struct LandPreview {
  LandChoice of;
  Image picture;
  glm::vec2 camp{0};               ///< On the picture, from 0,0 to 1,1.
  std::vector<std::string> notes;  ///< On how a heightmap was fitted.
  std::string refusal;             ///< Why there is no picture.
};

LandPreview preview_land(const LandChoice& choice);

/// Makes previews in the background, one at a time, so that typing a seed never waits for one.
class LandPreviewer {
 public:
  /// Once a frame. Returns whether there is a new one, which may be of an earlier choice.
  bool follow(const LandChoice& choice);
  [[nodiscard]] const std::optional<LandPreview>& latest() const { return latest_; }

 private:
  std::optional<LandPreview> latest_;
  std::future<LandPreview> coming_;
};

}  // namespace inglewold

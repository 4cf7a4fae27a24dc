#pragma once

#include <array>
#include <functional>
#include <optional>
#include <span>

#include "art/mesh.hpp"

/// The carpentry kit, from which buildings, their yards and goods are made.
namespace inglewold::kit {

/// Only homes have the closest level. To whatever asks no further, both close levels are fine.
enum class Lod : std::uint8_t { kClosest, kClose, kFine, kCoarse, kDistant };

/// How far building has got. Each stage has all that the ones before have.
enum class Progress : std::uint8_t { kBegun, kHalfBuilt, kFinished };

inline constexpr float kQuarterTurn = kTurn / 4;
/// How far below y = 0 things reach, so that they meet ground that slopes.
inline constexpr float kBuried = -0.8F;

/// One level of one stage of a model, while it is being made. The kit's functions leave out what
/// does not belong at that level or stage, so that a model is described only once.
struct Work {
  Random random;
  Lod lod = Lod::kFine;
  Progress progress = Progress::kFinished;
  Mesh mesh;
  std::optional<glm::vec3> chimney;
  std::optional<glm::vec3> hub;
  std::optional<glm::vec3> entrance;  ///< On the ground, where people go in.
  int variant = 0;
  bool lavish = false;  ///< Low quality leaves this level out, so it may be dear.

  [[nodiscard]] bool closest() const { return lod == Lod::kClosest; }
  [[nodiscard]] bool close() const { return lod <= Lod::kClose; }
  [[nodiscard]] bool fine() const { return lod <= Lod::kFine; }
  [[nodiscard]] bool distant() const { return lod == Lod::kDistant; }
  [[nodiscard]] bool walled() const { return progress >= Progress::kHalfBuilt; }
  [[nodiscard]] bool finished() const { return progress == Progress::kFinished; }

  /// Of three counts, the one for this level.
  [[nodiscard]] int count(int if_fine, int if_coarse, int if_distant) const {
    const int if_not_fine = distant() ? if_distant : if_coarse;
    return fine() ? if_fine : if_not_fine;
  }

  /// Of several things, the one for this variant.
  template <class Choice>
  [[nodiscard]] Choice one_of(std::initializer_list<Choice> choices) const {
    return std::span(choices)[static_cast<std::size_t>(variant) % choices.size()];
  }

  /// The colour, a little lighter or darker.
  Paint shade_of(unsigned colour, float spread = 0.1F) {
    return {rgb(colour) * random.uniform(1 - spread, 1 + spread)};
  }
};

/// Adds something that stands at the origin and faces +Z.
using Part = std::function<void(Work&)>;

/// Where a part goes. It is scaled, tipped forwards, turned, and then moved.
struct Spot {
  glm::vec3 at{0};
  float heading = 0;
  float scale = 1;
  float pitch = 0;
};

/// An entrance that the part marks goes with it.
void place(Work& work, const Spot& spot, const Part& part);

struct YardItem {
  Part part;
  Spot spot;
  Lod coarsest = Lod::kFine;  ///< The last level at which it is shown.
};

/// Sets things out round a building that is finished.
void add_yard(Work& work, std::initializer_list<YardItem> items);

/// `count` numbers at equal steps, both ends included. A single one is midway.
std::vector<float> evenly(float from, float to, int count);

/// The numbers for things that come as a pair, to the left and the right.
inline constexpr std::array<float, 2> kBothSides{-1.0F, 1.0F};

}  // namespace inglewold::kit

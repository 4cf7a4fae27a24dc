#pragma once

#include <vector>

#include "scene/cues.hpp"
#include "scene/fine_path.hpp"
#include "scene/puppets.hpp"
#include "scene/relevance.hpp"

namespace inglewold {

/// All that is kept of a figure only while it has full detail.
struct CloseUp {
  /// Poses the puppet for a cue, fading from whatever it did before.
  void act(Puppet now, const Cue& cue, double moment);

  PersonId id;
  FinePath path;
  Puppet puppet;  ///< As it was last drawn.
  std::optional<Cue> last_cue;
  FolkPose faded_from;
  double changed_at = 0;
};

/// A request for a fine path. They are admitted in the order of these fields.
struct FineRequest {
  enum class Kind : std::uint8_t { kPinned, kAppearing, kRenewal };

  Kind kind;
  int rank;
  PersonId id;

  auto operator<=>(const FineRequest&) const = default;
};

inline constexpr int kFineRequestsAFrame = 2;

struct FinePathCounts {
  int pending = 0;
  int admitted = 0;   ///< In this frame.
  int in_flight = 0;  ///< Those that are being walked.
};

/// Somebody who has gone from the world while they were drawn in detail.
struct Fallen {
  static constexpr float kLiesForS = 6;

  /// They fall, lie a while, and sink into the ground.
  [[nodiscard]] Puppet at(double moment) const;

  CloseUp last;
  double fell_at = 0;
};

}  // namespace inglewold

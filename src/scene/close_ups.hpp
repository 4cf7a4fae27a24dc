#pragma once

#include <vector>

#include "scene/cues.hpp"
#include "scene/fine_path.hpp"
#include "scene/puppets.hpp"
#include "scene/relevance.hpp"

namespace inglewold {

/// All that is kept of a mover only while it has full detail. An animal has only the path.
struct CloseUp {
  /// Poses the puppet for a cue, fading from whatever it did before.
  void act(Puppet now, const Cue& cue, double moment);

  MoverId id;
  FinePath path;
  Puppet puppet;  ///< As it was last drawn.
  std::optional<Cue> last_cue;
  FolkPose faded_from;
  double changed_at = 0;
};

/// The stance that its fine path gives a mover, if it has detail and is walking one.
Stance steered(const CloseUp* close_up, const Stance& usual, const Path& route, double moment);

/// A request for a fine path. They are admitted in the order of these fields.
struct FineRequest {
  enum class Kind : std::uint8_t { kPinned, kAppearing, kRenewal };

  Kind kind;
  int rank;

  auto operator<=>(const FineRequest&) const = default;
};

inline constexpr int kFineRequestsAFrame = 2;

struct FinePathCounts {
  int pending = 0;
  int admitted = 0;   ///< In this frame.
  int in_flight = 0;  ///< Those that are being walked.
};

}  // namespace inglewold

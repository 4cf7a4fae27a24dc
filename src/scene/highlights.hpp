#pragma once

#include <optional>
#include <span>

#include "scene/figures.hpp"
#include "sim/commands.hpp"

namespace inglewold {

/// What the player is pointing at, planning or looking into.
struct Highlights {
  std::optional<Command> plan;
  bool refused = false;
  std::span<const Tile> tiles;        ///< Those that the plan would change.
  std::span<const Command> layout;    ///< Several plans that one click would give.
  std::span<const Verdict> verdicts;  ///< One for each of those.
  std::optional<TileRect> copying;
  PersonId person;
  PersonId followed;  ///< By the camera. They have full detail at any distance.
  std::optional<TileRect> building;
};

void describe_highlights(const Setting& setting, const WorldView& view, const Figures& figures,
                         const Highlights& highlights, float detail, Frame& frame);

}  // namespace inglewold

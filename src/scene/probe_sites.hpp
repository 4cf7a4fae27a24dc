#pragma once

#include "art/probe_stage.hpp"
#include "scene/furnishing.hpp"

namespace inglewold {

/// The season that probes are baked for. It moves in steps, or they would never be up to date.
struct ProbeSeason {
  SeasonLook look;
  Colour snow_colour{1};

  [[nodiscard]] std::uint64_t hash() const;
};

ProbeSeason probe_season_at(const WorldView& view, const Look& look);

/// What the probes stand on at a place, which may be water.
ProbeGround probe_ground_at(const Landscape& landscape, glm::vec2 place, const ProbeSeason& season);

/// What probes are baked from.
struct ProbeInputs {
  const Setting& setting;
  const WorldView& view;
  ProbeSeason season;
};

/// Keeps what bears on the light in the chunks round the eye: the ground, and whatever is large and
/// stays put. Piles, fruit, crops and marks do not count, and a tree grows in a few steps.
class ProbeSites {
 public:
  /// The library must outlive it.
  explicit ProbeSites(const ModelLibrary& library);

  /// It changes when anything does that the chunk's block is baked from.
  std::uint64_t version_of(const ProbeInputs& inputs, Tile chunk);
  /// Returns the version.
  std::uint64_t copy(const ProbeInputs& inputs, Tile chunk, ProbeSite& site);

 private:
  struct Kept {
    ProbeChunk contents;
    std::uint64_t ground_made_for = 0;
    std::uint64_t casters_made_for = 0;
    std::uint64_t ground_hash = 0;
    std::uint64_t casters_hash = 0;
    bool joins_neighbours = false;
  };

  const Kept& up_to_date(const ProbeInputs& inputs, Tile chunk);
  void list_casters(const ProbeInputs& inputs, Tile chunk, Kept& kept);
  /// Into `fixtures_`. Returns whether any of them is part of a wall.
  bool list_fixtures_on_the_map(const ProbeInputs& inputs, Tile chunk);

  const ModelLibrary& library_;
  Grid<Kept> chunks_;  ///< It wraps round.
  std::vector<Fixture> fixtures_;
};

}  // namespace inglewold

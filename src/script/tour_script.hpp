#pragma once

#include "scene/orbit.hpp"
#include "scene/pageant.hpp"
#include "script/sandbox.hpp"

namespace inglewold {

/// What a scene of the tour has to work with. All of it must outlive the script.
struct TourFacts {
  const Setting& setting;
  const ModelLibrary& library;
  std::span<const std::string> panels;  ///< Their names. The first stands for no interface.
  int light_budget = 0;
  float scale = 1;
};

/// All that a scene's script has asked for so far.
struct TourCues {
  Pageant pageant;
  std::optional<Orbit> orbit;
  std::optional<CameraPose> pose;  ///< It overrules the orbit.
  std::optional<float> hour;
  float time_scale = 1;
  int ramp_most = 0;
  int panel = 0;
  std::optional<int> language;  ///< As Settings has it.
};

/// What the calls of the table `stage` reach.
struct TourStage {
  TourFacts facts;
  const WorldView* view = nullptr;  ///< Only during a turn of the script.
  TourCues cues;
};

/// The Lua of one scene. It runs between frames, and can reach nothing but the presentation.
class TourScript {
 public:
  /// Runs the common file and then the scene's. Here and later, a mistake is an InputError.
  TourScript(const std::filesystem::path& common, const std::filesystem::path& file,
             const TourFacts& facts, const WorldView& view);

  /// Calls the function that was given to stage.each_frame. That need not allocate.
  void direct(const WorldView& view, float share);

  TourCues& cues() { return stage_.cues; }

 private:
  TourStage stage_;
  Sandbox sandbox_;
};

}  // namespace inglewold

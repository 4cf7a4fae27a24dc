#pragma once

#include <atomic>

#include "art/model_tally.hpp"

namespace inglewold {

/// In their order. A load leaves out those that it has no need of.
enum class LoadStage : std::uint8_t {
  kValley,
  kHeightmap,
  kSave,
  kReplay,
  kFolk,
  kModels,
  kShade,  ///< It is never entered, but told from the models' tally.
  kScenery,
  kFirstPicture,
  kDone
};

/// One thread loads, and another reads how far it is. The share moves only when work is done.
class LoadProgress {
 public:
  void enter(LoadStage stage) { stage_ = stage; }
  ModelTally& models() { return models_; }

  [[nodiscard]] LoadStage stage() const;
  /// From 0 to 1.
  [[nodiscard]] float share() const;

 private:
  std::atomic<LoadStage> stage_ = LoadStage::kValley;
  ModelTally models_;
};

const char* words_for(LoadStage stage);

}  // namespace inglewold

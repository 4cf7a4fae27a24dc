#include "game/load_progress.hpp"

#include <algorithm>
#include <array>

#include "core/text.hpp"

namespace inglewold {
namespace {

/// Where on the bar each stage begins.
constexpr auto kStageBeginsAt =
    std::to_array<float>({0.02F, 0.02F, 0.02F, 0.02F, 0.12F, 0.18F, 0.55F, 0.72F, 0.86F, 1});

float share_counted(const ModelTally::Count& count) {
  const auto all = static_cast<float>(count.all);
  return all > 0 ? std::min(1.0F, static_cast<float>(count.done) / all) : 0;
}

}  // namespace

LoadStage LoadProgress::stage() const {
  const LoadStage stage = stage_;
  if (stage != LoadStage::kModels) {
    return stage;
  }
  return models_.baked.all > 0 ? LoadStage::kShade : stage;
}

float LoadProgress::share() const {
  const LoadStage now = stage();
  const auto index = static_cast<std::size_t>(now);
  if (now != LoadStage::kModels && now != LoadStage::kShade) {
    return kStageBeginsAt[index];
  }
  return kStageBeginsAt[index] +
         (kStageBeginsAt[index + 1] - kStageBeginsAt[index]) *
             share_counted(now == LoadStage::kModels ? models_.made : models_.baked);
}

const char* words_for(LoadStage stage) {
  const std::array words{tr("Raising the valley"),      tr("Surveying the heightmap"),
                         tr("Reading the save"),        tr("Reading the replay"),
                         tr("Waking the folk"),         tr("Carving trees, houses and folk"),
                         tr("Painting in the shadows"), tr("Setting the scene"),
                         tr("Lighting the fire"),       tr("Ready")};
  return words[static_cast<std::size_t>(stage)];
}

}  // namespace inglewold

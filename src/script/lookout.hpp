#pragma once

#include <span>
#include <vector>

#include "sim/world.hpp"

namespace inglewold {

/// Tells what is new in a world since it last looked. While nothing is, it allocates nothing.
class Lookout {
 public:
  struct News {
    VillageId village = 0;
    Happening happening;
  };

  explicit Lookout(const World& world);

  /// A chronicle keeps only its latest lines, so look after every tick to miss none.
  void look(const World& world);

  [[nodiscard]] std::span<const News> news() const { return news_; }
  [[nodiscard]] std::span<const BuildingId> built() const { return built_; }

 private:
  void list_sites(const World& world);

  std::vector<std::int32_t> chronicled_;  ///< By village.
  std::vector<BuildingId> sites_;
  std::vector<News> news_;
  std::vector<BuildingId> built_;
};

}  // namespace inglewold

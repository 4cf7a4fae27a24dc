#pragma once

#include <optional>

#include "game/words.hpp"
#include "ui/map_figures.hpp"
#include "ui/panel_texture.hpp"
#include "ui/widgets.hpp"

namespace inglewold {

/// The region as an illustrated map that is alive.
class RegionMap {
 public:
  struct Showing {
    const Region& region;
    Naming naming;
    const std::string& valley;  ///< Its name.
    double moment;
    SettlementId chosen;
    bool is_still;
  };

  /// An item. Returns the settlement that was clicked.
  std::optional<SettlementId> show(const Showing& showing, Ems size);

 private:
  static constexpr int kBorderPoints = 56;

  struct Realm {
    std::array<float, kBorderPoints> reach{};  ///< In cells, all the way round.
    Banner banner;
  };

  [[nodiscard]] ImVec2 on_screen(glm::vec2 cell) const;
  void follow(const Region& region);
  void draw_border(const Showing& showing, SettlementId id, float seconds);
  void draw_road(const Highway& road) const;
  bool show_settlement(const Showing& showing, SettlementId id, float seconds);
  void show_caravan(const Showing& showing, CaravanId id, const Caravan& caravan) const;

  std::optional<std::uint64_t> painted_for_;
  PanelTexture relief_;
  std::vector<Realm> realms_;
  float clock_s_ = 0;
  glm::vec2 leaning_{0};  ///< Towards the pointer, which shifts the clouds.
  ImVec2 corner_;
  float cell_pixels_ = 1;
  float figure_pixels_ = 1;
};

}  // namespace inglewold

#pragma once

#include <map>
#include <vector>

#include "scene/cues.hpp"
#include "scene/likeness.hpp"
#include "scene/spotlight.hpp"
#include "scene/troupe.hpp"

namespace inglewold {

/// Those whom the player has singled out. They have detail at any distance.
struct Favourites {
  PersonId selected;
  PersonId followed;
};

/// The folk as they are shown. It remembers only enough to move them smoothly from one stance and
/// one pose to the next.
class Figures {
 public:
  /// Moves on everyone in sight, and enters them for detail.
  void follow(const Setting& setting, const WorldView& view, double moment, float distance_m,
              Favourites favourites, const Sight& sight, Spotlight& spotlight);
  /// With the view that was last followed.
  void describe(const Setting& setting, const WorldView& view, double moment, Spotlight& spotlight,
                Sight& sight, Frame& frame);
  void cut() { folk_.cut(); }

  /// Folk notice the player on foot there, and step aside.
  void mind(const std::optional<glm::vec2>& player) { player_ = player; }

  /// In place of their own, or with none their own again.
  void give(const Individual& person, const std::optional<Appearance>& appearance);
  [[nodiscard]] std::optional<Appearance> given_to(const Individual& person) const;

  /// Where someone's feet were last drawn, or else their tile.
  [[nodiscard]] glm::vec2 place_of_figure(const Figure& figure) const {
    return folk_.place_of_member(figure.id, figure.tile);
  }

  /// What someone is seen to do, or would be if they were in sight.
  [[nodiscard]] Act act_at(const Setting& setting, const WorldView& view, const Figure& figure,
                           double moment) const;

 private:
  static constexpr float kLieForS = 6;

  struct Own {
    float strides = 0;
    Likeness likeness;
    bool is_dressed_by_the_player = false;
    /// The heritage, calling, age and count of gifts that those two were worked out for.
    std::optional<std::tuple<std::uint64_t, std::optional<TradeId>, int, int>> made_for;
  };
  struct Body {
    Appearance appearance;
    bool is_asleep = false;
  };
  using Folk = Troupe<PersonId, Own, Body>;

  void follow_one(const Setting& setting, const WorldView& view, double moment,
                  const Figure& figure, const Stance& stance);
  [[nodiscard]] Reasons pins_of(const Figure& figure, Favourites favourites, bool is_near);
  [[nodiscard]] float rise_to_partner(const Figure& figure, const Folk::Member& member) const;
  void describe_one(const Setting& setting, const WorldView& view, const Figure& figure,
                    CloseUp* close_up, Sight& sight, Frame& frame);
  void describe_fallen(const Setting& setting, double moment, const Folk::Remains& one,
                       CloseUp* close_up, Sight& sight, Frame& frame) const;

  Folk folk_{kLieForS};
  std::vector<const Figure*> out_in_sight_ = reserved<const Figure*>(kUsualMostInSight);
  std::map<Individual, Appearance> given_;
  int gifts_ = 0;
  std::optional<glm::vec2> player_;
};

}  // namespace inglewold

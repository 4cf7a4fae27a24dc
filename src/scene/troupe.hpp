#pragma once

#include <vector>

#include "scene/bearing.hpp"
#include "scene/reserved.hpp"

namespace inglewold {

/// What is remembered of one kind of mover between frames: how each stands, and who has just died.
/// `Own` is what else the kind keeps for each, and `Body` all that it takes to draw one.
template <class MoversId, class Own, class Body>
class Troupe {
 public:
  struct Member {
    MoversId id;
    Bearing bearing;
    HitFlash flash;
    Own own;
    std::uint32_t followed_in = 0;
  };

  /// One as it was last drawn.
  struct Remains {
    MoversId id;
    Body body;
    Placing placing;
    double moment = 0;
  };

  explicit Troupe(float lies_for_s) : lies_for_s_(lies_for_s) {}

  /// Returns the ticks since it was last followed, or none if it starts afresh. `harm` is any count
  /// that a wound raises.
  std::optional<float> follow(MoversId id, const Stance& stance, const Path& path, int harm,
                              double moment) {
    members_.resize(std::max<std::size_t>(members_.size(), id.index + 1));
    Member& member = members_[id.index];
    if (member.id != id || moment < member.bearing.moment) {
      member = {id, Bearing::settled(stance, path, moment), HitFlash(harm), {}, frame_number_};
      return std::nullopt;
    }
    member.followed_in = frame_number_;
    member.flash.follow(harm, moment, member.bearing.moment);
    return member.bearing.follow(stance, path, moment);
  }

  /// Only for one that has been followed.
  Member& operator[](MoversId id) { return members_[id.index]; }

  [[nodiscard]] const Member* find(MoversId id) const {
    return id.index < members_.size() && members_[id.index].id == id ? &members_[id.index]
                                                                     : nullptr;
  }

  /// Where its feet were last drawn, or its tile if it has left that place since.
  [[nodiscard]] glm::vec2 place_of_member(MoversId id, Tile tile) const {
    const Member* member = find(id);
    const bool is_fresh =
        member != nullptr && glm::distance(member->bearing.place, centre_of(tile)) < 2 * kTileSizeM;
    return is_fresh ? member->bearing.place : centre_of(tile);
  }

  /// If it is gone from the next view, it will be seen to fall.
  void note_drawn(const Remains& drawn, const Sight& sight) {
    constexpr float kSeenToFallWithinM = 120;
    if (glm::distance(drawn.placing.position, sight.eye()) < kSeenToFallWithinM) {
      drawn_.push_back(drawn);
    }
  }

  /// Once a frame, after all in sight have been followed. `movers` are the view's.
  template <class Mover>
  void notice_the_dead(const std::vector<Mover>& movers, double moment, const Sight& sight) {
    const auto is_stale = [&](const Remains& one) {
      return moment < one.moment || seconds_since(one, moment) > lies_for_s_;
    };
    std::erase_if(fallen_, is_stale);
    for (const Remains& last : drawn_) {
      const Member* member = find(last.id);
      if ((member == nullptr || member->followed_in != frame_number_) && !is_stale(last) &&
          sight.sees(last.placing.position, 1) &&
          std::ranges::find(movers, last.id, &Mover::id) == movers.end()) {
        fallen_.push_back({last.id, last.body, last.placing, moment});
      }
    }
    drawn_.clear();
    ++frame_number_;
  }

  /// Each has the moment at which it fell.
  [[nodiscard]] const std::vector<Remains>& fallen() const { return fallen_; }

  static float seconds_since(const Remains& one, double moment) {
    return static_cast<float>((moment - one.moment) / kTicksPerSecond);
  }

  /// It lies a while, and then sinks into the ground.
  [[nodiscard]] Placing resting_place(const Remains& one, double moment) const {
    constexpr float kSinksM = 0.7F;
    Placing placing = one.placing;
    placing.flash = 0;
    placing.position.y -=
        kSinksM * glm::smoothstep(0.7F * lies_for_s_, lies_for_s_, seconds_since(one, moment));
    return placing;
  }

  /// All take their stance in the next view at once, and whoever is missing from it has not died.
  void cut() {
    members_.clear();
    drawn_.clear();
    fallen_.clear();
  }

 private:
  float lies_for_s_;
  std::uint32_t frame_number_ = 1;
  std::vector<Member> members_ = reserved<Member>(kUsualMostSlots);  ///< By slot.
  std::vector<Remains> drawn_ = reserved<Remains>(kUsualMostInSight);
  std::vector<Remains> fallen_ = reserved<Remains>(kUsualMostInSight);
};

}  // namespace inglewold

#include "terrain/trail.hpp"

#include <map>

#include "terrain/settle.hpp"

namespace inglewold {
namespace {

// The trail is worked out at paces of a metre, so counts of them are lengths.
constexpr double kSteepestGrade = 0.3;
constexpr int kFillsHollowsWithin = 7;
constexpr int kSmoothedOver = 4;
constexpr int kLongestAbutment = 9;
constexpr double kBenchHalfWidthM = 2.9;  ///< So that every neighbour of its tiles is nearly level.
constexpr double kWidestBatterM = 12;
constexpr double kClearOfTheWaterM = 0.6;
constexpr double kUnbounded = -1e9;

/// A height for each pace.
using Profile = std::vector<double>;

std::size_t round_the_loop(std::ptrdiff_t pace, std::size_t paces) {
  const auto count = static_cast<std::ptrdiff_t>(paces);
  return (pace % count + count) % count;
}

/// Each height becomes fold(so far, another) over those within a radius.
template <class Fold>
Profile folded(const Profile& profile, int radius, Fold fold) {
  Profile result = profile;
  for (std::ptrdiff_t pace = 0; pace < std::ssize(profile); ++pace) {
    for (int apart = 1; apart <= radius; ++apart) {
      result[pace] = fold(result[pace], profile[round_the_loop(pace - apart, profile.size())]);
      result[pace] = fold(result[pace], profile[round_the_loop(pace + apart, profile.size())]);
    }
  }
  return result;
}

Profile evened_out(Profile profile) {
  profile = folded(profile, kFillsHollowsWithin, std::ranges::max);
  profile = folded(profile, kFillsHollowsWithin, std::ranges::min);
  for (int pass = 0; pass < 2; ++pass) {
    profile = folded(profile, kSmoothedOver, std::plus{});
    for (double& height_m : profile) {
      height_m /= 2 * kSmoothedOver + 1;
    }
  }
  return profile;
}

/// The nearest profile within the steepest grade that is all above (`side` 1) or below (-1).
Profile ramped(Profile profile, double side) {
  for (const std::ptrdiff_t way : {1, -1}) {
    for (std::ptrdiff_t step = 0; step < 2 * std::ssize(profile); ++step) {
      const double last_m = profile[round_the_loop(way * step, profile.size())];
      double& next_m = profile[round_the_loop(way * (step + 1), profile.size())];
      next_m = side * std::max(side * next_m, side * last_m - kSteepestGrade);
    }
  }
  return profile;
}

class TrailCutter {
 public:
  TrailCutter(Land& land, const ClosedCurve& course)
      : land_(land), paces_(in_even_steps(course, 1)), bridged_(paces_.size()) {}

  void cut() {
    plan_profile();
    find_spans();
    straighten_spans();
    plan_profile();
    build_bridges();
    cut_and_fill();
    tread();
    for (std::size_t pace = 0; pace < paces_.size(); pace += 2) {
      land_.loop.push_back(land_point(paces_[pace], profile_[pace]));
    }
  }

 private:
  /// The first and last paces of a bridge. They may count past the loop's end.
  using Span = std::pair<std::ptrdiff_t, std::ptrdiff_t>;

  [[nodiscard]] std::size_t wrapped(std::ptrdiff_t pace) const {
    return round_the_loop(pace, paces_.size());
  }
  [[nodiscard]] Tile tile_at(std::ptrdiff_t pace) const {
    return land_.tiles.bounds().clamp(paces_[wrapped(pace)].tile());
  }

  /// Half way between all cutting and all filling, and then lifted clear of any water.
  void plan_profile() {
    Profile ground;
    Profile clear;
    for (std::ptrdiff_t pace = 0; pace < std::ssize(paces_); ++pace) {
      const LandTile& tile = land_.tiles[tile_at(pace)];
      ground.push_back(ground_height_m(land_, paces_[pace]));
      clear.push_back(tile.is_by_water() ? tile.water_cm / 100.0 + kClearOfTheWaterM : kUnbounded);
    }
    profile_ = evened_out(ground);
    const Profile filled = ramped(profile_, 1);
    const Profile dug = ramped(profile_, -1);
    clear = ramped(clear, 1);
    for (std::size_t pace = 0; pace < paces_.size(); ++pace) {
      profile_[pace] = std::max(clear[pace], (filled[pace] + dug[pace]) / 2);
    }
  }

  [[nodiscard]] bool is_sound_footing(std::ptrdiff_t pace) const {
    constexpr double kHighestFillM = 0.35;
    const std::size_t at = wrapped(pace);
    return profile_[at] - ground_height_m(land_, paces_[at]) < kHighestFillM &&
           !is_cliff(land_, tile_at(pace));
  }

  void find_spans() {
    constexpr int kShortestAbutment = 3;
    for (std::ptrdiff_t pace = 0; pace < std::ssize(paces_); ++pace) {
      for (const std::ptrdiff_t way : {1, -1}) {
        for (int out = 0; land_.tiles[tile_at(pace)].is_wet() && out <= kLongestAbutment; ++out) {
          bridged_[wrapped(pace + way * out)] = true;
          if (out >= kShortestAbutment && is_sound_footing(pace + way * out)) {
            break;
          }
        }
      }
    }
    for (std::ptrdiff_t first = 0; first < std::ssize(paces_); ++first) {
      if (bridged_[first] && !bridged_[wrapped(first - 1)]) {
        spans_.emplace_back(first, first);
        while (bridged_[wrapped(spans_.back().second + 1)]) {
          ++spans_.back().second;
        }
      }
    }
  }

  template <class Value>
  void straighten(std::vector<Value>& values) const {
    for (const auto& [first, last] : spans_) {
      for (std::ptrdiff_t pace = first + 1; pace < last; ++pace) {
        values[wrapped(pace)] =
            part_way(values[wrapped(first)], values[wrapped(last)],
                     static_cast<double>(pace - first) / static_cast<double>(last - first));
      }
    }
  }

  void straighten_spans() { straighten(paces_); }

  void build_bridges() {
    straighten(profile_);
    for (const auto& [first, last] : spans_) {
      land_.bridges.push_back({land_point(paces_[wrapped(first)], profile_[wrapped(first)]),
                               land_point(paces_[wrapped(last)], profile_[wrapped(last)])});
    }
  }

  struct Offset {
    double away_m = 1e9;
    double trail_m = 0;  ///< The trail's height where it is nearest.
    bool bridged = false;
  };

  void measure_offsets() {
    const int reach_tiles = static_cast<int>((kBenchHalfWidthM + kWidestBatterM) / kTileM);
    for (std::ptrdiff_t pace = 0; pace < std::ssize(paces_); ++pace) {
      const std::size_t next = wrapped(pace + 1);
      for (const Tile tile :
           TileRect::around(tile_at(pace), reach_tiles).clipped(land_.tiles.bounds())) {
        const MapPoint point = middle_of_tile(tile);
        const double share = nearest_share(paces_[pace], paces_[next], point);
        const double away_m = (point - part_way(paces_[pace], paces_[next], share)).length();
        if (Offset& offset = offsets_[tile]; away_m < offset.away_m) {
          offset = {away_m, part_way(profile_[pace], profile_[next], share),
                    bridged_[pace] && bridged_[next]};
        }
      }
    }
  }

  /// Beside the bench the ground may stray from its level, by more and more.
  void cut_and_fill() {
    constexpr int kLowestBankCm = 10;
    measure_offsets();
    for (const auto& [tile, offset] : offsets_) {
      const double beyond_m = std::max(0.0, offset.away_m - kBenchHalfWidthM);
      const double leeway_m = beyond_m * (0.3 + 0.07 * beyond_m);
      if (beyond_m > kTileM && tiles_apart(tile, land_.camp()) <= kHearthRadius + 2) {
        continue;  // The camp's site has been levelled.
      }
      LandTile& ground = land_.tiles.edit(tile);
      if (!ground.is_wet()) {
        const int lowest_cm = offset.bridged ? INT32_MIN : to_cm(offset.trail_m - leeway_m);
        ground.height_cm =
            std::max(std::clamp(ground.height_cm, lowest_cm, to_cm(offset.trail_m + leeway_m)),
                     std::min(ground.height_cm, ground.water_cm + kLowestBankCm));
      }
    }
  }

  /// Its tiles meet side to side, since a walker cuts no corners.
  void tread() {
    for (std::ptrdiff_t pace = 0; pace < std::ssize(paces_); ++pace) {
      const Tile from = tile_at(pace);
      const Tile to = tile_at(pace + 1);
      tread_on(from);
      tread_on({to.x, from.y});
    }
  }

  void tread_on(Tile tile) {
    const Offset& offset = offsets_[tile];
    const int height_cm = land_.tiles[tile].height_cm;
    bool needs_a_deck = offset.bridged || land_.tiles[tile].is_wet();
    for (const Tile near : TileRect::around(tile, 1).clipped(land_.tiles.bounds())) {
      LandTile& beside = land_.tiles.edit(near);
      if (!needs_a_deck && height_cm - beside.height_cm > kWalkableStepCm) {
        needs_a_deck = beside.is_wet() || offsets_[near].bridged;
        beside.height_cm = needs_a_deck ? beside.height_cm : height_cm - kWalkableStepCm;
      }
    }
    LandTile& ground = land_.tiles.edit(tile);
    const int over_dm = (to_cm(offset.trail_m) - height_cm + 5) / 10;
    ground.deck_dm = static_cast<std::uint8_t>(needs_a_deck ? std::clamp(over_dm, 1, 255) : 0);
    ground.road = !ground.is_wet() && (!needs_a_deck || over_dm <= 2);
  }

  Land& land_;
  ClosedCurve paces_;
  std::vector<bool> bridged_;
  std::vector<Span> spans_;
  Profile profile_;
  std::map<Tile, Offset> offsets_;
};

}  // namespace

void lay_loop(Land& land, const ClosedCurve& course) {
  TrailCutter(land, course).cut();
}

}  // namespace inglewold

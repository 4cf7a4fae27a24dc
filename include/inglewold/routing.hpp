#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace inglewold::v1 {

/// A tile: x runs east and y south.
struct Point {
  int x = 0;
  int y = 0;
  bool operator==(const Point&) const = default;
};

/// The game's router, on a grid that may keep changing. A step goes to one of eight neighbours,
/// never cuts a corner, and costs its length times the mean cost of the two tiles.
///
/// One thread at a time may use it. An argument out of range throws std::invalid_argument. Once
/// moved from, it may only be assigned to or destroyed. It may prepare a grid on oneTBB's threads.
class Router {
 public:
  static constexpr int kBlocked = 0;
  static constexpr int kHighestCost = 10;
  static constexpr int kLongestSide = 4096;

  /// `costs` has a value for each tile, row by row: kBlocked, or 1 to kHighestCost. It is copied.
  Router(int width, int height, std::span<const std::uint8_t> costs);
  Router(Router&& other) noexcept;
  Router& operator=(Router&& other) noexcept;
  ~Router();

  /// The next route repairs only what this has changed.
  void set_cost(Point tile, int cost);

  /// Without a search. False if either is blocked.
  [[nodiscard]] bool connected(Point a, Point b) const;

  /// Every tile from start to goal, both included, or none if there is no way. It is close to the
  /// cheapest, but need not be it. It depends on the costs alone, and not on what was asked or
  /// changed before.
  std::vector<Point> find(Point start, Point goal);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace inglewold::v1

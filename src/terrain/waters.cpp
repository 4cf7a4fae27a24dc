#include "terrain/waters.hpp"

#include "terrain/channel.hpp"
#include "terrain/lakes.hpp"
#include "terrain/settle.hpp"

namespace inglewold {
namespace {

constexpr int kNowhere = -1;

/// A tile that a stream runs through.
struct StreamNode {
  Tile tile;
  int catchment = 0;
  int next = kNowhere;
  int feeder = kNowhere;  ///< The largest of those that run into it.
  bool in_a_lake = false;
  bool underground = false;
  Station station;
};

class StreamNetwork {
 public:
  StreamNetwork(Land& land, const Drainage& drainage) : land_(land) {
    gather(drainage);
    settle_levels();
    round_the_bends();
  }

  /// A long steep stretch gives its drop to one step.
  void make_a_fall() {
    constexpr int kStretch = 7;
    constexpr double kHighestM = 3.5;
    constexpr double kLowestM = 1.25;
    const int lip =
        best_node([&](int node) { return std::min(kHighestM, drop_m(node, kStretch)); });
    if (lip == kNowhere) {
      return;
    }
    const double foot_m = nodes_[lip].station.level_m - std::min(kHighestM, drop_m(lip, kStretch));
    for (int step = 1; step <= kStretch; ++step) {
      Station& below = nodes_[downstream(lip, step)].station;
      below.level_m = std::min(below.level_m, foot_m);
      below.half_width_m += step > 1 && step < 5 ? 1 : 0;
      below.wall_slope = 1;
    }
    const Reach step{nodes_[lip].station, nodes_[nodes_[lip].next].station};
    if (step.from.level_m - step.to.level_m > kLowestM) {
      land_.falls.push_back(fall_over(step));
    }
    name(LandmarkName::kFall, nodes_[lip].next, 7);
    name_the_stream_through(lip);
  }

  /// For land with no lake to speak of: the flattest stretch is widened, and made level.
  void make_a_pond() {
    constexpr int kStretch = 12;
    const std::optional<Tile> fall = land_.find(LandmarkName::kFall);
    const int head = best_node([&](int node) {
      const bool at_the_fall = fall && steps_between(nodes_[node].tile, *fall) <= 2 * kStretch;
      return -drop_m(node, kStretch) - (at_the_fall ? 100 : 0);
    });
    if (head == kNowhere) {
      return;
    }
    const double level_m = nodes_[downstream(head, kStretch)].station.level_m;
    for (int step = 1; step < kStretch; ++step) {
      const double from_middle = 2.0 * step / kStretch - 1;
      const double fullness = 1 - from_middle * from_middle;
      Station& station = nodes_[downstream(head, step)].station;
      station.level_m = level_m;
      station.half_width_m += 6 * fullness;
      station.depth_m += fullness;
    }
    name(LandmarkName::kPond, downstream(head, kStretch / 2), kStretch);
  }

  void carve() {
    std::vector<Reach> reaches;
    for (const StreamNode& node : nodes_) {
      if (node.next != kNowhere && !node.underground && !nodes_[node.next].underground &&
          !(node.in_a_lake && nodes_[node.next].in_a_lake)) {
        reaches.push_back({node.station, nodes_[node.next].station});
      }
    }
    carve_streams(land_, reaches);
  }

 private:
  /// More than a row of tiles, or an even slope would be all streams.
  [[nodiscard]] int least_catchment(const Drainage& drainage) const {
    constexpr int kMapsToACatchment = 45;
    constexpr int kSeldomEnough = 1200;
    constexpr int kAlwaysEnough = 20'000;
    const Tile size = land_.tiles.size();
    const int largest =
        std::ranges::max(drainage.flows.cells(), {}, &Drainage::Flow::catchment).catchment;
    return std::max(3 * std::max(size.x, size.y) / 2,
                    std::min(largest / 3, std::clamp(size.x * size.y / kMapsToACatchment,
                                                     kSeldomEnough, kAlwaysEnough)));
  }

  /// The sea, or a file's padding: any course across it would be invented.
  [[nodiscard]] bool is_dead_flat(Tile tile) const {
    return !any_tile_in(TileRect::around(tile, 2).clipped(land_.tiles.bounds()), [&](Tile near) {
      return land_.tiles[near].height_cm != land_.tiles[tile].height_cm;
    });
  }

  /// A lake has an outflow however little drains into it.
  [[nodiscard]] Grid<std::uint8_t> fed_by_lakes(const Drainage& drainage) const {
    Grid<std::uint8_t> fed(land_.tiles.size());
    for (const Tile lake : fed.bounds()) {
      for (Tile tile = lake; land_.tiles[lake].is_wet() && fed[tile] == 0;
           tile = drainage.flows[tile].to) {
        fed[tile] = 1;
      }
    }
    return fed;
  }

  /// Each node comes after its next.
  void gather(const Drainage& drainage) {
    const int least = least_catchment(drainage);
    Grid<int> node_at(land_.tiles.size(), kNowhere);
    const Grid<std::uint8_t> fed = fed_by_lakes(drainage);
    for (const Tile tile : drainage.order) {
      const Drainage::Flow& flow = drainage.flows[tile];
      if ((flow.catchment < least && fed[tile] == 0) || is_dead_flat(tile)) {
        continue;
      }
      const LandTile& ground = land_.tiles[tile];
      const double size = std::sqrt(static_cast<double>(flow.catchment) / least);
      const int level_cm = ground.is_wet() ? ground.water_cm : ground.height_cm - kIncisionCm;
      const int next = node_at[flow.to];
      nodes_.push_back({.tile = tile,
                        .catchment = flow.catchment,
                        .next = next,
                        .in_a_lake = ground.is_wet(),
                        .station = {middle_of_tile(tile), level_cm / 100.0,
                                    std::min(3.2, 1.5 + 0.35 * size), 0.42, 0.3}});
      node_at[tile] = static_cast<int>(nodes_.size()) - 1;
      if (next != kNowhere && (nodes_[next].feeder == kNowhere ||
                               nodes_[nodes_[next].feeder].catchment < flow.catchment)) {
        nodes_[next].feeder = node_at[tile];
      }
    }
  }

  /// Water never climbs: it cuts through a low rise, and sinks under a high one.
  void settle_levels() {
    constexpr double kDeepestCutM = 3;
    for (std::size_t left = nodes_.size(); left > 0; --left) {
      const StreamNode& node = nodes_[left - 1];
      if (node.next != kNowhere && !nodes_[node.next].in_a_lake) {
        double& level_m = nodes_[node.next].station.level_m;
        level_m = std::min(level_m, node.station.level_m);
      }
    }
    for (StreamNode& node : nodes_) {
      if (node.next != kNowhere && !node.in_a_lake) {
        node.station.level_m = std::max(node.station.level_m, nodes_[node.next].station.level_m);
      }
      node.underground =
          land_.tiles[node.tile].height_cm / 100.0 - node.station.level_m > kDeepestCutM;
    }
  }

  void round_the_bends() {
    constexpr int kPasses = 5;
    for (int pass = 0; pass < kPasses; ++pass) {
      for (StreamNode& node : nodes_) {
        if (node.next != kNowhere && node.feeder != kNowhere) {
          node.station.at = node.station.at * 0.5 +
                            (nodes_[node.next].station.at + nodes_[node.feeder].station.at) * 0.25;
        }
      }
    }
  }

  /// It stops at the mouth.
  [[nodiscard]] int downstream(int node, int steps) const {
    for (; steps > 0 && nodes_[node].next != kNowhere; --steps) {
      node = nodes_[node].next;
    }
    return node;
  }

  [[nodiscard]] double drop_m(int node, int steps) const {
    return nodes_[node].station.level_m - nodes_[downstream(node, steps)].station.level_m;
  }

  /// Of those with open stream above and below, the best by merit(node), in metres, by its size,
  /// and by being near the middle of the map.
  template <class Merit>
  [[nodiscard]] int best_node(Merit merit) const {
    constexpr int kOpenBelow = 13;
    constexpr double kCostPerTile = 0.025;
    constexpr double kWorthOfWidth = 5;
    int best = kNowhere;
    double best_score = std::numeric_limits<double>::lowest();
    for (int node = 0; node < std::ssize(nodes_); ++node) {
      bool is_open_stream = nodes_[node].feeder != kNowhere;
      for (int step = 0; step <= kOpenBelow && is_open_stream; ++step) {
        const StreamNode& below = nodes_[downstream(node, step)];
        is_open_stream = below.next != kNowhere && !below.in_a_lake && !below.underground;
      }
      const double score =
          merit(node) + kWorthOfWidth * nodes_[node].station.half_width_m -
          kCostPerTile * tiles_apart(nodes_[node].tile, land_.tiles.bounds().centre());
      if (is_open_stream && score > best_score) {
        best = node;
        best_score = score;
      }
    }
    return best;
  }

  /// It is seen from some steps downstream.
  void name(LandmarkName landmark, int node, int steps) {
    land_.landmarks.push_back({landmark, nodes_[node].station.at.tile(),
                               nodes_[downstream(node, steps)].station.at.tile()});
  }

  void name_the_stream_through(int node) {
    const auto is_seen = [this](int one) { return one != kNowhere && !nodes_[one].underground; };
    while (is_seen(nodes_[node].feeder)) {
      node = nodes_[node].feeder;
    }
    name(LandmarkName::kSpring, node, 9);
    for (; is_seen(node); node = nodes_[node].next) {
      land_.stream.push_back(nodes_[node].station.at.tile());
    }
  }

  Land& land_;
  std::vector<StreamNode> nodes_;
};

}  // namespace

void add_waters(Land& land, std::uint64_t seed) {
  const Drainage drainage = find_drainage(land, seed);
  const std::optional<Tile> lake = fill_lakes(land, drainage);
  StreamNetwork streams(land, drainage);
  streams.make_a_fall();
  if (lake) {
    // From the way that its water leaves, which is the lowest side.
    Tile outlet = *lake;
    while (land.tiles[outlet].is_wet() && drainage.flows[outlet].to != outlet) {
      outlet = drainage.flows[outlet].to;
    }
    land.landmarks.push_back({LandmarkName::kPond, *lake, outlet});
  } else {
    streams.make_a_pond();
  }
  streams.carve();
}

}  // namespace inglewold

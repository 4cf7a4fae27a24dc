#include "peer_router.hpp"

#include <boost/graph/astar_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/property_map/function_property_map.hpp>

namespace inglewold {

/// The graph of the tiles, and what a search knows of each.
struct PeerRouter::Search {
  using Vertex = std::uint32_t;
  using Graph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, int,
                                                   boost::no_property, Vertex, Vertex>;
  static constexpr int kUnreached = INT32_MAX;

  struct Node {
    int cost = kUnreached;
    int estimate = kUnreached;
    Vertex parent = 0;
    /// Its place in `seen`. Boost sizes a table by this index for each search, so it must be dense.
    Vertex number = 0;
    boost::default_color_type colour = boost::white_color;
  };

  /// A visitor can end a search only by throwing.
  struct Arrival {};

  struct Watcher : boost::default_astar_visitor {
    Search* search;
    Vertex goal;

    void discover_vertex(Vertex vertex, const Graph& /*graph*/) const {
      search->nodes[vertex].number = static_cast<Vertex>(search->seen.size());
      search->seen.push_back(vertex);
    }

    void examine_vertex(Vertex vertex, const Graph& /*graph*/) const {
      if (vertex == goal) {
        throw Arrival{};
      }
    }
  };

  explicit Search(const CostGrid& costs) : width(costs.size().x), nodes(costs.cells().size()) {
    std::vector<std::pair<Vertex, Vertex>> steps;
    std::vector<int> prices;
    for (const Tile tile : costs.bounds()) {
      for (const Tile step : kNeighbourSteps) {
        if (const int price = step_cost(costs, tile, tile + step); price != 0) {
          steps.emplace_back(vertex_at(tile), vertex_at(tile + step));
          prices.push_back(price);
        }
      }
    }
    graph = Graph(boost::edges_are_sorted, steps.begin(), steps.end(), prices.begin(),
                  static_cast<Vertex>(nodes.size()));
  }

  [[nodiscard]] Vertex vertex_at(Tile tile) const { return tile.y * width + tile.x; }
  [[nodiscard]] Tile tile_at(Vertex vertex) const {
    return {static_cast<int>(vertex % width), static_cast<int>(vertex / width)};
  }

  template <class Value>
  auto map_of(Value Node::* member) {
    return boost::make_function_property_map<Vertex>(
        [all = nodes.data(), member](Vertex vertex) -> Value& { return all[vertex].*member; });
  }

  /// Clears only what the last search touched.
  bool reaches(Tile start, Tile goal) {
    for (const Vertex vertex : seen) {
      nodes[vertex] = {};
    }
    seen.clear();
    const auto at_least = [&](Vertex vertex) { return open_ground_cost(tile_at(vertex), goal); };
    nodes[vertex_at(start)] = {.cost = 0, .estimate = at_least(vertex_at(start))};
    try {
      boost::astar_search_no_init(
          graph, vertex_at(start), at_least, Watcher{{}, this, vertex_at(goal)},
          map_of(&Node::parent), map_of(&Node::estimate), map_of(&Node::cost),
          boost::get(boost::edge_bundle, graph), map_of(&Node::colour), map_of(&Node::number),
          std::less<>(), std::plus<>(), kUnreached, 0);
    } catch (const Arrival&) {
      return true;
    }
    return false;
  }

  Vertex width;
  Graph graph;
  std::vector<Node> nodes;
  std::vector<Vertex> seen;
};

PeerRouter::PeerRouter(const CostGrid& costs) : search_(std::make_unique<Search>(costs)) {}

PeerRouter::~PeerRouter() = default;

void PeerRouter::find(Tile start, Tile goal, std::vector<Tile>& route) {
  route.clear();
  if (search_->reaches(start, goal)) {
    route.push_back(goal);
    while (route.back() != start) {
      route.push_back(search_->tile_at(search_->nodes[search_->vertex_at(route.back())].parent));
    }
    std::ranges::reverse(route);
  }
}

}  // namespace inglewold

#include "game/chain_layout.hpp"

#include <set>

namespace inglewold {
namespace {

constexpr float kLaneHeight = 0.4F;
/// Beyond the first column there are fewer, and lines need room to fan out.
constexpr float kSpacedCardHeight = 1.25F;

class ChainPlanner {
 public:
  explicit ChainPlanner(const Content& content)
      : inputs_(content.goods.size()), has_column_(content.goods.size()) {
    for (const BuildingKindId kind : content.buildings.ids()) {
      for (const Recipe& recipe : content.buildings[kind].employs.recipes) {
        for (const Goods& input : recipe.inputs) {
          inputs_[recipe.output.good.index].insert(input.good.index);
        }
      }
    }
    for (const GoodId good : content.goods.ids()) {
      layout.nodes.push_back({good});
    }
  }

  ChainLayout layout;

  void draw_lines() {
    for (std::size_t good = 0; good < inputs_.size(); ++good) {
      layout.columns = std::max(layout.columns, column_of(good) + 1);
    }
    for (std::size_t good = 0; good < inputs_.size(); ++good) {
      for (const std::size_t input : inputs_[good]) {
        if (column_of(input) < column_of(good)) {
          layout.lines.push_back({lane_of(input, column_of(good) - 1), good});
        }
      }
    }
  }

  /// The first column in the order of a walk along the lines, which keeps each chain together.
  void stack_columns() {
    std::vector<bool> seen(layout.nodes.size());
    std::vector<std::size_t> walk;
    for (const bool stands_alone : {false, true}) {
      for (std::size_t node = 0; node < seen.size(); ++node) {
        if (neighbours_of(node).empty() == stands_alone) {
          walk_from(node, seen, walk);
        }
      }
    }
    for (int column = 0; column < layout.columns; ++column) {
      std::vector<std::size_t> stack;
      std::ranges::copy_if(walk, std::back_inserter(stack),
                           [&](std::size_t node) { return layout.nodes[node].column == column; });
      std::ranges::stable_sort(stack, {}, [this](std::size_t node) { return level_of(node); });
      float bottom = 0;
      for (const std::size_t node : stack) {
        const float card = column == 0 ? 1 : kSpacedCardHeight;
        const float half = (layout.nodes[node].is_a_lane ? kLaneHeight : card) / 2;
        layout.nodes[node].middle = std::max(bottom + half, level_of(node));
        bottom = layout.nodes[node].middle + half;
      }
      layout.height = std::max(layout.height, bottom);
    }
  }

 private:
  int column_of(std::size_t good) {
    if (!has_column_[good]) {
      has_column_[good] = true;
      for (const std::size_t input : inputs_[good]) {
        const int after = input == good ? 0 : column_of(input) + 1;
        layout.nodes[good].column = std::max(layout.nodes[good].column, after);
      }
    }
    return layout.nodes[good].column;
  }

  /// The node that carries a good in a column: its card, or a lane that all its lines share.
  std::size_t lane_of(std::size_t good, int column) {
    const auto known = std::ranges::find_if(layout.nodes, [&](const ChainLayout::Node& node) {
      return node.good.index == good && node.column == column;
    });
    if (known != layout.nodes.end()) {
      return static_cast<std::size_t>(known - layout.nodes.begin());
    }
    const std::size_t before = lane_of(good, column - 1);
    layout.nodes.push_back({layout.nodes[good].good, true, column});
    layout.lines.push_back({before, layout.nodes.size() - 1});
    return layout.nodes.size() - 1;
  }

  [[nodiscard]] std::vector<std::size_t> neighbours_of(std::size_t node) const {
    std::vector<std::size_t> neighbours;
    for (const auto [from, to] : layout.lines) {
      if (from == node || to == node) {
        neighbours.push_back(from == node ? to : from);
      }
    }
    return neighbours;
  }

  void walk_from(std::size_t node, std::vector<bool>& seen, std::vector<std::size_t>& walk) const {
    if (seen[node]) {
      return;
    }
    seen[node] = true;
    walk.push_back(node);
    for (const std::size_t next : neighbours_of(node)) {
      walk_from(next, seen, walk);
    }
  }

  /// The mean height of what leads to it.
  [[nodiscard]] float level_of(std::size_t node) const {
    float sum = 0;
    float count = 0;
    for (const auto [from, to] : layout.lines) {
      sum += to == node ? layout.nodes[from].middle : 0;
      count += to == node ? 1.0F : 0.0F;
    }
    return sum / std::max(1.0F, count);
  }

  std::vector<std::set<std::size_t>> inputs_;  ///< By good.
  std::vector<bool> has_column_;
};

}  // namespace

ChainLayout lay_out_chains(const Content& content) {
  ChainPlanner planner(content);
  planner.draw_lines();
  planner.stack_columns();
  return std::move(planner.layout);
}

}  // namespace inglewold

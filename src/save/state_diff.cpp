#include "save/state_diff.hpp"

#include <fmt/core.h>

#include "save/shape.hpp"

namespace inglewold {
namespace {

class StateComparer {
 public:
  explicit StateComparer(const std::function<void(const Difference&)>& report) : report_(report) {}

  template <class T>
  void compare(const T& first, const T& second) {
    if constexpr (IsNumber<T>) {
      if (first != second) {
        report_(
            {field_name(), static_cast<std::int64_t>(first), static_cast<std::int64_t>(second)});
      }
    } else if constexpr (IsPacked<T>) {
      compare_at({"size"}, first.size(), second.size());
      for (const Tile tile : first.bounds().clipped(second.bounds())) {
        compare_at({.x = tile.x, .y = tile.y}, first[tile], second[tile]);
      }
    } else if constexpr (HasFields<T>) {
      compare_fields(T::kFieldNames, first.fields(), second.fields());
    } else {
      compare_at({"size"}, first.size(), second.size());
      for (int i = 0; i < std::min(std::ssize(first), std::ssize(second)); ++i) {
        compare_at({.x = i}, first[i], second[i]);
      }
    }
  }

 private:
  /// Into a field, an item of a list, or a tile of a grid.
  struct Step {
    std::string_view name;
    int x = -1;
    int y = -1;
  };

  template <class T>
  void compare_at(Step step, const T& first, const T& second) {
    path_.push_back(step);
    compare(first, second);
    path_.pop_back();
  }

  template <class... Fields>
  void compare_fields(std::string_view names, std::tuple<Fields&...> first,
                      std::tuple<Fields&...> second) {
    [&]<std::size_t... kPlace>(std::index_sequence<kPlace...>) {
      (compare_at({take_field_name(names)}, std::get<kPlace>(first), std::get<kPlace>(second)),
       ...);
    }(std::index_sequence_for<Fields...>{});
  }

  [[nodiscard]] std::string field_name() const {
    std::string name;
    for (const Step& step : path_) {
      if (!step.name.empty()) {
        name += fmt::format("{}{}", name.empty() ? "" : ".", step.name);
      } else {
        name += step.y < 0 ? fmt::format("[{}]", step.x) : fmt::format("[{},{}]", step.x, step.y);
      }
    }
    return name;
  }

  const std::function<void(const Difference&)>& report_;
  std::vector<Step> path_;
};

}  // namespace

void compare_states(const State& first, const State& second,
                    const std::function<void(const Difference&)>& report) {
  StateComparer(report).compare(first, second);
}

}  // namespace inglewold

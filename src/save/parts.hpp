#pragma once

#include "save/shape.hpp"

namespace inglewold {

/// Calls visit(part) for a value and for everything inside it that visit takes, outermost first.
/// The tiles of a packed grid are left out.
template <class T, class Visit>
void for_each_part(T& value, Visit& visit) {
  using Plain = std::remove_const_t<T>;
  if constexpr (requires { visit(value); }) {
    visit(value);
  }
  if constexpr (HasFields<Plain>) {
    std::apply([&](auto&... field) { (for_each_part(field, visit), ...); }, value.fields());
  } else if constexpr (IsChoice<Plain>) {
    std::visit([&](auto& chosen) { for_each_part(chosen, visit); }, value);
  } else if constexpr (
      requires { value.begin()->fields(); } || requires { visit(*value.begin()); }) {
    for (auto& item : value) {
      for_each_part(item, visit);
    }
  }
}

}  // namespace inglewold

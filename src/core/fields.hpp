#pragma once

#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>

/// Lists a type's fields, once, for everything that walks state: saves, the checksum and the dump.
#define INGLEWOLD_FIELDS(...)                                   \
  static constexpr std::string_view kFieldNames = #__VA_ARGS__; \
  auto fields() {                                               \
    return std::tie(__VA_ARGS__);                               \
  }                                                             \
  auto fields() const {                                         \
    return std::tie(__VA_ARGS__);                               \
  }

namespace inglewold {

template <class T>
concept HasFields = requires { T::kFieldNames; };

/// Whether a struct has a member that its field list leaves out: it then takes one initialiser
/// more.
template <class T, class Fields = decltype(std::declval<const T&>().fields())>
inline constexpr bool kOmitsAField = false;

template <class T, class... Fields>
  requires std::is_aggregate_v<T> && requires(Fields... listed) { T{listed..., {}}; }
inline constexpr bool kOmitsAField<T, std::tuple<Fields...>> = true;

/// Takes the first name off a list such as "x, y".
constexpr std::string_view take_field_name(std::string_view& names) {
  const std::size_t comma = names.find(", ");
  const std::string_view name = names.substr(0, comma);
  names.remove_prefix(comma == std::string_view::npos ? names.size() : comma + 2);
  return name.ends_with('_') ? name.substr(0, name.size() - 1) : name;
}

/// Calls visit(name, field) for each field, in order.
template <HasFields T, class Visit>
void for_each_field(T& value, Visit visit) {
  static_assert(!kOmitsAField<std::remove_const_t<T>>, "a member is missing from INGLEWOLD_FIELDS");
  std::string_view names = T::kFieldNames;
  std::apply([&](auto&... field) { (visit(take_field_name(names), field), ...); }, value.fields());
}

}  // namespace inglewold

#pragma once

#include <nlohmann/json.hpp>

#include <map>
#include <optional>

#include "script/bounded.hpp"
#include "script/vocabulary.hpp"
#include "sim/commands.hpp"

namespace inglewold {

// One field list gives a type its JSON, its reader and its schema, so they cannot disagree.

using Json = nlohmann::ordered_json;

/// The reading of one value. A mistake is an InputError that names its place.
struct JsonReader {
  const Json& json;
  std::string place;
  const Content& content;
  /// Gives the key for a field's name, where the two differ.
  std::string (*key_for)(std::string_view field) = nullptr;

  [[nodiscard]] JsonReader part(std::string_view field) const;
  /// Accepts an object that has only these fields. Lua cannot tell an empty one from a list.
  void expect_object(std::span<const std::string> fields) const;
  [[nodiscard]] bool flag() const;
  [[nodiscard]] std::string text() const;
  [[nodiscard]] double number(double low, double high) const;
  [[nodiscard]] std::int64_t whole_number(std::int64_t low, std::int64_t high) const;
  /// The position of its text among some names.
  [[nodiscard]] std::uint8_t choice(std::span<const std::string> names) const;
  /// Says what it must be, and what it is instead.
  [[noreturn]] void refuse(const std::string& expected) const;
};

/// How a type appears to scripts: write(), read() and schema().
template <class T>
struct JsonForm;

template <class T>
Json json_of(const T& value, const Content& content) {
  return JsonForm<T>::write(value, content);
}

template <class T>
T read_json(const JsonReader& from) {
  return JsonForm<T>::read(from);
}

/// A JSON Schema. Its title, if it has one, is the type's name in Lua's annotations.
template <class T>
Json schema_of(const Content& content) {
  return JsonForm<T>::schema(content);
}

Json plain_schema(const char* type, std::string_view title = {});
Json range_schema(const char* type, std::int64_t low, std::int64_t high);
Json choice_schema(std::string_view title, std::span<const std::string> names);
Json object_schema(std::string_view title);
void add_property(Json& schema, std::string_view name, Json property, bool required);

template <>
struct JsonForm<bool> {
  static Json write(bool value, const Content& /*content*/) { return value; }
  static bool read(const JsonReader& from) { return from.flag(); }
  static Json schema(const Content& /*content*/) { return plain_schema("boolean"); }
};

template <>
struct JsonForm<std::string> {
  static Json write(const std::string& value, const Content& /*content*/) { return value; }
  static std::string read(const JsonReader& from) { return from.text(); }
  static Json schema(const Content& /*content*/) { return plain_schema("string"); }
};

template <std::integral T>
struct JsonForm<T> {
  static Json write(T value, const Content& /*content*/) { return value; }
  static T read(const JsonReader& from) {
    return static_cast<T>(
        from.whole_number(std::numeric_limits<T>::min(), std::numeric_limits<T>::max()));
  }
  static Json schema(const Content& /*content*/) { return plain_schema("integer"); }
};

template <class Number, int kLow, int kHigh>
struct JsonForm<Bounded<Number, kLow, kHigh>> {
  static Bounded<Number, kLow, kHigh> read(const JsonReader& from) {
    if constexpr (std::integral<Number>) {
      return {static_cast<Number>(from.whole_number(kLow, kHigh))};
    } else {
      return {static_cast<Number>(from.number(kLow, kHigh))};
    }
  }
  static Json schema(const Content& /*content*/) {
    return range_schema(std::integral<Number> ? "integer" : "number", kLow, kHigh);
  }
};

template <class T>
  requires std::is_enum_v<T>
struct JsonForm<T> {
  static std::vector<std::string> names() {
    return {Vocabulary<T>::kWords.begin(), Vocabulary<T>::kWords.end()};
  }
  static Json write(T value, const Content& /*content*/) {
    return Vocabulary<T>::kWords[static_cast<std::size_t>(value)];
  }
  static T read(const JsonReader& from) { return static_cast<T>(from.choice(names())); }
  static Json schema(const Content& /*content*/) {
    return choice_schema(Vocabulary<T>::kTitle, names());
  }
};

/// Content goes by its stable name.
template <class Kind>
struct JsonForm<KindId<Kind>> {
  static const Catalogue<Kind>& kinds(const Content& content) {
    return std::get<const Catalogue<Kind>&>(std::tie(content.goods, content.buildings,
                                                     content.resources, content.creatures,
                                                     content.milestones));
  }
  static Json write(KindId<Kind> id, const Content& content) { return kinds(content).name(id); }
  static KindId<Kind> read(const JsonReader& from) {
    return {from.choice(kinds(from.content).names())};
  }
  static Json schema(const Content& content) { return choice_schema({}, kinds(content).names()); }
};

/// An id is one number, which is small until its slot is used again.
template <class T>
struct JsonForm<Id<T>> {
  static constexpr std::int64_t kPerUse = 100'000'000;
  static constexpr std::int64_t kLargest = kPerUse * INT32_MAX;

  static Json write(Id<T> id, const Content& /*content*/) {
    return id.generation / 2 * kPerUse + id.index + 1;
  }
  static Id<T> read(const JsonReader& from) {
    const std::int64_t number = from.whole_number(1, kLargest) - 1;
    return {static_cast<std::uint32_t>(number % kPerUse),
            static_cast<std::uint32_t>(number / kPerUse * 2 + 1)};
  }
  static Json schema(const Content& /*content*/) {
    return plain_schema("integer", std::is_same_v<T, Person> ? "PersonId" : "BuildingId");
  }
};

/// Read from {"x": 1, "y": 2}, or from [1, 2].
template <>
struct JsonForm<Tile> {
  static Json write(Tile tile, const Content& content);
  static Tile read(const JsonReader& from);
  static Json schema(const Content& content);
};

/// Two opposite corners, both inside it.
template <>
struct JsonForm<TileRect> {
  static Json write(const TileRect& area, const Content& content);
  static TileRect read(const JsonReader& from);
  static Json schema(const Content& content);
};

/// Its name and its arguments.
template <>
struct JsonForm<Command> {
  static Json write(const Command& command, const Content& content);
  static Json schema(const Content& content);
};

template <class T>
struct JsonForm<std::optional<T>> {
  static Json write(const std::optional<T>& value, const Content& content) {
    return value ? json_of(*value, content) : Json();
  }
  static std::optional<T> read(const JsonReader& from) { return read_json<T>(from); }
  static Json schema(const Content& content) { return schema_of<T>(content); }
};

template <class T>
struct JsonForm<std::vector<T>> {
  static Json write(const std::vector<T>& values, const Content& content) {
    Json list = Json::array();
    for (const T& value : values) {
      list.push_back(json_of(value, content));
    }
    return list;
  }
  static Json schema(const Content& content) {
    Json list = plain_schema("array");
    list["items"] = schema_of<T>(content);
    return list;
  }
};

template <>
struct JsonForm<std::map<std::string, int>> {
  static Json write(const std::map<std::string, int>& amounts, const Content& content);
  static Json schema(const Content& content);
};

template <class T>
inline constexpr bool kMayBeAbsent = false;
template <class T>
inline constexpr bool kMayBeAbsent<std::optional<T>> = true;

/// An argument of these types can be left out, and then keeps its default.
template <class T>
inline constexpr bool kHasADefault = kMayBeAbsent<T> || std::is_same_v<T, bool> ||
                                     std::is_same_v<T, Facing> || std::is_same_v<T, VillageId>;

template <class T>
concept NamedStruct = HasFields<T> && requires { T::kName; };

template <NamedStruct T>
struct JsonForm<T> {
  static constexpr bool kIsArguments = requires { T::kPurpose; };

  static Json write(const T& value, const Content& content) {
    Json object = Json::object();
    for_each_field(value, [&](std::string_view name, const auto& field) {
      if (Json written = json_of(field, content); !written.is_null()) {
        object[std::string(name)] = std::move(written);
      }
    });
    return object;
  }

  static T read(const JsonReader& from) {
    T value;
    std::vector<std::string> names;
    for_each_field(value,
                   [&](std::string_view name, auto& /*field*/) { names.emplace_back(name); });
    from.expect_object(names);
    for_each_field(value, [&]<class Field>(std::string_view name, Field& field) {
      if (const JsonReader part = from.part(name); !kHasADefault<Field> || !part.json.is_null()) {
        field = read_json<Field>(part);
      }
    });
    return value;
  }

  static Json schema(const Content& content) {
    Json object = object_schema(T::kName);
    const T example;
    for_each_field(example, [&]<class Field>(std::string_view name, const Field& /*field*/) {
      add_property(object, name, schema_of<Field>(content),
                   !(kIsArguments ? kHasADefault<Field> : kMayBeAbsent<Field>));
    });
    return object;
  }
};

}  // namespace inglewold

#pragma once

#include <utility>

#include "save/format.hpp"
#include "save/shape.hpp"

namespace inglewold {

/// Appends a value, in the order of shape_of<T>().
template <class T>
void put_value(const T& value, std::string& bytes) {
  if constexpr (IsNumber<T>) {
    put_number(static_cast<std::int64_t>(value), bytes);
  } else if constexpr (IsPacked<T>) {
    put_value(value.packed(), bytes);
  } else if constexpr (HasFields<T>) {
    static_assert(!kOmitsAField<T>, "a member is missing from INGLEWOLD_FIELDS");
    std::apply([&](const auto&... field) { (put_value(field, bytes), ...); }, value.fields());
  } else if constexpr (IsChoice<T>) {
    put_number(static_cast<std::int64_t>(value.index()), bytes);
    std::visit([&](const auto& chosen) { put_value(chosen, bytes); }, value);
  } else if constexpr (std::is_same_v<T, std::string>) {
    put_text(value, bytes);
  } else {
    put_number(std::ssize(value), bytes);
    for (const auto& item : value) {
      put_value(item, bytes);
    }
  }
}

/// Reads values by the shape that they were stored with. A field that the shape lacks keeps its
/// default, and one that the type lacks is passed over.
class ValueReader {
 public:
  explicit ValueReader(ByteReader& bytes) : bytes_(bytes) {}

  template <class T>
  void read(T& value, const Shape& stored) {
    if constexpr (IsNumber<T>) {
      value = number<T>();
    } else if constexpr (IsPacked<T>) {
      read_packed(value, stored);
    } else if constexpr (HasFields<T>) {
      for (const Shape& part : stored.parts) {
        read_field(value.fields(), part);
      }
    } else if constexpr (IsChoice<T>) {
      read_choice(value, stored.chosen(bytes_));
    } else if constexpr (std::is_same_v<T, std::string>) {
      value = bytes_.text();
    } else {
      read_list(value, stored.parts[0]);
    }
  }

 private:
  template <class T>
  T number() {
    const std::int64_t stored = bytes_.number();
    const auto value = static_cast<T>(stored);
    if (static_cast<std::int64_t>(value) != stored) {
      bytes_.fail("a number is too large for its field");
    }
    return value;
  }

  template <class T>
  void read_packed(T& value, const Shape& stored) {
    typename T::Packed packed;
    read(packed, stored);
    std::optional<T> unpacked = T::unpacked(packed);
    if (!unpacked) {
      bytes_.fail("the parts of a grid do not agree");
    }
    value = std::move(*unpacked);
  }

  template <class... Fields>
  void read_field(std::tuple<Fields&...> fields, const Shape& part) {
    if (part.place == Shape::kUnknown) {
      part.skip(bytes_);
    }
    [&]<int... kPlace>(std::integer_sequence<int, kPlace...>) {
      ((kPlace == part.place ? read(std::get<kPlace>(fields), part) : void()), ...);
    }(std::make_integer_sequence<int, sizeof...(Fields)>{});
  }

  template <class... Choices>
  void read_choice(std::variant<Choices...>& value, const Shape& part) {
    if (part.place == Shape::kUnknown) {
      bytes_.fail("it holds a sort of entry that the game does not have");
    }
    [&]<int... kPlace>(std::integer_sequence<int, kPlace...>) {
      ((kPlace == part.place ? read(value.template emplace<kPlace>(), part) : void()), ...);
    }(std::make_integer_sequence<int, sizeof...(Choices)>{});
  }

  template <class List>
  void read_list(List& list, const Shape& item) {
    const std::size_t count = bytes_.count(sizeof(typename List::value_type));
    if constexpr (requires { list.resize(count); }) {
      list.resize(count);
    } else if (count > list.size()) {
      bytes_.fail("a list is too long for its field");
    }
    for (std::size_t i = 0; i < count; ++i) {
      read(list[i], item);
    }
  }

  ByteReader& bytes_;
};

/// Reads a stored shape of T from a file of some version, and readies it for a ValueReader.
template <class T>
Shape read_shape_of(ByteReader& bytes, int version) {
  Shape stored = Shape::read(bytes);
  migrate_shape(stored, version);
  stored.match(shape_of<T>(), bytes);
  return stored;
}

// A document is a shape, and then a value of it.

template <class T>
void put_document(const T& value, std::string& bytes) {
  shape_of<T>().write(bytes);
  put_value(value, bytes);
}

template <class T>
T read_document(ByteReader& bytes, int version) {
  const Shape stored = read_shape_of<T>(bytes, version);
  T value;
  ValueReader(bytes).read(value, stored);
  return value;
}

}  // namespace inglewold

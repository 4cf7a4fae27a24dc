#pragma once

#include <string>
#include <variant>
#include <vector>

#include "core/fields.hpp"
#include "save/bytes.hpp"

namespace inglewold {

template <class T>
concept IsNumber = std::is_integral_v<T> || std::is_enum_v<T>;

template <class T>
concept IsChoice = requires { std::variant_size<T>::value; };

/// A type that is stored as another, simpler one.
template <class T>
concept IsPacked = requires(const T& value) { value.packed(); };

/// How a type is laid out, with the names of its fields. A file holds the shape of its values, so
/// they can be read after fields have been added, removed, reordered or widened.
struct Shape {
  enum class Form : std::uint8_t { kNumber, kText, kList, kRecord, kChoice };
  static constexpr int kUnknown = -1;

  Form form = Form::kNumber;
  std::string name;          ///< As a field of a record, or as one of a choice.
  std::vector<Shape> parts;  ///< A list has one.
  int place = kUnknown;      ///< Among the parts of today's shape, once it has been matched.

  static Shape read(ByteReader& reader, int depth = 0);
  void write(std::string& bytes) const;

  /// Gives the parts of a stored shape their places in today's.
  void match(const Shape& today, const ByteReader& reader);

  /// Reads past one value.
  void skip(ByteReader& reader) const;
  /// Reads which of a choice follows.
  [[nodiscard]] const Shape& chosen(ByteReader& reader) const;
};

template <class T>
Shape shape_of(std::string_view name = {});

template <class... Fields>
std::vector<Shape> shapes_of_fields(std::string_view names, std::tuple<Fields&...>* /*type*/) {
  return {shape_of<Fields>(take_field_name(names))...};
}

template <class... Choices>
std::vector<Shape> shapes_of_choices(std::variant<Choices...>* /*type*/) {
  return {shape_of<Choices>(Choices::kName)...};
}

template <class T>
Shape shape_of(std::string_view name) {
  Shape shape{.name = std::string(name)};
  if constexpr (IsPacked<T>) {
    shape = shape_of<typename T::Packed>(name);
  } else if constexpr (HasFields<T>) {
    using Fields = decltype(std::declval<T&>().fields());
    shape.form = Shape::Form::kRecord;
    shape.parts = shapes_of_fields(T::kFieldNames, static_cast<Fields*>(nullptr));
  } else if constexpr (IsChoice<T>) {
    shape.form = Shape::Form::kChoice;
    shape.parts = shapes_of_choices(static_cast<T*>(nullptr));
  } else if constexpr (std::is_same_v<T, std::string>) {
    shape.form = Shape::Form::kText;
  } else if constexpr (!IsNumber<T>) {
    shape.form = Shape::Form::kList;
    shape.parts = {shape_of<typename T::value_type>()};
  }
  return shape;
}

}  // namespace inglewold

#include "save/shape.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

namespace inglewold {

Shape Shape::read(ByteReader& reader, int depth) {
  constexpr int kDeepest = 24;
  const std::int64_t form = reader.number();
  Shape shape{static_cast<Form>(form), std::string(reader.text())};
  shape.parts.resize(reader.count(sizeof(Shape)));
  // With no empty records, every value takes a byte at least.
  const bool is_plain = shape.form == Form::kNumber || shape.form == Form::kText;
  if (form < 0 || form > static_cast<int>(Form::kChoice) || depth > kDeepest ||
      is_plain != shape.parts.empty() || (shape.form == Form::kList && shape.parts.size() != 1)) {
    reader.fail("its list of fields makes no sense");
  }
  for (Shape& part : shape.parts) {
    part = read(reader, depth + 1);
  }
  return shape;
}

void Shape::write(std::string& bytes) const {
  put_number(static_cast<int>(form), bytes);
  put_text(name, bytes);
  put_number(std::ssize(parts), bytes);
  for (const Shape& part : parts) {
    part.write(bytes);
  }
}

void Shape::match(const Shape& today, const ByteReader& reader) {
  if (form != today.form) {
    reader.fail(fmt::format("the field \"{}\" is of another type", today.name));
  }
  for (Shape& part : parts) {
    const auto same = std::ranges::find(today.parts, part.name, &Shape::name);
    if (same != today.parts.end()) {
      part.place = static_cast<int>(same - today.parts.begin());
      part.match(*same, reader);
    } else if (form == Form::kList) {
      reader.fail("the items of a list have a name");
    }
  }
}

const Shape& Shape::chosen(ByteReader& reader) const {
  const std::int64_t which = reader.number();
  if (which < 0 || which >= std::ssize(parts)) {
    reader.fail("a choice is out of range");
  }
  return parts[which];
}

void Shape::skip(ByteReader& reader) const {
  switch (form) {
    case Form::kNumber:
      std::ignore = reader.number();
      break;
    case Form::kText:
      std::ignore = reader.text();
      break;
    case Form::kList:
      for (std::size_t left = reader.count(0); left > 0; --left) {
        parts[0].skip(reader);
      }
      break;
    case Form::kRecord:
      std::ranges::for_each(parts, [&](const Shape& part) { part.skip(reader); });
      break;
    case Form::kChoice:
      chosen(reader).skip(reader);
      break;
  }
}

}  // namespace inglewold

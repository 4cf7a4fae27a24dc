#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "core/fields.hpp"

namespace inglewold {

/// A position in a Catalogue<Kind>. It holds for one loading of the content; names hold for ever.
template <class Kind>
struct KindId {
  std::uint8_t index = 0;
  INGLEWOLD_FIELDS(index)

  auto operator<=>(const KindId&) const = default;
};

/// The kinds of one sort of content, in the order of their file.
template <class Kind>
class Catalogue {
 public:
  void add(std::string name, Kind kind) {
    ids_.push_back({static_cast<std::uint8_t>(kinds_.size())});
    names_.push_back(std::move(name));
    kinds_.push_back(std::move(kind));
  }

  const Kind& operator[](KindId<Kind> id) const { return kinds_[id.index]; }
  [[nodiscard]] const std::string& name(KindId<Kind> id) const { return names_[id.index]; }
  [[nodiscard]] std::span<const std::string> names() const { return names_; }
  [[nodiscard]] std::span<const KindId<Kind>> ids() const { return ids_; }
  [[nodiscard]] std::size_t size() const { return kinds_.size(); }
  [[nodiscard]] bool contains(KindId<Kind> id) const { return id.index < size(); }

  template <class Predicate>
  [[nodiscard]] std::optional<KindId<Kind>> first_that(Predicate matches) const {
    for (const KindId<Kind> id : ids_) {
      if (matches((*this)[id])) {
        return id;
      }
    }
    return std::nullopt;
  }

 private:
  std::vector<KindId<Kind>> ids_;
  std::vector<std::string> names_;
  std::vector<Kind> kinds_;
};

}  // namespace inglewold

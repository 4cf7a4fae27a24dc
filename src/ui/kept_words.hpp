#pragma once

#include <array>
#include <string>

#include "core/text.hpp"

namespace inglewold {

/// Words that are on the screen at every frame. They are put together again only when their facts
/// or the language change, so that a steady frame allocates nothing.
class KeptWords {
 public:
  using Facts = std::array<int, 3>;

  template <class Compose>
  const std::string& about(const Facts& facts, Compose compose) {
    if (facts != facts_ || language_ != present_language()) {
      facts_ = facts;
      language_ = present_language();
      words_ = compose();
    }
    return words_;
  }

  /// Each catalogue has this word at an address of its own.
  static const char* present_language() { return tr("Goods"); }

 private:
  Facts facts_{};
  const char* language_ = nullptr;
  std::string words_;
};

}  // namespace inglewold

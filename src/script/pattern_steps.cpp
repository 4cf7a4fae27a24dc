#include "script/pattern_steps.hpp"

#include <array>
#include <cctype>
#include <optional>

namespace inglewold {
namespace {

/// For what follows a "%": a class such as "a", its opposite "A", or a letter that stands for
/// itself.
bool is_in_class(unsigned char letter, unsigned char name) {
  constexpr std::string_view kNames = "acdglpsuwx";
  constexpr std::array kTests{::isalpha, ::iscntrl, ::isdigit, ::isgraph, ::islower,
                              ::ispunct, ::isspace, ::isupper, ::isalnum, ::isxdigit};
  const std::size_t known = kNames.find(static_cast<char>(std::tolower(name)));
  if (known == std::string_view::npos) {
    return letter == name;
  }
  return (kTests[known](letter) != 0) == (std::islower(name) != 0);
}

/// `set` is what stands between the brackets.
bool is_in_set(unsigned char letter, std::string_view set) {
  const bool is_opposite = set.starts_with('^');
  bool found = false;
  for (set.remove_prefix(is_opposite ? 1 : 0); !set.empty() && !found;) {
    const auto first = static_cast<unsigned char>(set[0]);
    std::size_t length = 1;
    if (first == '%' && set.size() > 1) {
      length = 2;
      found = is_in_class(letter, set[1]);
    } else if (set.size() > 2 && set[1] == '-') {
      length = 3;
      found = first <= letter && letter <= static_cast<unsigned char>(set[2]);
    } else {
      found = first == letter;
    }
    set.remove_prefix(length);
  }
  return found != is_opposite;
}

/// The item at the front of a pattern that stands for one letter; empty if it is malformed.
std::string_view first_item_of(std::string_view pattern) {
  std::size_t end = pattern.starts_with('%') ? 2 : 1;
  if (pattern.starts_with('[')) {
    end = pattern.starts_with("[^") ? 2 : 1;
    do {
      end += end < pattern.size() && pattern[end] == '%' ? 2 : 1;
    } while (end < pattern.size() && pattern[end] != ']');
    ++end;
  }
  return end <= pattern.size() ? pattern.substr(0, end) : "";
}

bool fits_item(unsigned char letter, std::string_view item) {
  if (item[0] == '[') {
    return is_in_set(letter, item.substr(1, item.size() - 2));
  }
  return item[0] == '%' ? is_in_class(letter, item[1])
                        : item[0] == '.' || static_cast<unsigned char>(item[0]) == letter;
}

/// Where Lua would raise an error, the rehearsal simply fails, which can only cost more.
class Rehearsal {
 public:
  using End = std::optional<std::size_t>;

  Rehearsal(std::string_view text, std::int64_t most) : text_(text), most_(most) {}

  End match(std::size_t at, std::string_view pattern, int depth) {
    constexpr int kLuasDeepest = 200;
    for (End here = at; here && depth <= kLuasDeepest && !is_over();) {
      at = *here;
      ++steps;
      if (pattern.empty() || pattern == "$") {
        return pattern.empty() || at == text_.size() ? here : End{};
      }
      if (pattern[0] == '(' || pattern[0] == ')') {
        return match_bracket(at, pattern, depth + 1);
      }
      const std::string_view item = first_item_of(pattern);
      pattern.remove_prefix(item.size());
      if (is_special(item)) {
        here = pass_special(at, item, pattern);
      } else if (pattern.substr(0, 1).find_first_of("*+-?") == 0) {
        return match_repeat(at, item, pattern, depth + (fits(at, item) ? 1 : 0));
      } else {
        here = fits(at, item) ? End(at + 1) : End{};
      }
    }
    return {};
  }

  [[nodiscard]] bool is_over() const { return steps > most_; }

  std::int64_t steps = 0;

 private:
  struct Capture {
    std::size_t from = 0;
    End to;
  };

  static bool is_special(std::string_view item) {
    return item.empty() || item == "%b" || item == "%f" ||
           (item[0] == '%' && std::isdigit(static_cast<unsigned char>(item[1])) != 0);
  }

  bool fits(std::size_t at, std::string_view item) {
    steps += std::ssize(item);
    return at < text_.size() && fits_item(text_[at], item);
  }

  End match_repeat(std::size_t at, std::string_view item, std::string_view pattern, int depth) {
    const char kind = pattern[0];
    std::size_t count = 0;
    while (kind != '-' && (kind != '?' || count == 0) && !is_over() && fits(at + count, item)) {
      ++count;
    }
    for (bool has_more = kind != '+' || count > 0; has_more && !is_over();) {
      if (const End end = match(at + count, pattern.substr(1), depth)) {
        return end;
      }
      has_more = kind == '-' ? fits(at + count, item) : count > (kind == '+' ? 1U : 0U);
      count = kind == '-' ? count + 1 : count - 1;
    }
    return {};
  }

  End match_bracket(std::size_t at, std::string_view pattern, int depth) {
    const bool opens = pattern[0] == '(';
    std::size_t open = captured_;
    while (open > 0 && captures_[open - 1].to) {
      --open;
    }
    if (opens ? captured_ == captures_.size() : open == 0) {
      return {};
    }
    Capture& capture = captures_[opens ? captured_ : open - 1];
    capture = opens ? Capture{at} : Capture{capture.from, at};
    captured_ += opens ? 1 : 0;
    const End end = match(at, pattern.substr(1), depth);
    captured_ -= opens ? 1 : 0;
    capture.to.reset();
    return end;
  }

  End pass_special(std::size_t at, std::string_view item, std::string_view& pattern) {
    if (item == "%b" && pattern.size() >= 2) {
      const std::string_view pair = pattern.substr(0, 2);
      pattern.remove_prefix(2);
      return pass_balanced(at, pair[0], pair[1]);
    }
    if (const std::string_view set =
            item == "%f" && pattern.starts_with('[') ? first_item_of(pattern) : "";
        !set.empty()) {
      pattern.remove_prefix(set.size());
      steps += std::ssize(set);
      const auto is_in = [&](std::size_t place) {
        return fits_item(place < text_.size() ? text_[place] : '\0', set);
      };
      return !is_in(at - 1) && is_in(at) ? End(at) : End{};
    }
    const auto number = static_cast<std::size_t>(item.empty() ? -1 : item[1] - '1');
    const Capture capture = number < captured_ ? captures_[number] : Capture{};
    const std::string_view again =
        text_.substr(capture.from, capture.to.value_or(capture.from) - capture.from);
    steps += std::ssize(again);
    return capture.to && text_.substr(at).starts_with(again) ? End(at + again.size()) : End{};
  }

  End pass_balanced(std::size_t at, char opener, char closer) {
    int open = text_.substr(at).starts_with(opener) ? 1 : 0;
    for (++at; open > 0 && at < text_.size(); ++at, ++steps) {
      if (text_[at] == closer && open == 1) {
        return at + 1;
      }
      open += text_[at] == closer ? -1 : static_cast<int>(text_[at] == opener);
    }
    return {};
  }

  std::string_view text_;
  std::int64_t most_;
  std::array<Capture, 32> captures_;
  std::size_t captured_ = 0;
};

}  // namespace

std::int64_t steps_of_search(PatternSearch search, std::int64_t most) {
  const bool is_anchored = search.can_anchor && search.pattern.starts_with('^');
  search.pattern.remove_prefix(is_anchored ? 1 : 0);
  Rehearsal rehearsal(search.text, most);
  for (std::size_t at = search.from; at <= search.text.size() && !rehearsal.is_over();) {
    const Rehearsal::End end = rehearsal.match(at, search.pattern, 0);
    if (is_anchored || (end && !search.wants_all)) {
      break;
    }
    at = std::max(at + 1, end.value_or(0));
  }
  return rehearsal.steps;
}

}  // namespace inglewold

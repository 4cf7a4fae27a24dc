#include "script/lua_reads.hpp"

#include <algorithm>
#include <set>

#include "core/spelling.hpp"
#include "script/lua_tokens.hpp"

namespace inglewold {
namespace {

/// Looking for what was meant takes time.
constexpr std::size_t kMostUnknownLuaReads = 100;
constexpr std::size_t kLongestLuaNameCompared = 60;

class LuaReadScan {
 public:
  LuaReadScan(std::string_view source, const LuaGlobals& globals)
      : globals_(&globals),
        tokens_(lua_tokens_of(source)),
        openers_(tokens_.size(), -1),
        closers_(tokens_.size(), -1) {
    match_brackets();
    for (int at = 0; at < std::ssize(tokens_); ++at) {
      note_declarations(at);
      if (is_a_variable(at)) {
        note_use(at);
      }
    }
  }

  [[nodiscard]] std::vector<UnknownLuaRead> unknown_reads() const {
    std::vector<UnknownLuaRead> unknown;
    for (const int at : reads_) {
      const std::string name = unknown_path_at(at);
      const int line = tokens_[at].line;
      const bool is_told = std::ranges::any_of(unknown, [&](const UnknownLuaRead& read) {
        return read.line == line && read.name == name;
      });
      if (!name.empty() && !is_told && unknown.size() < kMostUnknownLuaReads) {
        unknown.push_back({line, name, meant_by(name)});
      }
    }
    return unknown;
  }

 private:
  [[nodiscard]] LuaToken token(int at) const {
    return at >= 0 && at < std::ssize(tokens_) ? tokens_[at] : LuaToken{};
  }

  [[nodiscard]] bool is(int at, std::initializer_list<std::string_view> texts) const {
    return std::ranges::count(texts, token(at).text) > 0;
  }

  [[nodiscard]] bool is_a_name(int at) const { return token(at).kind == LuaToken::Kind::kName; }

  [[nodiscard]] bool is_a_field(int at) const { return is(at - 1, {".", ":"}) && is_a_name(at); }

  /// Blocks count too, so that a function's body is not taken for the table around it.
  void match_brackets() {
    std::vector<int> open;
    for (int at = 0; at < std::ssize(tokens_); ++at) {
      openers_[at] = open.empty() ? -1 : open.back();
      if (is(at, {"(", "[", "{", "function", "do", "if", "repeat"})) {
        open.push_back(at);
      } else if (is(at, {")", "]", "}", "end", "until"}) && !open.empty()) {
        closers_[open.back()] = at;
        open.pop_back();
      }
    }
  }

  [[nodiscard]] bool is_in_brackets(int at) const { return is(openers_[at], {"(", "[", "{"}); }

  [[nodiscard]] bool is_a_variable(int at) const {
    const bool is_a_label = is(at - 1, {"goto"}) || (is(at - 1, {"::"}) && is(at + 1, {"::"}));
    const bool is_a_key = is_in_brackets(at) && is(at + 1, {"="});
    return is_a_name(at) && !is_a_field(at) && !is_a_label && !is_a_key;
  }

  /// Past one field, index or call, or where it is if there is none.
  [[nodiscard]] int past_a_suffix(int at) const {
    if (is(at, {"(", "[", "{"})) {
      return std::max(closers_[at], at) + 1;
    }
    if (is_a_field(at + 1)) {
      return at + 2;
    }
    return token(at).kind == LuaToken::Kind::kText ? at + 1 : at;
  }

  /// Whether what ends here is among the targets of an assignment.
  [[nodiscard]] bool is_assigned_before(int at) const {
    while (is(at, {","})) {
      at += is_a_name(at + 1) ? 2 : 1;
      while (past_a_suffix(at) != at) {
        at = past_a_suffix(at);
      }
    }
    return is(at, {"="});
  }

  /// As in "if x then", "x or y", "x == nil" and "type(x)".
  [[nodiscard]] bool is_tested(int first, int end) const {
    return past_a_suffix(end) == end &&
           (is(end, {"and", "or"}) || is(first - 1, {"or", "not"}) ||
            (is(end, {"then", "do"}) && is(first - 1, {"if", "elseif", "while", "and"})) ||
            (is(end, {"==", "~="}) && is(end + 1, {"nil"})) ||
            (is(first - 1, {"("}) && is(first - 2, {"type"})));
  }

  void note_declarations(int at) {
    if (is(at, {"function"})) {
      while (at < std::ssize(tokens_) && !is(at, {"("})) {
        ++at;
      }
    } else if (!is(at, {"local", "for"})) {
      return;
    }
    while (is_a_name(++at)) {
      defined_.emplace(tokens_[at].text);
      if (is(at + 1, {"<"})) {
        defined_.emplace(token(at + 2).text);  // Such as <const>.
        at += 3;
      }
      if (!is(++at, {","})) {
        return;
      }
    }
  }

  [[nodiscard]] std::string path_at(int at) const {
    std::string path(tokens_[at].text);
    if (is_a_field(at + 2)) {
      path.append(".").append(tokens_[at + 2].text);
    }
    return path;
  }

  void note_use(int at) {
    const std::string name(tokens_[at].text);
    const int end = past_a_suffix(at + 1);
    const bool is_indexed = is_a_field(at + 2) || is(at + 1, {"["});
    const auto is_written = [&](int until) {
      return (is(at - 1, {"function"}) && is(until, {"("})) ||
             (!is_in_brackets(at) && is_assigned_before(until));
    };
    if (is_written(at + 1)) {
      defined_.insert(name);
      return;
    }
    reads_.push_back(at);
    may_define_anything_ = may_define_anything_ || is(at, {"_G", "_ENV", "load"});
    if (is_tested(at, at + 1)) {
      tested_.insert(name);
    } else if (!is_indexed || (is(at + 1, {"["}) && is_written(end))) {
      open_tables_.insert(name);
    } else if (is_a_field(at + 2) && (is_written(end) || is_tested(at, end))) {
      defined_.insert(path_at(at));
    }
  }

  /// Empty if it is known.
  [[nodiscard]] std::string unknown_path_at(int at) const {
    const std::string name(tokens_[at].text);
    if (defined_.contains(name) || defined_.contains("_ENV")) {
      return "";
    }
    const auto global = globals_->find(name);
    if (global == globals_->end()) {
      return may_define_anything_ || tested_.contains(name) ? "" : name;
    }
    const bool is_known = global->second.empty() || !is_a_field(at + 2) ||
                          open_tables_.contains(name) || defined_.contains(path_at(at)) ||
                          std::ranges::count(global->second, tokens_[at + 2].text) > 0;
    return is_known ? "" : path_at(at);
  }

  [[nodiscard]] std::string meant_by(const std::string& path) const {
    const std::size_t dot = path.find('.');
    const std::string table = dot == std::string::npos ? "" : path.substr(0, dot + 1);
    const std::string name = path.substr(table.size(), kLongestLuaNameCompared);
    std::vector<std::string> near;
    if (table.empty()) {
      std::ranges::transform(*globals_, std::back_inserter(near), &LuaGlobals::value_type::first);
      near.insert(near.end(), defined_.begin(), defined_.end());
    } else {
      near = globals_->at(path.substr(0, dot));
    }
    for (const auto& [other, fields] : *globals_) {
      if (std::ranges::count(fields, name) > 0) {
        return std::string(other).append(".").append(name);  // The right word in the wrong table.
      }
    }
    // In a word of a letter or two, one slip leads anywhere.
    const std::optional<std::string> meant = likely_meant(name, near);
    return meant && name.size() > 2 ? table + *meant : "";
  }

  const LuaGlobals* globals_;
  std::vector<LuaToken> tokens_;
  std::vector<int> openers_;  ///< For each token, the innermost bracket or block around it.
  std::vector<int> closers_;  ///< For each that opens one, its end.
  std::vector<int> reads_;
  std::set<std::string> defined_{"self"};
  std::set<std::string> tested_;
  std::set<std::string> open_tables_;  ///< They may gain fields that the source does not name.
  bool may_define_anything_ = false;
};

}  // namespace

std::vector<UnknownLuaRead> unknown_reads_in(std::string_view source, const LuaGlobals& globals) {
  return LuaReadScan(source, globals).unknown_reads();
}

}  // namespace inglewold

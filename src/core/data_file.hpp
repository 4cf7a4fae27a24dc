#pragma once

#include <cstdint>
#include <filesystem>
#include <initializer_list>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace inglewold {

/// A value in a TOML file that knows where it stands. Asking it for something that it is not
/// throws an InputError with the file, the line and the cause. It keeps its file alive. Under a
/// MistakeList it notes the error there instead, and answers with a value that is in range.
class DataValue {
 public:
  /// The table that is a whole file.
  static DataValue read(const std::filesystem::path& path);

  /// Several files as one: the first has the last word, and the others fill in what it leaves out.
  /// A key "+name" adds to the list beneath it, and "-name" takes a key out of the table beneath.
  /// Changes such as "mist.tint=[1, 1, 1]" or "moments.0.dark=1" overrule them all, and a mistake
  /// in one is an error about --set.
  static DataValue read(const std::vector<std::filesystem::path>& paths,
                        const std::vector<std::string>& changes);

  /// The key that it stands under.
  [[nodiscard]] const std::string& key() const { return key_; }

  [[nodiscard]] std::filesystem::path file() const;
  /// "file:line".
  [[nodiscard]] std::string place() const;
  [[noreturn]] void fail(const std::string& cause) const;
  /// For a value that does not go with another. Under a MistakeList the reader goes on.
  void conflicts(const std::string& cause) const;

  [[nodiscard]] int integer(int low, int high) const;
  [[nodiscard]] float number(float low, float high) const;
  [[nodiscard]] bool boolean() const;
  [[nodiscard]] std::string text() const;
  /// "#rrggbb", as that number.
  [[nodiscard]] std::uint32_t hex_colour() const;
  /// "HH:MM", as minutes after midnight.
  [[nodiscard]] int time_of_day() const;
  /// The position of its text among the names. `what` says in an error what they are names of.
  [[nodiscard]] int choice(std::string_view what, std::span<const std::string> names) const;
  /// The same for the key that it stands under.
  [[nodiscard]] int key_choice(std::string_view what, std::span<const std::string> names) const;

  /// The elements of a list that has from `fewest` to `most` of them.
  [[nodiscard]] std::vector<DataValue> list(int fewest, int most) const;

  /// The values of a table, in the order of the file.
  [[nodiscard]] std::vector<DataValue> entries(int most) const;
  [[nodiscard]] std::optional<DataValue> find(std::string_view key) const;
  DataValue operator[](std::string_view key) const;
  /// Refuses any other key in a table: a misspelt one would otherwise be ignored in silence.
  void allow_keys(std::initializer_list<const char*> keys) const;

  [[nodiscard]] int integer_or(std::string_view key, int fallback, int low, int high) const;
  [[nodiscard]] bool boolean_or(std::string_view key, bool fallback) const;

  /// A hash of all that it says, on top of another hash. Comments and layout do not count.
  [[nodiscard]] std::uint64_t fingerprint(std::uint64_t so_far) const;

 private:
  struct Node;
  DataValue(std::shared_ptr<const Node> node, std::string key);
  [[nodiscard]] int position_of(const std::string& name, std::string_view what,
                                std::span<const std::string> names) const;

  std::shared_ptr<const Node> node_;
  std::string key_;
};

/// "HH:MM" as minutes after midnight, if it is a time of day.
std::optional<int> parse_time_of_day(std::string_view text);

}  // namespace inglewold

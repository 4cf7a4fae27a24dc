#pragma once

#include <filesystem>

namespace inglewold {

/// Tells when a file has been saved, by looking a few times a second. It allocates nothing.
class FileWatch {
 public:
  explicit FileWatch(std::filesystem::path path) : path_(std::move(path)), seen_(stamp()) {}

  /// `seconds` have passed since the last call. A file that is gone for a moment, as while an
  /// editor replaces it, has not changed yet.
  bool has_changed(float seconds);

 private:
  using Stamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;

  [[nodiscard]] Stamp stamp() const;

  std::filesystem::path path_;
  Stamp seen_;
  float until_next_look_s_ = 0;
};

}  // namespace inglewold

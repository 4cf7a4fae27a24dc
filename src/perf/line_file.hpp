#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <string_view>

namespace inglewold {

/// A file that grows by a line at a time, each handed to the system at once, so that a crash loses
/// none. Adding a line allocates nothing and never throws.
class LineFile {
 public:
  /// Empties the file. Throws an InputError if it cannot be written.
  explicit LineFile(std::filesystem::path path);

  /// After a failure it adds no more, so that only the last line can be cut.
  void add(std::string_view line);
  /// Throws an InputError if a line was lost.
  void require_whole() const;

 private:
  std::filesystem::path path_;
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
  int error_ = 0;
};

}  // namespace inglewold

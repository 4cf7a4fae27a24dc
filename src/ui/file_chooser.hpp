#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace inglewold {

/// A folder's heightmaps and folders, to click through.
class HeightmapChooser {
 public:
  /// Begins in the user's home folder.
  HeightmapChooser();

  /// As items of the open panel. Returns the file that was clicked.
  std::optional<std::filesystem::path> show(float width);
  void open(const std::filesystem::path& folder);

 private:
  struct Entry {
    bool is_a_file = false;
    std::string name;
    auto operator<=>(const Entry&) const = default;
  };

  std::filesystem::path folder_;
  std::vector<Entry> entries_;
  std::string trouble_;
};

}  // namespace inglewold

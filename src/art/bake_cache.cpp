#include "art/bake_cache.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <vector>

#include "core/files.hpp"
#include "core/hasher.hpp"
#include "core/input_error.hpp"

namespace inglewold {
namespace {

constexpr std::string_view kBakeExtension = ".bake";

/// An entry begins with this. It covers the inputs too, so one under the wrong name is refused.
std::string seal_of_bake(std::uint64_t inputs, std::string_view bytes) {
  return fmt::format("{:016x}", hash_of_text(bytes, inputs));
}

std::optional<std::string> read_bake(const std::filesystem::path& path, std::uint64_t inputs,
                                     std::size_t size) {
  const std::size_t seal_size = seal_of_bake(0, "").size();
  try {
    const std::string entry = read_file(path, seal_size + size);
    if (entry.size() != seal_size + size) {
      return std::nullopt;
    }
    std::string bytes = entry.substr(seal_size);
    return entry.starts_with(seal_of_bake(inputs, bytes)) ? std::optional(std::move(bytes))
                                                          : std::nullopt;
  } catch (const InputError&) {
    return std::nullopt;
  } catch (const std::filesystem::filesystem_error&) {
    return std::nullopt;  // Another process has just removed it.
  }
}

/// The drafts that killed processes leave count as entries, and so go in their turn.
void remove_least_used_bakes(const std::filesystem::path& newest) {
  std::vector<std::pair<std::filesystem::file_time_type, std::filesystem::path>> others;
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator(newest.parent_path(), ignored)) {
    if (entry.path() != newest &&
        entry.path().filename().string().find(kBakeExtension) != std::string::npos) {
      others.emplace_back(entry.last_write_time(ignored), entry.path());
    }
  }
  std::ranges::sort(others, std::greater());
  for (std::size_t i = BakeCache::kMostEntries - 1; i < others.size(); ++i) {
    std::filesystem::remove(others[i].second, ignored);
  }
}

bool write_bake(const std::filesystem::path& path, std::uint64_t inputs, const std::string& bytes) {
  try {
    write_file_in_folder(path, seal_of_bake(inputs, bytes) + bytes);
    return true;
  } catch (const InputError&) {
    return false;
  }
}

}  // namespace

std::string BakeCache::fetch(std::uint64_t inputs, std::size_t size,
                             const std::function<std::string()>& bake) const {
  if (folder_.empty()) {
    return bake();
  }
  const std::filesystem::path path = folder_ / fmt::format("{:016x}{}", inputs, kBakeExtension);
  if (std::optional<std::string> kept = read_bake(path, inputs, size)) {
    std::error_code ignored;
    std::filesystem::last_write_time(path, std::filesystem::file_time_type::clock::now(), ignored);
    return std::move(*kept);
  }
  std::string bytes = bake();
  if (write_bake(path, inputs, bytes)) {
    remove_least_used_bakes(path);
  }
  return bytes;
}

}  // namespace inglewold

#pragma once

#include <cstdint>
#include <filesystem>
#include <span>

namespace inglewold {

/// Keeps many bakes of one size in one file, under the hashes of their inputs. Each hash has a few
/// slots that it may take, and takes the one that was used longest ago. Processes may share the
/// file. Trouble with it costs time and nothing else.
class BakePack {
 public:
  static constexpr int kSlotsForAHash = 8;

  /// With an empty path nothing is kept. `slots` is a multiple of kSlotsForAHash.
  BakePack(const std::filesystem::path& path, int slots);
  BakePack(const BakePack&) = delete;
  BakePack& operator=(const BakePack&) = delete;
  ~BakePack();

  /// False unless the entry is there and whole. The bytes may be overwritten even so.
  [[nodiscard]] bool read(std::uint64_t inputs, std::span<char> bytes) const;
  void write(std::uint64_t inputs, std::span<const char> bytes) const;

 private:
  /// Where the entry is, or else where it should go.
  [[nodiscard]] std::int64_t offset_for(std::uint64_t inputs, std::size_t size) const;

  int file_ = -1;
  int slots_;
};

}  // namespace inglewold

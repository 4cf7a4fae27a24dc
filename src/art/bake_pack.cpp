#include "art/bake_pack.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <chrono>

#include "core/hasher.hpp"

// An entry is written in place and is not synced: one that is torn fails its seal.
namespace inglewold {
namespace {

struct PackedBakeHeader {
  std::uint64_t inputs = 0;
  std::uint64_t seal = 0;
  std::uint64_t last_used = 0;
};

std::uint64_t time_of_packing() {
  return std::chrono::system_clock::now().time_since_epoch().count();
}

PackedBakeHeader header_for_packing(std::uint64_t inputs, std::span<const char> bytes) {
  return {inputs, hash_of_text({bytes.data(), bytes.size()}, inputs), time_of_packing()};
}

PackedBakeHeader read_packed_header(int file, std::int64_t offset) {
  PackedBakeHeader header;
  return pread(file, &header, sizeof(header), offset) == sizeof(header) ? header
                                                                        : PackedBakeHeader{};
}

void write_packed_header(int file, std::int64_t offset, const PackedBakeHeader& header) {
  [[maybe_unused]] const ssize_t written = pwrite(file, &header, sizeof(header), offset);
}

constexpr std::int64_t kPackedHeaderBytes = sizeof(PackedBakeHeader);

}  // namespace

BakePack::BakePack(const std::filesystem::path& path, int slots) : slots_(slots) {
  constexpr mode_t kAnyoneMayUse = 0666;
  if (!path.empty()) {
    std::error_code ignored;
    std::filesystem::create_directories(path.parent_path(), ignored);
    file_ = open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, kAnyoneMayUse);
  }
}

BakePack::~BakePack() {
  if (file_ >= 0) {
    close(file_);
  }
}

std::int64_t BakePack::offset_for(std::uint64_t inputs, std::size_t size) const {
  const auto first = static_cast<std::int64_t>(inputs % (slots_ / kSlotsForAHash)) * kSlotsForAHash;
  const std::uint64_t now = time_of_packing();
  std::pair<std::uint64_t, std::int64_t> oldest{UINT64_MAX, 0};
  for (std::int64_t slot = first; slot < first + kSlotsForAHash; ++slot) {
    const std::int64_t offset = slot * (kPackedHeaderBytes + static_cast<std::int64_t>(size));
    const PackedBakeHeader header = read_packed_header(file_, offset);
    if (header.inputs == inputs) {
      return offset;
    }
    // Damage could date an entry in the future, and it would then never go.
    oldest = std::min(oldest, {header.last_used > now ? 0 : header.last_used, offset});
  }
  return oldest.second;
}

bool BakePack::read(std::uint64_t inputs, std::span<char> bytes) const {
  const std::int64_t offset = offset_for(inputs, bytes.size());
  const PackedBakeHeader kept = read_packed_header(file_, offset);
  if (kept.inputs != inputs ||
      pread(file_, bytes.data(), bytes.size(), offset + kPackedHeaderBytes) != std::ssize(bytes)) {
    return false;
  }
  const PackedBakeHeader header = header_for_packing(inputs, bytes);
  if (header.seal != kept.seal) {
    return false;
  }
  write_packed_header(file_, offset, header);
  return true;
}

void BakePack::write(std::uint64_t inputs, std::span<const char> bytes) const {
  const std::int64_t offset = offset_for(inputs, bytes.size());
  if (pwrite(file_, bytes.data(), bytes.size(), offset + kPackedHeaderBytes) == std::ssize(bytes)) {
    write_packed_header(file_, offset, header_for_packing(inputs, bytes));
  }
}

}  // namespace inglewold

#include "audio/wav_file.hpp"

#include <algorithm>
#include <cmath>

#include "audio/track.hpp"

namespace inglewold {
namespace {

void append_little_endian(std::string& bytes, std::size_t value, int size) {
  for (int byte = 0; byte < size; ++byte) {
    bytes.push_back(static_cast<char>(value >> (8U * byte)));
  }
}

}  // namespace

std::string as_wav_file(std::span<const float> samples) {
  constexpr std::size_t kBytesAFrame = 4;
  constexpr std::size_t kRestOfTheHeader = 36;
  std::string bytes = "RIFF";
  append_little_endian(bytes, kRestOfTheHeader + 2 * samples.size(), 4);
  bytes += "WAVEfmt ";
  append_little_endian(bytes, 16, 4);  // The size of this chunk,
  append_little_endian(bytes, 1, 2);   // whole numbers,
  append_little_endian(bytes, 2, 2);   // and two channels.
  append_little_endian(bytes, kSampleRate, 4);
  append_little_endian(bytes, kSampleRate * kBytesAFrame, 4);
  append_little_endian(bytes, kBytesAFrame, 2);
  append_little_endian(bytes, 16, 2);
  bytes += "data";
  append_little_endian(bytes, 2 * samples.size(), 4);
  for (const float sample : samples) {
    append_little_endian(bytes, std::lround(32'767 * std::clamp(sample, -1.0F, 1.0F)), 2);
  }
  return bytes;
}

}  // namespace inglewold

#pragma once

#include <span>
#include <string>

namespace inglewold {

/// 16-bit stereo at kSampleRate, from samples that are left and right in turn.
std::string as_wav_file(std::span<const float> samples);

}  // namespace inglewold

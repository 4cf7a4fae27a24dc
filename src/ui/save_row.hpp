#pragma once

#include <optional>
#include <string>

#include "render/gl_objects.hpp"
#include "save/shelf.hpp"

namespace inglewold {

/// What a list says of a sound save, in three lines.
struct SaveWords {
  std::string title;
  std::string details;
  std::string written;  ///< When. It follows the kind of save.
};

using DescribeSave = SaveWords (*)(const SaveHeader& header,
                                   std::filesystem::file_time_type written_at);

/// A save's picture and words, or why it cannot be loaded. Returns whether it was clicked. The
/// thumbnail is made when the row is first seen.
bool show_save_row(const ShelvedSave& save, std::optional<Texture>& thumbnail,
                   DescribeSave describe, float width);

}  // namespace inglewold

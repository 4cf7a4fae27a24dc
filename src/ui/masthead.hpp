#pragma once

#include "render/gl_objects.hpp"

namespace inglewold {

/// The game's emblem over its name.
class Masthead {
 public:
  Masthead();

  /// As items of the open panel, in the middle of a width in ems.
  void show(float width, float emblem_ems) const;

 private:
  Texture emblem_;
};

}  // namespace inglewold

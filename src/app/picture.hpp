#pragma once

#include "app/set_up.hpp"
#include "game/game.hpp"

namespace inglewold {

struct Picture {
  Image image;
  FrameReport report;
};

/// Through the same Game as the window, paused, so that it is the same picture. Scripts' directions
/// count as carried out. There must be a current OpenGL context. `flag` names the view in an error.
Picture take_picture(NewGame& played, const Look& look, const ViewOptions& view,
                     const std::string& flag, bool with_interface);

}  // namespace inglewold

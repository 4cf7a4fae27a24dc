#pragma once

#include "game/game.hpp"

namespace inglewold {

/// Changes camera. A walker lands on the ground under a place on the picture, at normal speed.
/// Whoever is selected is the one to be followed.
void choose_camera(Game& game, CameraMode mode, glm::vec2 on_picture = glm::vec2(0.5F));

/// For --camera: the name of a camera, or else of a view for the planning camera. A game that was
/// saved on foot goes on so. Throws an InputError for a name that is neither.
void start_at_camera(Game& game, const std::string& name, bool on_foot);

const char* words_for(CameraMode mode);

}  // namespace inglewold

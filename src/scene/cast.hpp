#pragma once

#include "scene/likeness.hpp"

namespace inglewold {

/// The diorama with nobody on it, for performers.
WorldView stage_cast(const WorldView& real);

/// Where a lone performer stands, on the path.
glm::vec3 middle_of_the_stage(const Landscape& landscape);

/// Somebody who plays a clip on the spot, with whatever it is played with.
Performer performer_of(const Setting& setting, const ModelLibrary& library,
                       const Likeness& likeness, Clip clip);

FolkPose pose_of_a_performer(const Performer& performer, float seconds);

void add_performer(const StockModels& stock, const Performer& performer, const FolkPose& pose,
                   Sight& sight, Frame& frame);

/// The given folk in a row, with children, an elder and the animals.
Exhibits cast_exhibits(const Setting& setting, const ModelLibrary& library, const Content& content,
                       std::span<const Appearance> folk);

CameraPose cast_pose(const Landscape& landscape);

/// Draws the setting's performers.
void describe_performers(const Setting& setting, Sight& sight, Frame& frame);

}  // namespace inglewold

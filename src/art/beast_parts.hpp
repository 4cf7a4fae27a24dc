#pragma once

#include "art/beast_forms.hpp"

// The slender parts of an animal. They are made ring by ring, and not of clay, so that they have
// vertices where they bend and keep their outline at the coarsest level. Each binds what it adds.
namespace inglewold {

void add_beast_leg(Mesh& mesh, const BeastRig& rig, const BeastForm& form, BeastLeg leg, int level);
void add_beast_ears(Mesh& mesh, const BeastRig& rig, const BeastForm& form, int level);
void add_beast_tail(Mesh& mesh, const BeastRig& rig, const BeastForm& form, int level);
void add_beast_jaw(Mesh& mesh, const BeastRig& rig, const BeastForm& form, int level);
/// `at` is on the skin, and `out` is a unit vector away from it.
void add_beast_eye(Mesh& mesh, const glm::vec3& at, const glm::vec3& out, const BeastForm& form);
void add_beast_antlers(Mesh& mesh, const BeastRig& rig, int level);
void add_beast_fangs(Mesh& mesh, const BeastRig& rig);

}  // namespace inglewold

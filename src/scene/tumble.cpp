#include "scene/tumble.hpp"

#include <btBulletDynamicsCommon.h>

#include <deque>

#include "scene/bullet_vectors.hpp"
#include "scene/ground_shadows.hpp"
#include "scene/sprites.hpp"
#include "scene/walker_solids.hpp"

namespace inglewold {
namespace {

constexpr float kTumbleStepS = 1.0F / 120;

btTransform first_place_of(const Placing& placing, const glm::vec3& middle) {
  const auto [x, y, z] =
      instance_of({.heading = placing.heading, .pitch = placing.pitch}).placement;
  const btMatrix3x3 turn(to_bullet(x), to_bullet(y), to_bullet(z));
  return btTransform(turn, to_bullet(placing.position) + turn * to_bullet(middle));
}

btRigidBody::btRigidBodyConstructionInfo wood_of(float mass_kg, btMotionState* motion,
                                                 btCollisionShape& shape) {
  btVector3 inertia(0, 0, 0);
  if (mass_kg > 0) {
    shape.calculateLocalInertia(mass_kg, inertia);
  }
  btRigidBody::btRigidBodyConstructionInfo wood(mass_kg, motion, &shape, inertia);
  wood.m_friction = 0.75F;
  wood.m_restitution = 0.5F;
  wood.m_angularDamping = 0.35F;  // It stands for the grass, or they would roll for ever.
  return wood;
}

std::unique_ptr<btTriangleMesh> ground_to_fall_on(const Landscape& landscape, glm::vec2 middle) {
  constexpr int kCells = Tumble::kReachM / 2;
  auto mesh = std::make_unique<btTriangleMesh>();
  for (const Tile cell : TileRect{{-kCells, -kCells}, {kCells, kCells}}) {
    const auto corner = [&](int x, int y) {
      return to_bullet(landscape.point_at(centre_of(tile_under(middle) + cell + Tile{x, y})));
    };
    mesh->addTriangle(corner(0, 0), corner(0, 1), corner(1, 1));
    mesh->addTriangle(corner(0, 0), corner(1, 1), corner(1, 0));
  }
  return mesh;
}

}  // namespace

/// The cylinder that fills a mesh's bounds.
struct Drum {
  Drum(const Mesh& mesh, float scale) {
    glm::vec3 low(FLT_MAX);
    glm::vec3 high(-FLT_MAX);
    for (const Vertex& vertex : mesh.vertices) {
      low = glm::min(low, vertex.position);
      high = glm::max(high, vertex.position);
    }
    middle = (low + high) * (scale / 2);
    half = (high - low) * (scale / 2);
    axis = to_bullet(half).maxAxis();
  }

  [[nodiscard]] float radius_m() const { return half[(axis + 1) % 3]; }

  [[nodiscard]] std::unique_ptr<btCollisionShape> shape() const {
    if (axis == 0) {
      return std::make_unique<btCylinderShapeX>(to_bullet(half));
    }
    if (axis == 2) {
      return std::make_unique<btCylinderShapeZ>(to_bullet(half));
    }
    return std::make_unique<btCylinderShape>(to_bullet(half));
  }

  glm::vec3 middle{0};
  glm::vec3 half{0};
  int axis = 0;
};

struct TumblingBody {
  TumblingBody(const Tumbler& given, const Mesh& mesh)
      : tumbler(given),
        drum(mesh, given.placing.scale),
        shape(drum.shape()),
        motion(first_place_of(given.placing, drum.middle)),
        body(wood_of(given.mass_kg, &motion, *shape)) {
    body.setLinearVelocity(to_bullet(given.velocity));
    body.setAngularVelocity(to_bullet(given.spin));
  }

  [[nodiscard]] Prop prop() const {
    const btTransform& placed = motion.m_graphicsWorldTrans;
    const btVector3 foot = placed * to_bullet(-drum.middle);
    Prop made = make_prop(*tumbler.model, tumbler.variant, tumbler.placing);
    for (int row = 0; row < 3; ++row) {
      made.instance.placement[row] = {from_bullet(placed.getBasis()[row]) * tumbler.placing.scale,
                                      from_bullet(foot)[row]};
    }
    made.centre = from_bullet(placed.getOrigin());
    return made;
  }

  void add_shadow(const Landscape& landscape, Frame& frame) const {
    constexpr float kFadesOverM = 4;
    const btTransform& placed = motion.m_graphicsWorldTrans;
    const glm::vec3 centre = from_bullet(placed.getOrigin());
    const float aloft = glm::smoothstep(drum.radius_m(), kFadesOverM,
                                        centre.y - landscape.height_at(place_of(centre)));
    const float blur_m = drum.radius_m() * (1.9F + 1.5F * aloft);
    // The nudge gives a direction to one that stands upright.
    const glm::vec2 along = place_of(from_bullet(placed.getBasis().getColumn(drum.axis))) + 1e-3F;
    const glm::vec2 to_end = along * drum.half[drum.axis] + glm::normalize(along) * blur_m;
    add_ground_smear(frame.sprites, landscape, place_of(centre) - to_end, place_of(centre) + to_end,
                     blur_m, covering(rgb(kContactShade), glm::mix(0.6F, 0.1F, aloft)));
  }

  Tumbler tumbler;
  Drum drum;
  std::unique_ptr<btCollisionShape> shape;
  btDefaultMotionState motion;
  btRigidBody body;
  bool is_let_go = false;
};

/// The world comes last, so that it ends before what it points at.
struct Tumble::Physics {
  Physics(const Landscape& landscape, glm::vec2 middle)
      : triangles(ground_to_fall_on(landscape, middle)) {
    world.addRigidBody(&ground);
  }

  std::unique_ptr<btTriangleMesh> triangles;
  btBvhTriangleMeshShape ground_shape{triangles.get(), true};
  btRigidBody ground{wood_of(0, nullptr, ground_shape)};
  std::deque<TumblingBody> bodies;
  std::int64_t steps = 0;
  btDefaultCollisionConfiguration configuration;
  btCollisionDispatcher dispatcher{&configuration};
  btDbvtBroadphase broadphase;
  btSequentialImpulseConstraintSolver solver;
  btDiscreteDynamicsWorld world{&dispatcher, &broadphase, &solver, &configuration};
};

Tumble::Tumble(const Landscape& landscape, glm::vec2 middle) {
  count_bullets_allocations();
  physics_ = std::make_unique<Physics>(landscape, middle);
}

Tumble::~Tumble() = default;

void Tumble::add(const Tumbler& tumbler, const ModelLibrary& library) {
  physics_->bodies.emplace_back(tumbler, library.meshes()[tumbler.model->variants[0].back()]);
}

void Tumble::advance_to(float seconds) {
  Physics& physics = *physics_;
  for (; static_cast<float>(physics.steps) * kTumbleStepS <= seconds; ++physics.steps) {
    for (TumblingBody& one : physics.bodies) {
      if (!one.is_let_go &&
          one.tumbler.after_s <= static_cast<float>(physics.steps) * kTumbleStepS) {
        physics.world.addRigidBody(&one.body);
        one.is_let_go = true;
      }
    }
    physics.world.stepSimulation(kTumbleStepS, 0);
  }
  // In slow motion several frames fall within one step, and each shows its own share of it.
  const float ahead_s = static_cast<float>(physics.steps) * kTumbleStepS - seconds;
  for (TumblingBody& one : physics.bodies) {
    btTransformUtil::integrateTransform(one.body.getWorldTransform(), one.body.getLinearVelocity(),
                                        one.body.getAngularVelocity(), -ahead_s,
                                        one.motion.m_graphicsWorldTrans);
  }
}

void Tumble::describe(const Landscape& landscape, Sight& sight, Frame& frame) const {
  for (const TumblingBody& one : physics_->bodies) {
    if (one.is_let_go) {
      sight.add(one.prop());
      one.add_shadow(landscape, frame);
    }
  }
}

}  // namespace inglewold

#include <gtest/gtest.h>

#include <algorithm>
#include <map>

#include "art/appearance.hpp"
#include "art/folk.hpp"
#include "art/folk_colours.hpp"
#include "art/folk_parts.hpp"
#include "art/model_recipes.hpp"

namespace inglewold {
namespace {

constexpr std::array kKitCuts{kNearCut, kMiddlingCut, kFarCut};

std::map<std::string, std::vector<MadeModel>> make_kit_models() {
  ModelRecipes recipes;
  list_folk(recipes);
  std::map<std::string, std::vector<MadeModel>> models;
  for (const ModelRecipe& recipe : recipes) {
    for (int variant = 0; variant < recipe.variants; ++variant) {
      models[recipe.name].push_back(recipe.make(variant));
    }
  }
  return models;
}

/// Stoutness and legs are the weights that move the trunk and what hangs from it.
std::vector<BonePalette> palettes_of_extreme_builds() {
  std::vector<BonePalette> palettes;
  for (const float stoutness : {-1.0F, 1.0F}) {
    for (const float rest : {-1.0F, 1.0F}) {
      palettes.push_back(palette_of(FolkPose{}, {rest, rest, rest, stoutness, rest, rest}));
    }
  }
  return palettes;
}

bool is_bound_to_an_arm(const Binding& binding) {
  const auto bone = static_cast<Bone>(binding.bone);
  return bone >= Bone::kLeftArm && bone <= Bone::kRightHand;
}

/// Finds how far a layer stands outside a point, along the level line from the spine through it.
class LayerGauge {
 public:
  LayerGauge(const Mesh& part, const BonePalette& palette) {
    const Mesh posed = posed_mesh(part, palette);
    for (std::size_t i = 0; i < posed.indices.size(); i += 3) {
      const auto corner = [&](std::size_t k) {
        return posed.vertices[posed.indices[i + k]].position;
      };
      if (is_bound_to_an_arm(part.bindings[posed.indices[i]])) {
        continue;
      }
      const auto [low, high] = std::minmax({corner(0).y, corner(1).y, corner(2).y});
      for (int slice = slice_of(low); slice <= slice_of(high); ++slice) {
        slices_[slice].push_back({corner(0), corner(1), corner(2)});
      }
    }
  }

  /// Nothing where the layer does not cover the point.
  std::optional<float> clearance_m(const glm::vec3& point) {
    const glm::vec3 spine = kUp * point.y;
    const glm::vec3 out = glm::normalize(point - spine);
    std::optional<float> clearance;
    for (const auto& [a, b, c] : slices_[slice_of(point.y)]) {
      const glm::vec3 normal = glm::normalize(glm::cross(b - a, c - a));
      if (glm::dot(normal, out) < 0.5F || glm::dot(a - spine, out) < 0) {
        continue;
      }
      const glm::vec3 hit = spine + out * glm::dot(a - spine, normal) / glm::dot(out, normal);
      const auto within = [&](const glm::vec3& from, const glm::vec3& to) {
        return glm::dot(glm::cross(to - from, hit - from), normal) >= -1e-7F;
      };
      if (within(a, b) && within(b, c) && within(c, a)) {
        clearance = std::max(clearance.value_or(-1), glm::dot(hit - point, out));
      }
    }
    return clearance;
  }

 private:
  static int slice_of(float height) { return static_cast<int>(height * 50); }

  std::map<int, std::vector<std::array<glm::vec3, 3>>> slices_;
};

/// How far the worst point of `inner` comes through `outer`, on the most extreme builds.
template <class Counts>
float deepest_breach_m(const Mesh& inner, const Mesh& outer, Counts counts) {
  float deepest = 0;
  for (const BonePalette& palette : palettes_of_extreme_builds()) {
    LayerGauge gauge(outer, palette);
    const Mesh posed = posed_mesh(inner, palette);
    for (std::size_t i = 0; i < inner.vertices.size(); ++i) {
      const glm::vec3& made_at = inner.vertices[i].position;
      if (!is_bound_to_an_arm(inner.bindings[i]) && std::hypot(made_at.x, made_at.z) > 0.01F &&
          counts(made_at)) {
        deepest = std::max(deepest, -gauge.clearance_m(posed.vertices[i].position).value_or(0));
      }
    }
  }
  return deepest;
}

int count_bound_to(const Mesh& mesh, Bone bone) {
  return static_cast<int>(std::ranges::count_if(mesh.bindings, [&](const Binding& binding) {
    return static_cast<Bone>(binding.other_share > UINT8_MAX / 2 ? binding.other : binding.bone) ==
           bone;
  }));
}

void expect_skinned_part(const Mesh& mesh) {
  EXPECT_FALSE(mesh.has_cards);
  EXPECT_EQ(mesh.bindings.size(), mesh.vertices.size());
  EXPECT_TRUE(std::ranges::all_of(mesh.bindings, [](const Binding& binding) {
    return std::max(binding.bone, binding.other) < kFolkBones;
  }));
}

TEST(FolkKit, TheHolesInAHatGrowWithTheEars) {
  const Mesh hat = make_hat(Hat::kStraw, Kin::kRabbit, kNearCut);
  const Mesh small = posed_mesh(hat, palette_of({}, {.ears = -1}));
  const Mesh large = posed_mesh(hat, palette_of({}, {.ears = 1}));
  int moved = 0;
  for (std::size_t index = 0; const Vertex& vertex : large.vertices) {
    moved += glm::distance(vertex.position, small.vertices[index++].position) > 0.005F ? 1 : 0;
  }
  EXPECT_GT(moved, 30);
  EXPECT_LT(moved, std::ssize(hat.vertices) / 3);
}

TEST(FolkKit, EveryChoiceIsASkinnedPartAndTheDearestFigureIsWithinBudget) {
  const auto models = make_kit_models();
  std::array<int, kKitCuts.size()> figure{};
  for (int slot = 0; slot < kSlots; ++slot) {
    std::array<int, kKitCuts.size()> dearest{};
    for (const std::string_view choice : choices_for(static_cast<Slot>(slot))) {
      if (choice == "none") {
        continue;
      }
      const std::string name = std::string(kSlotNames.at(slot)) + "." + std::string(choice);
      SCOPED_TRACE(name);
      EXPECT_TRUE(models.at(name).size() == 1 || models.at(name).size() == kKinCount);
      for (const MadeModel& variant : models.at(name)) {
        ASSERT_EQ(variant.levels.size(), kKitCuts.size());
        for (const Cut cut : kKitCuts) {
          expect_skinned_part(variant.levels[cut]);
          dearest[cut] = std::max(dearest[cut], variant.levels[cut].triangle_count());
        }
      }
    }
    std::ranges::transform(figure, dearest, figure.begin(), std::plus());
  }
  EXPECT_LE(figure[kNearCut], 9000);
  EXPECT_LE(figure[kMiddlingCut], 1700);
  EXPECT_LE(figure[kFarCut], 450);
}

TEST(FolkKit, EveryHeadBlinksTalksAndMovesItsEars) {
  for (int kin = 0; kin < kKinCount; ++kin) {
    const Mesh head = make_folk_head(static_cast<Kin>(kin), kMiddlingCut)[kMiddlingCut];
    for (const Bone bone : {Bone::kEyes, Bone::kJaw, Bone::kLeftEar, Bone::kRightEar}) {
      EXPECT_GT(count_bound_to(head, bone), 0)
          << "kin " << kin << ", bone " << static_cast<int>(bone);
    }
  }
}

TEST(FolkKit, NoBuildPushesABodyThroughAnOutfit) {
  for (const Legwear legwear : {Legwear::kBarefoot, Legwear::kBooted, Legwear::kShaggy}) {
    const Cuts body = make_folk_body(legwear, Kin::kFox);
    for (int outfit = 0; outfit < std::ssize(choices_for(Slot::kOutfit)); ++outfit) {
      for (const Cut cut : kKitCuts) {
        // The neck comes out at the collar.
        const auto below_the_neck = [](const glm::vec3& at) { return at.y < 0.9F; };
        EXPECT_LT(deepest_breach_m(body[cut], make_outfit(static_cast<Outfit>(outfit), cut),
                                   below_the_neck),
                  0.001F)
            << choices_for(Slot::kOutfit)[outfit] << " at cut " << int{cut};
      }
    }
  }
}

TEST(FolkKit, NoBuildPushesAnOutfitThroughAnAccessory) {
  for (int number = 0; number < std::ssize(choices_for(Slot::kOutfit)); ++number) {
    const auto outfit = static_cast<Outfit>(number);
    // A cloak's hood lies on top of whatever else is worn.
    const auto is_no_hood = [&](const glm::vec3& at) {
      return outfit != Outfit::kCloak || at.z > 0 || std::abs(at.x) > 0.1F || at.y < 0.6F;
    };
    for (const Cut cut : kKitCuts) {
      const Mesh inner = make_outfit(outfit, cut);
      for (int accessory = 1; accessory < std::ssize(choices_for(Slot::kAccessory)); ++accessory) {
        EXPECT_LT(deepest_breach_m(inner, make_accessory(static_cast<Accessory>(accessory), cut),
                                   is_no_hood),
                  0.003F)
            << choices_for(Slot::kOutfit)[number] << " under "
            << choices_for(Slot::kAccessory)[accessory] << " at cut " << int{cut};
      }
    }
  }
}

TEST(FolkKit, TheGaugeFindsALayerThatIsWornOnTheWrongSide) {
  EXPECT_GT(deepest_breach_m(make_accessory(Accessory::kShawl, kMiddlingCut),
                             make_outfit(Outfit::kTunic, kMiddlingCut),
                             [](const glm::vec3& /*at*/) { return true; }),
            0.02F);
}

TEST(FolkKit, TheCrowdIsRigidCheapAndDyedAndSwingsFourLimbs) {
  constexpr std::array kBudgets{1400, 330, 100};
  for (int kin = 0; kin < kKinCount; ++kin) {
    const std::vector<Mesh> levels = make_villager(static_cast<Kin>(kin));
    ASSERT_EQ(levels.size(), kBudgets.size());
    for (std::size_t level = 0; const Mesh& mesh : levels) {
      EXPECT_LE(mesh.triangle_count(), kBudgets.at(level++));
      EXPECT_TRUE(mesh.bindings.empty());
      const auto has = [&](int trait, int value) {
        return std::ranges::any_of(mesh.vertices, [&](const Vertex& vertex) {
          return vertex.dye_glow_limb_pivot[trait] == value;
        });
      };
      EXPECT_TRUE(has(0, UINT8_MAX));
      EXPECT_TRUE(has(1, UINT8_MAX));
      for (const Limb limb : {Limb::kLeftLeg, Limb::kRightLeg, Limb::kLeftArm, Limb::kRightArm}) {
        EXPECT_TRUE(has(2, static_cast<int>(limb)));
      }
    }
  }
}

TEST(FolkKit, MarkingsArePalerThanTheFurOfEveryCoat) {
  for (int kin = 0; kin < kKinCount; ++kin) {
    EXPECT_EQ(coats_of(static_cast<Kin>(kin)).size(), 4U);
    for (const Coat& coat : coats_of(static_cast<Kin>(kin))) {
      EXPECT_GT(coat.markings.g, coat.fur.g);
    }
  }
}

}  // namespace
}  // namespace inglewold

#include "art/camp_props.hpp"
#include "art/cottage.hpp"
#include "art/crafts.hpp"
#include "art/earth_trades.hpp"
#include "art/farmland.hpp"
#include "art/grain_trades.hpp"
#include "art/hut.hpp"
#include "art/kit_recipes.hpp"
#include "art/log_bridge.hpp"
#include "art/village_works.hpp"
#include "art/wild_trades.hpp"
#include "art/wood_trades.hpp"

namespace inglewold {
namespace {

void list_stages(ModelRecipes& recipes, const std::string& name, const kit::Part& part,
                 int variants = 1, kit::Lod finest = kit::Lod::kFine) {
  const auto list = [&](const char* suffix, kit::Progress progress, kit::Lod first) {
    constexpr std::array kLeast{0.3F, 0.17F, 0.04F, 0.012F, 0.0F};
    const std::vector<float> levels(kLeast.begin() + static_cast<int>(first), kLeast.end());
    recipes.push_back(from_kit(
        name + suffix, part, {levels, 1, variants, progress, first, first == kit::Lod::kClosest}));
  };
  list("", kit::Progress::kFinished, finest);
  list(".begun", kit::Progress::kBegun, kit::Lod::kFine);
  list(".half_built", kit::Progress::kHalfBuilt, kit::Lod::kFine);
}

void list_village_buildings(ModelRecipes& recipes) {
  list_stages(recipes, "hut", kit::add_hut, 4, kit::Lod::kClosest);
  list_stages(recipes, "cottage", kit::add_cottage, kit::kCottageVariants, kit::Lod::kClosest);
  for (const auto& [name, part] :
       std::initializer_list<NamedPart>{{"granary", kit::add_granary},
                                        {"well", kit::add_well},
                                        {"logging_camp", kit::add_logging_camp},
                                        {"woodshed", kit::add_woodshed},
                                        {"sawpit", kit::add_sawpit},
                                        {"quarry", kit::add_quarry},
                                        {"forager_hut", kit::add_forager_hut},
                                        {"fishery", kit::add_fishery},
                                        {"hunting_lodge", kit::add_hunting_lodge},
                                        {"mill", kit::add_mill},
                                        {"bakery", kit::add_bakery},
                                        {"brewery", kit::add_brewery},
                                        {"weaver", kit::add_weaver},
                                        {"mine", kit::add_mine},
                                        {"kiln", kit::add_kiln},
                                        {"smithy", kit::add_smithy},
                                        {"watch_post", kit::add_watch_post}}) {
    list_stages(recipes, name, part);
  }
  list_parts(recipes, {{0.03F, 0}}, {{"mill.sails", kit::add_mill_sails}});
  list_parts(recipes, {{0.06F, 0.02F, 0}}, {{"bridge", kit::add_bridge}});
  list_parts(recipes,
             {.least_apparent_radius = {0.22F, 0.07F, 0.025F, 0}, .finest = kit::Lod::kClose},
             {{"log_bridge", kit::add_log_bridge}});
  list_parts(recipes, {{0.025F, 0.008F, 0}, 1}, {{"gate", kit::add_gate}});
  list_parts(recipes, {{0.025F, 0.008F, 0}, 1, 3},
             {{"palisade", kit::add_palisade}, {"palisade.arm", kit::add_palisade_arm}});
}

void list_farmland(ModelRecipes& recipes) {
  list_parts(recipes, {{0.02F, 0}}, {{"field.soil", kit::add_field_soil}});
  list_parts(recipes, {{0.02F, 0}, 0, 2},
             {{"field.shoots", kit::add_field_shoots},
              {"field.ripe", kit::add_field_ripe},
              {"field.stubble", kit::add_field_stubble}});
  list_parts(recipes, {{0.016F, 0.003F}, 0.4F},
             {{"field", kit::add_scarecrow}, {"pasture", kit::add_manger}});
  list_parts(recipes, {{0.02F, 0.002F}, 0.4F, 2}, {{"pasture.fence", kit::add_pasture_fence}});
}

/// For open ground that is not made with the kit, and is entered from the front.
Maker entered_at(float z, std::vector<Mesh> (*make)(Random)) {
  return [=](int variant) {
    return MadeModel{.levels = make(stream_of(variant)), .entrance = glm::vec3(0, 0, z)};
  };
}

void list_camp(ModelRecipes& recipes) {
  recipes.push_back({"stockpile", 1, entered_at(2.8F, make_stockpile), {0.04F, 0}});
  recipes.push_back({.name = "campfire",
                     .make = entered_at(kSeatDistanceM + 0.6F, make_campfire),
                     .least_apparent_radius = {0.14F, 0.035F, 0.006F},
                     .lavish_levels = 1});
}

}  // namespace

void list_buildings(ModelRecipes& recipes) {
  list_camp(recipes);
  list_village_buildings(recipes);
  list_farmland(recipes);
}

}  // namespace inglewold

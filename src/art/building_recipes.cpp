#include "art/camp_props.hpp"
#include "art/casements.hpp"
#include "art/cottage.hpp"
#include "art/crafts.hpp"
#include "art/earth_trades.hpp"
#include "art/farmland.hpp"
#include "art/grain_trades.hpp"
#include "art/hut.hpp"
#include "art/joinery.hpp"
#include "art/kit_recipes.hpp"
#include "art/log_bridge.hpp"
#include "art/trading_post.hpp"
#include "art/village_works.hpp"
#include "art/weathering.hpp"
#include "art/wild_trades.hpp"
#include "art/wood_trades.hpp"
#include "art/workshop.hpp"

namespace inglewold {
namespace {

/// From close by, nothing is quite straight.
kit::Part settled(const kit::Part& part) {
  return [part](kit::Work& work) {
    part(work);
    if (work.lavish) {
      rack_with_age(work.mesh, 2 * static_cast<float>(work.variant));
    }
  };
}

/// The first of the levels is a lavish close one, and the rest are the kit's plain ones.
KitOrder with_close_level(std::vector<float> levels, float grounded_m, int variants) {
  return {.least_apparent_radius = std::move(levels),
          .grounded_m = grounded_m,
          .variants = variants,
          .finest = kit::Lod::kClose,
          .lavish = true};
}

/// Each variant has stages of its own, or its walls would change their colour as it was finished.
void list_stages(ModelRecipes& recipes, const std::string& name, const kit::Part& part,
                 KitOrder order) {
  order.progress = kit::Progress::kBegun;
  recipes.push_back(from_kit(name + ".begun", part, order));
  order.progress = kit::Progress::kHalfBuilt;
  recipes.push_back(from_kit(name + ".half_built", part, order));
}

void list_staged(ModelRecipes& recipes, const KitOrder& order,
                 std::initializer_list<NamedPart> parts) {
  list_parts(recipes, order, parts);
  for (const auto& [name, part] : parts) {
    list_stages(recipes, name, part, order);
  }
}

void list_homes(ModelRecipes& recipes) {
  constexpr int kHutVariants = 4;
  const auto home = [](int variants) {
    return KitOrder{.least_apparent_radius = {0.3F, 0.135F, 0.04F, 0.012F, 0},
                    .grounded_m = 1,
                    .variants = variants,
                    .finest = kit::Lod::kClosest,
                    .lavish = true};
  };
  const auto site = [](int variants) {
    return with_close_level({0.13F, 0.04F, 0.012F, 0}, 1, variants);
  };
  recipes.push_back(from_kit("hut", kit::add_hut, home(kHutVariants)));
  list_stages(recipes, "hut", kit::add_hut, site(kHutVariants));
  recipes.push_back(from_kit("cottage", kit::add_cottage, home(kit::kCottageVariants)));
  list_stages(recipes, "cottage", kit::add_cottage, site(kit::kCottageVariants));
}

void list_workplaces(ModelRecipes& recipes) {
  list_staged(recipes, with_close_level({0.13F, 0.04F, 0.012F, 0}, 1, kit::kWorkshopVariants),
              {{"granary", settled(kit::add_granary)},
               {"logging_camp", settled(kit::add_logging_camp)},
               {"woodshed", settled(kit::add_woodshed)},
               {"sawpit", settled(kit::add_sawpit)},
               {"quarry", settled(kit::add_quarry)},
               {"forager_hut", settled(kit::add_forager_hut)},
               {"fishery", settled(kit::add_fishery)},
               {"hunting_lodge", settled(kit::add_hunting_lodge)},
               {"mill", settled(kit::add_mill)},
               {"bakery", settled(kit::add_bakery)},
               {"brewery", settled(kit::add_brewery)},
               {"weaver", settled(kit::add_weaver)},
               {"mine", settled(kit::add_mine)},
               {"kiln", settled(kit::add_kiln)},
               {"smithy", settled(kit::add_smithy)},
               {"trading_post", settled(kit::add_trading_post)},
               {"watch_post", settled(kit::add_watch_post)}});
  list_staged(recipes, with_close_level({0.07F, 0.04F, 0.012F, 0}, 1, kit::kWorkshopVariants),
              {{"well", settled(kit::add_well)}});
  list_parts(recipes, with_close_level({0.07F, 0.03F, 0}, 0, 1),
             {{"mill.sails", kit::add_mill_sails}});
}

void list_crossings_and_walls(ModelRecipes& recipes) {
  list_staged(recipes, with_close_level({0.2F, 0.06F, 0.02F, 0}, 0, 3),
              {{"bridge", kit::add_bridge}});
  list_parts(recipes,
             {.least_apparent_radius = {0.22F, 0.07F, 0.025F, 0}, .finest = kit::Lod::kClose},
             {{"log_bridge", kit::add_log_bridge}});
  const KitOrder wall = with_close_level({0.06F, 0.025F, 0.008F, 0}, 1, 3);
  list_staged(recipes, wall, {{"gate", kit::add_gate}, {"palisade", kit::add_palisade}});
  list_parts(recipes, wall, {{"palisade.arm", kit::add_palisade_arm}});
}

void list_farmland(ModelRecipes& recipes) {
  list_parts(recipes, with_close_level({0.09F, 0.02F, 0}, 0, 3),
             {{"field.soil", kit::add_field_soil},
              {"field.shoots", kit::add_field_shoots},
              {"field.ripe", kit::add_field_ripe},
              {"field.stubble", kit::add_field_stubble}});
  list_parts(recipes, with_close_level({0.06F, 0.016F, 0.003F}, 0.4F, 3),
             {{"field", kit::add_scarecrow}, {"pasture", kit::add_manger}});
  list_parts(recipes, with_close_level({0.06F, 0.02F, 0.002F}, 0.4F, 3),
             {{"pasture.fence", kit::add_pasture_fence}});
}

/// For open ground that is not made with the kit, and is entered from the front.
Maker entered_at(float z, std::vector<Mesh> (*make)(Random)) {
  return [=](int variant) {
    return MadeModel{.levels = make(stream_of(variant)), .entrance = glm::vec3(0, 0, z)};
  };
}

void add_lantern_on_a_post(kit::Work& work) {
  constexpr float kPostM = 0.055F;
  kit::add_post(work, {0, 2.05F, 0}, kPostM);
  kit::add_wall_lantern(work, {{0, 0, 1}, kPostM, kPostM / 2}, {0, 1.9F});
}

void list_camp(ModelRecipes& recipes) {
  recipes.push_back(
      from_kit("lantern", add_lantern_on_a_post,
               {.least_apparent_radius = {0.03F, 0.004F}, .finest = kit::Lod::kClose}));
  recipes.push_back({"stockpile", 1, entered_at(2.8F, make_stockpile), {0.04F, 0}});
  recipes.push_back({.name = "campfire",
                     .make = entered_at(kSeatDistanceM + 0.6F, make_campfire),
                     .least_apparent_radius = {0.14F, 0.035F, 0.006F},
                     .lavish_levels = 1});
}

}  // namespace

void list_buildings(ModelRecipes& recipes) {
  list_camp(recipes);
  list_homes(recipes);
  list_workplaces(recipes);
  list_crossings_and_walls(recipes);
  list_farmland(recipes);
}

}  // namespace inglewold

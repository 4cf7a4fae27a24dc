#include "ui/hints.hpp"

#include "core/text.hpp"
#include "game/reasons.hpp"
#include "game/words.hpp"
#include "ui/icons.hpp"
#include "ui/widgets.hpp"

namespace inglewold {
namespace {

const Resource* resource_on(const WorldView& view, Tile tile) {
  if (!view.land.tiles.contains(tile)) {
    return nullptr;
  }
  const std::vector<Resource>& resources = view.chunks[chunk_of(tile)].resources;
  const auto found = std::ranges::find(resources, tile, &Resource::tile);
  return found == resources.end() ? nullptr : &*found;
}

/// Words for a plan that would be accepted.
struct PlanWords {
  const WorldView& view;
  const Content& content;
  std::size_t tiles;
  const Pick& pointed;
  std::string turning_key;

  [[nodiscard]] std::string name_of(PersonId id) const {
    const Figure* figure = view.find(id);
    return figure == nullptr ? "" : first_name(figure->name, view);
  }

  std::string operator()(const PlaceBuilding& site) const {
    if (const BuildingKind& kind = content.buildings[site.kind]; is_dragged_as_an_area(kind)) {
      return say("Click to place the {}, or drag for several.", noun(kind.label));
    }
    return say("Click to place the {}. {} turns it.", noun(content.buildings[site.kind].label),
               turning_key);
  }
  std::string operator()(const PlaceLine& line) const {
    const BuildingKind& kind = content.buildings[line.kind];
    return line.from == line.to ? say("Drag a line of {}", noun(kind.label))
                                : say("Tiles of {}: {}", noun(kind.label), tiles);
  }
  std::string operator()(const LayRoad& road) const {
    return road.from == road.to ? say("Drag to lay a road") : say("Tiles of road: {}", tiles);
  }
  std::string operator()(const MarkTrees& trees) const {
    const bool is_one_tile = trees.area.width() == 1 && trees.area.height() == 1;
    if (const Resource* one = is_one_tile ? resource_on(view, trees.area.low) : nullptr) {
      const std::string kind = noun(content.resources[one->kind].label);
      return trees.marked ? say("Click to have the {} cleared", kind)
                          : say("Click to spare the {}", kind);
    }
    return trees.marked ? say("Trees to fell: {}", tiles) : say("Marks to take off: {}", tiles);
  }
  std::string operator()(const ShapeGround& order) const {
    return order.how == Shaping::kLeave ? say("Tiles to leave as they are: {}", tiles)
                                        : say("Tiles to dig: {}", tiles);
  }
  std::string operator()(const RemoveRoad& /*area*/) const {
    return say("Tiles of road to remove: {}", tiles);
  }
  std::string operator()(const CancelBuilding& /*order*/) const {
    const bool condemned =
        pointed.building && pointed.building->building.stage == Stage::kCondemned;
    return condemned ? say("Click to keep it after all") : say("Click to cancel this site");
  }
  std::string operator()(const DemolishBuilding& /*order*/) const {
    return say("Click to have it demolished");
  }
  std::string operator()(const SendPerson& order) const {
    return say("Click to send {} here", name_of(order.person));
  }
  std::string operator()(const SetToWork& order) const {
    const std::string name = name_of(order.person);
    if (const BuildingView* seen = view.building_at(order.tile)) {
      const BuildingKind& kind = content.buildings[seen->building.kind];
      return kind.is_workplace() && seen->building.stage == Stage::kStanding
                 ? say("Click to keep {} at work at the {}", name, noun(kind.label))
                 : say("Click to have {} see to the {}", name, noun(kind.label));
    }
    const Resource* resource = resource_on(view, order.tile);
    return resource == nullptr ? say("Click to have {} haul this", name)
                               : say("Click to have {} harvest the {}", name,
                                     noun(content.resources[resource->kind].label));
  }
  std::string operator()(const auto& /*order*/) const { return ""; }
};

void show_hint(const std::string& words, ImU32 colour) {
  // Well below the pointer, clear of the ghost, and always on the screen.
  const ImGuiIO& io = ImGui::GetIO();
  const float half_width = ImGui::CalcTextSize(words.c_str()).x / 2 + ems(1);
  ImGui::SetNextWindowPos(
      {std::max(half_width, std::min(io.MousePos.x, io.DisplaySize.x - half_width)),
       std::min(io.MousePos.y + ems(2.8F), io.DisplaySize.y - ems(2.2F))},
      ImGuiCond_Always, {0.5F, 0});
  ImGui::BeginTooltip();
  text(words, colour);
  ImGui::EndTooltip();
}

void show_layout_hint(const Snapshot& snapshot) {
  const Content& content = *snapshot.view.content;
  std::vector<PlaceBuilding> sites;
  bool lays_a_road = false;
  int left_out = 0;
  Reason obstacle = snapshot.verdicts.front().refusal;
  for (std::size_t i = 0; i < snapshot.layout.size(); ++i) {
    const Reason refusal = snapshot.verdicts[i].refusal;
    const auto* site = std::get_if<PlaceBuilding>(&snapshot.layout[i]);
    if (site == nullptr) {
      lays_a_road = lays_a_road || !refusal;
    } else if (refusal) {
      obstacle = refusal;
      ++left_out;
    } else {
      sites.push_back(*site);
    }
  }
  const std::vector<Goods> cost = cost_of(sites, content);
  if (sites.empty() && !lays_a_road) {
    show_hint(words_for(obstacle, content), ink::kWarning);
  } else if (left_out > 0) {
    show_hint(say_count("{} building would be left out. {}", "{} buildings would be left out. {}",
                        left_out, words_for(obstacle, content)),
              ink::kWarning);
  } else if (sites.empty()) {
    show_hint(tr("Click to lay these roads"), ink::kText);
  } else if (cost.empty()) {
    show_hint(say_count("Place {} building", "Place {} buildings", std::ssize(sites)), ink::kText);
  } else {
    show_hint(say_count("Place {} building for {}", "Place {} buildings for {}", std::ssize(sites),
                        words_for(cost, content)),
              ink::kText);
  }
}

void show_copying_hint(const Game& game, const TileRect& area) {
  int buildings = 0;
  for_each_building_touching(game.view(), area, [&](const BuildingView&) { ++buildings; });
  show_hint(buildings == 0 ? say("Drag over buildings and roads")
                           : say_count("Copy {} building", "Copy {} buildings", buildings),
            ink::kText);
}

void show_building_hint(const Game& game, const BuildingView& seen) {
  const char* label = translated(game.content().buildings[seen.building.kind].label);
  const std::string place = seen.building.stage == Stage::kSite ? say("{} site", label) : label;
  for (const Trouble& trouble : game.village().troubles) {
    if (trouble.building.id == seen.id) {
      show_hint(say("{} · {}", place, words_for(trouble.halt, game.content())), ink::kWarning);
      return;
    }
  }
  show_hint(place, ink::kText);
}

/// The middle of a building, which a report gives only the door of.
glm::vec2 middle_of(const WorldView& view, const PlaceMention& place) {
  for (const Tile tile : TileRect::around(place.door, 1).clipped(view.land.tiles.bounds())) {
    if (const BuildingView* seen = view.building_at(tile);
        seen != nullptr && seen->id == place.id) {
      return centre_of(seen->footprint.tiles);
    }
  }
  return centre_of(place.door);
}

void show_marker(const Game& game, const Trouble& trouble) {
  constexpr float kAboveTheGroundM = 3;
  const glm::vec3 foot = game.landscape().point_at(middle_of(game.view(), trouble.building));
  const std::optional<glm::vec2> place = game.camera().project(foot + kUp * kAboveTheGroundM);
  if (!place) {
    return;
  }
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const Pen pen({place->x * screen.x, place->y * screen.y}, ems(1.5F),
                *ImGui::GetBackgroundDrawList());
  draw_sign(pen, "bubble");
  const Pen inside = pen.inset({}, 0.62F);
  if (trouble.halt.code == ReasonCode::kNeedsInput ||
      trouble.halt.code == ReasonCode::kNothingInRange) {
    draw_icon(inside, game.content(), GoodId{trouble.halt.subject});
  } else {
    draw_sign(inside, trouble.halt.code == ReasonCode::kNoWorker ? "folk" : "alarm");
  }
}

/// Of the nearest that the pointer is about on.
void show_landmark_hint(const Land& land, Tile pointed) {
  constexpr int kAboutTiles = 5;
  const Landmark& nearest = *std::ranges::min_element(
      land.landmarks, {}, [&](const Landmark& one) { return squared_distance(one.tile, pointed); });
  if (nearest.name != LandmarkName::kCamp && steps_between(nearest.tile, pointed) <= kAboutTiles) {
    show_hint(words_for(nearest.name), ink::kFaint);
  }
}

}  // namespace

void show_pointer_hint(Game& game) {
  const Snapshot& snapshot = game.snapshot();
  const Content& content = game.content();
  const Pick& pointed = game.planner().pointed();
  if (const std::optional<TileRect> area = game.planner().area_to_copy()) {
    show_copying_hint(game, *area);
  } else if (!snapshot.layout.empty() && pointed.ground) {
    show_layout_hint(snapshot);
  } else if (snapshot.trial && pointed.ground) {
    if (snapshot.verdict.refusal) {
      show_hint(words_for(snapshot.verdict.refusal, content), ink::kWarning);
    } else {
      const PlanWords words{snapshot.view, content, snapshot.verdict.tiles.size(), pointed,
                            game.key_for(KeyAction::kTurnBuilding)};
      show_hint(std::visit(words, *snapshot.trial), ink::kText);
    }
  } else if (const Figure* figure = pointed.person ? snapshot.view.find(pointed.person) : nullptr) {
    show_hint(full_name(figure->name, snapshot.view), ink::kText);
  } else if (pointed.building) {
    show_building_hint(game, *pointed.building);
  } else if (pointed.ground) {
    show_landmark_hint(snapshot.view.land, *pointed.ground);
  }
}

void show_trouble_markers(const Game& game) {
  for (const Trouble& trouble : game.village().troubles) {
    // The sites of a wall stand shoulder to shoulder, and markers would hide them.
    if (game.content().buildings[trouble.building.kind].form != Form::kWall) {
      show_marker(game, trouble);
    }
  }
}

}  // namespace inglewold

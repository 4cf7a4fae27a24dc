#include "scene/heaps.hpp"

#include "scene/footing.hpp"

namespace inglewold {
namespace {

constexpr int kLongPiecesInABottomRow = 5;
constexpr int kLongPiecesInAHeap = 14;
constexpr int kRoundPiecesInAHeap = 5;
constexpr float kBayM = 1.35F;

/// Where a piece of a heap lies, from its foot: long things in a stack, and round ones in a square
/// with one on top.
glm::vec3 place_in_heap(const Model& piece, int index, int count) {
  if (!is_long(piece)) {
    if (count == 1 || index == kRoundPiecesInAHeap - 1) {
      return kUp * (count == 1 ? 0 : 0.8F * piece.height_m);
    }
    const float apart_m = std::min(1.15F * piece.radius_m, kBayM / 3);
    return heading_vector(kTurn * (static_cast<float>(index) + 1.5F) / 4) * apart_m;
  }
  int row = 0;
  for (; index >= kLongPiecesInABottomRow - row; ++row) {
    index -= kLongPiecesInABottomRow - row;
  }
  const float across =
      static_cast<float>(index) - static_cast<float>(kLongPiecesInABottomRow - row - 1) / 2;
  return glm::vec3(0, 0.85F * static_cast<float>(row), across) * piece.height_m;
}

/// The bays of an open store, row by row from its back. The front row leaves a way in.
class Bays {
 public:
  explicit Bays(const BuildingKind& kind)
      : across_(bays_in(kind.size.x)), deep_(bays_in(kind.size.y)) {}

  [[nodiscard]] int count() const { return across_ * (deep_ - 1) + std::min(across_, 2); }

  /// From the store's middle.
  glm::vec3 operator[](int bay) const {
    const int row = bay / across_;
    const int column = bay % across_ * (row == deep_ - 1 ? across_ - 1 : 1);
    return glm::vec3(2 * column - across_ + 1, 0, 2 * row - deep_ + 1) * (kBayM / 2);
  }

 private:
  static int bays_in(int tiles) {
    return static_cast<int>(static_cast<float>(tiles) * kTileSizeM / kBayM);
  }

  int across_;
  int deep_;
};

class Stacker {
 public:
  Stacker(const Setting& setting, const WorldView& view, std::span<const Pile> piles,
          const PropSink& sink)
      : setting_(setting), view_(view), piles_(piles), sink_(sink) {}

  /// A store with walls keeps its goods out of sight.
  void add_holdings(const BuildingView& seen) {
    const BuildingKind& kind = view_.content->buildings[seen.building.kind];
    if (kind.stores > 0 && seen.building.stage != Stage::kSite) {
      if (!kind.is_solid()) {
        fill_bays(seen, Bays(kind));
      }
      return;
    }
    int heaps = 0;
    for (const Pile& pile : piles_) {
      if (pile.holder == seen.id) {
        add_beside_door(seen, pile.goods, 1, heaps++);
      }
    }
  }

  void add_loose(const Pile& pile) {
    const auto before =
        static_cast<int>(std::count_if(piles_.data(), &pile, [&](const Pile& other) {
          return !other.holder && other.tile == pile.tile;
        }));
    if (const BuildingView* seen = building_with_door_at(pile.tile)) {
      add_beside_door(*seen, pile.goods, -1, before);
      return;
    }
    constexpr float kOffCentreM = 0.35F;
    constexpr float kFromTheFirstM = 1;
    const float heading =
        dice_of(pile.tile).uniform(0.0F, kTurn) + kTurn / 3 * static_cast<float>(before);
    const float out_m = before == 0 ? kOffCentreM : kFromTheFirstM;
    add_heap(pile.goods.good, pieces_of(pile.goods),
             centre_of(pile.tile) + place_of(heading_vector(heading)) * out_m, heading);
  }

 private:
  [[nodiscard]] const BuildingView* building_with_door_at(Tile tile) const {
    for (const Tile step : kSideSteps) {
      const BuildingView* seen = view_.building_at(tile + step);
      if (seen != nullptr && seen->footprint.door == tile) {
        return seen;
      }
    }
    return nullptr;
  }

  [[nodiscard]] int pieces_of(const Goods& goods) const {
    return pieces_for(setting_.models[goods.good], view_.content->goods[goods.good], goods.amount);
  }

  /// What a building holds lies to one side of its door, and what waits to be fetched to the other.
  void add_beside_door(const BuildingView& seen, const Goods& goods, float side, int number) {
    constexpr float kClearOfTheDoorM = 1.45F;
    constexpr float kAgainstTheWallM = -0.45F;
    const bool door_is_inside = seen.footprint.tiles.contains(seen.footprint.door);
    const int row = number / 2;
    const glm::vec3 offset(
        side * (kClearOfTheDoorM + kBayM * static_cast<float>(number % 2)), 0,
        kAgainstTheWallM + (door_is_inside ? kTileSizeM : 0) + kBayM * static_cast<float>(row));
    const float heading = heading_of(seen.building.facing);
    add_heap(goods.good, pieces_of(goods),
             centre_of(seen.footprint.door) + place_of(turned(offset, heading)), heading);
  }

  /// Every kind of good gets a bay before any gets a second.
  void fill_bays(const BuildingView& seen, const Bays& bays) {
    constexpr int kMostBaysForAGood = 4;
    const float heading = heading_of(seen.building.facing);
    auto kinds_left = static_cast<int>(std::ranges::count(piles_, seen.id, &Pile::holder));
    int bay = 0;
    for (const Pile& pile : piles_) {
      if (pile.holder != seen.id) {
        continue;
      }
      --kinds_left;
      const int share = std::clamp(bays.count() - kinds_left - bay, 1, kMostBaysForAGood);
      const int end = std::min(bay + share, bays.count());
      for (int pieces = pieces_of(pile.goods); pieces > 0 && bay < end; ++bay) {
        const glm::vec2 place =
            centre_of(seen.footprint.tiles) + place_of(turned(bays[bay], heading));
        pieces -= add_heap(pile.goods.good, pieces, place, heading);
      }
    }
  }

  /// Returns how many pieces it had room for.
  int add_heap(GoodId good, int pieces, glm::vec2 place, float heading) {
    constexpr float kUntidyM = 0.05F;
    const Model& model = setting_.models[good];
    const int count = std::min(pieces, is_long(model) ? kLongPiecesInAHeap : kRoundPiecesInAHeap);
    const float askew = is_long(model) ? 0.02F : 0.3F;
    Random dice = dice_of(tile_under(place));
    for (int piece = 0; piece < count; ++piece) {
      const glm::vec3 slip(dice.uniform(-kUntidyM, kUntidyM), 0, 0);
      const glm::vec3 offset = turned(place_in_heap(model, piece, count) + slip, heading);
      sink_(make_prop(
          model, piece,
          {.position = floor_at(setting_, view_, place + place_of(offset)) + kUp * offset.y,
           .heading = heading + dice.uniform(-askew, askew)}));
    }
    return count;
  }

  const Setting& setting_;
  const WorldView& view_;
  std::span<const Pile> piles_;
  const PropSink& sink_;
};

}  // namespace

void for_each_piled_piece(const Setting& setting, const WorldView& view, const ChunkView& chunk,
                          const PropSink& sink) {
  Stacker stacker(setting, view, chunk.piles, sink);
  for (const BuildingView& seen : chunk.buildings) {
    stacker.add_holdings(seen);
  }
  for (const Pile& pile : chunk.piles) {
    if (!pile.holder) {
      stacker.add_loose(pile);
    }
  }
}

bool is_long(const Model& piece) {
  return piece.radius_m > 2 * piece.height_m && piece.radius_m > kBayM / 3;
}

int pieces_for(const Model& piece, const Good& good, int amount) {
  return is_long(piece) ? amount : (amount + good.carry - 1) / good.carry;
}

}  // namespace inglewold

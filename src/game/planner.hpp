#pragma once

#include <optional>

#include "game/blueprint.hpp"
#include "scene/picking.hpp"
#include "sim/commands.hpp"
#include "sim/inspection.hpp"

namespace inglewold {

/// What the left mouse button does.
struct Tool {
  enum class Kind : std::uint8_t {
    kInspect,
    kBuild,
    kRoad,
    kMark,
    kUnmark,
    kRemove,
    kShape,
    kSend,
    kSetToWork,
    kCopy,
    kStamp,  ///< Places the blueprint that is held.
  };
  Kind kind = Kind::kInspect;
  BuildingKindId building;            ///< For kBuild.
  PersonId person;                    ///< For kSend and kSetToWork.
  Shaping shaping = Shaping::kLevel;  ///< For kShape.
  bool operator==(const Tool&) const = default;
};

/// Turns pointing, pressing and dragging into commands.
class Planner {
 public:
  void take_tool(Tool tool);
  [[nodiscard]] Tool tool() const { return tool_; }
  /// Takes up a blueprint, to be placed.
  void hold(Blueprint blueprint);
  [[nodiscard]] const Blueprint& blueprint() const { return blueprint_; }
  /// Turns the blueprint or the building that is being placed. Until then a building faces the
  /// camp.
  void turn(const WorldView& view);

  void point_at(const Pick& pick);
  void press() { pressed_ = pointed_; }
  [[nodiscard]] bool is_pressed() const { return pressed_.has_value(); }
  /// The command to give, if any. With the inspecting tool it selects instead.
  std::optional<Command> release(const WorldView& view);
  /// Lets go of a drag without doing anything.
  void cancel_press() { pressed_.reset(); }

  /// What releasing the button now would order.
  [[nodiscard]] std::optional<Command> intent(const WorldView& view) const;
  /// The same where that is several things: a blueprint, or a drag of fields. It lasts until the
  /// next call.
  const std::vector<Command>& layout(const WorldView& view);
  [[nodiscard]] std::optional<TileRect> area_to_copy() const;

  /// Backs out of one thing: a drag, else the tool, else the selection. False if there was none.
  bool step_back();

  void select(const Subject& subject) { selection_ = subject; }
  /// What the player is looking into.
  [[nodiscard]] const Subject& selection() const { return selection_; }
  [[nodiscard]] bool has_selection() const { return selection_ != Subject{}; }
  [[nodiscard]] const Pick& pointed() const { return pointed_; }

 private:
  [[nodiscard]] Facing facing(const WorldView& view) const;
  /// Where a drag began, or else the tile that is pointed at.
  [[nodiscard]] Tile start() const;
  [[nodiscard]] bool drags_fields(const WorldView& view) const;
  void lay_out_fields(const WorldView& view, Tile here);
  [[nodiscard]] Command building_order(const WorldView& view, Tile start, Tile here) const;

  Tool tool_;
  std::optional<Facing> chosen_facing_;
  Pick pointed_;
  std::optional<Pick> pressed_;
  std::optional<Tile>
      just_built_at_;  ///< Its own site would refuse the ghost, which looks like failure.
  Subject selection_;
  Blueprint blueprint_;
  std::vector<Command> layout_;
};

/// Whether it is a field or a pasture, of which a drag lays out several side by side.
bool is_dragged_as_an_area(const BuildingKind& kind);

/// Cancels a site or a demolition, or else demolishes.
Command command_to_remove(const BuildingView& building);

}  // namespace inglewold

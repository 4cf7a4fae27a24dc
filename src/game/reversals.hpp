#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sim/commands.hpp"

namespace inglewold {

/// A command that is kept for later. It knows its building by its place, since a site that is
/// cancelled and placed again has another id.
struct KeptOrder {
  Command command;
  std::optional<Building> building;  ///< Only its kind, corner and stage count.
};

/// For a command that is about to be given.
KeptOrder keep_order(const World& world, const Command& command);

/// The commands that would take back one that is about to be given, in their order.
std::vector<KeptOrder> reversals_of(const World& world, const Command& command);

/// The command as it must be given now, or why the time for it has passed.
std::variant<Command, std::string> bring_up_to_date(const World& world, const KeptOrder& order);

}  // namespace inglewold

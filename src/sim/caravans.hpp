#pragma once

#include "sim/world.hpp"

namespace inglewold {

/// A new trader, with a crew and a purse from its home, that is soon to leave there.
void fit_out_a_caravan(World& world, SettlementId home);

/// One that stands at its home, with a crew from there.
CaravanId add_caravan(Region& region, SettlementId home, bool is_hired);
void disband(Region& region, CaravanId id);

/// Down a road, from where it stands.
void set_out(World& world, CaravanId id, int road, Tick now);
void await_departure(Region& region, CaravanId id, Tick at);

/// The jobs of a journey. A storm or bandits may be met halfway.
void pass_halfway(World& world, CaravanId id, Tick now);
void reach_a_market(World& world, CaravanId id, Tick now);
void leave_a_market(World& world, CaravanId id, Tick now);

/// How far down its road it is, in thousandths.
int progress_of(const Caravan& caravan, Tick now);

}  // namespace inglewold

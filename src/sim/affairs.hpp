#pragma once

#include "sim/world.hpp"

namespace inglewold {

/// On each hour: answers take effect, deadlines pass, and a situation may arise.
void tend_affairs(World& world);

/// What an omen now reads at a neighbour.
int reading_of(const World& world, SettlementId id, Omen omen, GoodId good);

/// Opens an affair, whatever the omens say.
void raise_situation(World& world, SituationId situation, SettlementId place);

const Course& course_of(const Content& content, const Affair& affair);
/// When a promise that is made now would be due.
Tick deadline_of(const Course& course, Tick now);

/// Counts goods towards the promises to a place, as they leave for it. With less than nothing, they
/// have been lost on the way.
void note_sent(World& world, SettlementId place, Goods goods);

/// A hired caravan has arrived.
void deliver_on_promises(World& world, CaravanId id);

}  // namespace inglewold

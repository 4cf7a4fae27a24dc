#pragma once

#include "sim/world.hpp"

namespace inglewold {

// Where the valley and the region meet. All but trade_at_the_post are for the top of an hour.

/// The standing one that is nearest to the village's centre, or none.
BuildingId trading_post_of(const World& world);

/// What the player pays or gets, of a price. A good name narrows the margin.
int buying_percent(const Content& content, int standing);
int selling_percent(const Content& content, int standing);

/// Of the stock that can be walked to and is not claimed.
int stock_to_spare(const World& world, GoodId good);
/// Takes goods that are to spare out of the valley's books and into the region's.
void export_goods(World& world, Goods goods);

/// Hired caravans set out, and the region hears of the valley's orders.
void send_word_from_the_valley(World& world);

/// Its crew and its mules walk in, and its migrants settle.
void enter_the_valley(World& world, CaravanId id, Tick now);
void trade_at_the_post(World& world, CaravanId id);
void leave_the_valley(World& world, CaravanId id, Tick now);

/// At the far market, a hired caravan sells what is left and buys what it was sent for.
void run_the_players_errand(World& world, CaravanId id);

/// A newcomer from a neighbour, which is the likelier the better it thinks of the player. Nobody
/// may come.
std::optional<Identity> invite_a_settler(World& world);

}  // namespace inglewold

#pragma once

#include "sim/world.hpp"

namespace inglewold {

/// Gives a new settlement its stocks, its coin and its prices.
void open_markets(World& world, SettlementId id);

/// A day's making and using, and what follows for its prices, its people and its roads.
void hold_market_day(World& world, SettlementId id, Tick now);

int usual_stock_of(const Content& content, const Settlement& settlement, GoodId good);
/// Against the good's usual price.
int price_percent_of(const Content& content, const Settlement& settlement, GoodId good);
/// Its coin, against what is usual for its size.
int wealth_percent_of(const Content& content, const Settlement& settlement);
/// What draws people to it: food and room. 100 is neither way.
int appeal_of(const Settlement& settlement);

/// The caravan buys or sells as much of some goods as there is stock, coin and room for. The price
/// moves with the stock, and `terms_percent` of it changes hands. Each returns how much that was.
int buy_at(World& world, SettlementId id, Caravan& caravan, Goods goods, int terms_percent = 100);
int sell_at(World& world, SettlementId id, Caravan& caravan, Goods goods, int terms_percent = 100);

/// Adds to a cargo, or with less than nothing takes from it.
void stow(Caravan& caravan, Goods goods);
int aboard(const Caravan& caravan, GoodId good);

/// A price that is this far from the usual one, either way, is dear or cheap.
inline constexpr int kUnusualPriceFromPercent = 12;

/// Why a good costs what it does there.
Explanation explain_price(const Content& content, const Region& region, SettlementId id,
                          GoodId good);

}  // namespace inglewold

#pragma once

#include <memory>

#include "sim/trade_orders.hpp"

namespace inglewold {

class RegionMap;

enum class RegionPage : std::uint8_t { kMarket, kFolk, kOrders, kSend, kAffairs };

/// What the region's ledger remembers from frame to frame.
struct RegionDesk {
  /// Made when first shown. It is behind a pointer since other layers cannot see Dear ImGui.
  std::shared_ptr<RegionMap> map;
  RegionPage page = RegionPage::kMarket;
  SettlementId place = 1;
  GoodId good;
  SendCaravan draft;
};

}  // namespace inglewold

#include "nav/cost_table.hpp"

#include <array>
#include <span>

#include "core/assert.hpp"

namespace inglewold {
namespace {

/// A row that can be reached, and at what cost.
struct RowOffer {
  const Cost* onward;
  Cost so_far;
};

/// Works on as many columns as kVectors hold, which stay in registers through all the rows.
template <class L, int kVectors>
void lower_columns(std::span<const RowOffer> offers, int column, Cost* costs) {
  // NOLINTNEXTLINE(modernize-avoid-c-arrays): std::array would drop the vector attribute.
  typename L::Vector least[kVectors];
#pragma GCC unroll 8
  for (int i = 0; i < kVectors; ++i) {
    least[i] = L::load(costs + column + i * L::kCount);
  }
  for (const RowOffer& offer : offers) {
    const auto so_far = L::all(offer.so_far);
#pragma GCC unroll 8
    for (int i = 0; i < kVectors; ++i) {
      least[i] = L::least(least[i], so_far + L::load(offer.onward + column + i * L::kCount));
    }
  }
#pragma GCC unroll 8
  for (int i = 0; i < kVectors; ++i) {
    L::store(costs + column + i * L::kCount, least[i]);
  }
}

template <class L, int kVectors>
void lower_from_column(std::span<const RowOffer> offers, int column, int width, Cost* costs) {
  for (; column + kVectors * L::kCount <= width; column += kVectors * L::kCount) {
    lower_columns<L, kVectors>(offers, column, costs);
  }
  if constexpr (kVectors > 1) {
    lower_from_column<L, kVectors / 2>(offers, column, width, costs);
  }
}

}  // namespace

void CostTable::lower_by_any_row(Instructions instructions, const Cost* to_rows,
                                 std::span<Cost> costs) const {
  INGLEWOLD_ASSERT(rows_ <= kMostRowsInAProduct);
  std::array<RowOffer, kMostRowsInAProduct> offers;
  std::size_t count = 0;
  for (int row = 0; row < rows_; ++row) {
    offers[count] = {(*this)[row], to_rows[row]};
    count += to_rows[row] < kNoWay ? 1 : 0;
  }
  with_lanes<Cost>(instructions, [&]<class L>(L) {
    lower_from_column<L, 8>({offers.data(), count}, 0, static_cast<int>(costs.size()),
                            costs.data());
  });
}

// Floyd and Warshall's method.
void CostTable::allow_detours(Instructions instructions) {
  with_lanes<Cost>(instructions, [&]<class L>(L) {
    const int rows = rows_;
    const int width = width_;
    for (int by = 0; by < rows; ++by) {
      const Cost* onward = (*this)[by];
      for (int from = 0; from < rows; ++from) {
        Cost* costs = (*this)[from];
        const auto so_far = L::all(costs[by]);
        for (int to = costs[by] < kNoWay ? 0 : width; to < width; to += L::kCount) {
          L::store(costs + to, L::least(L::load(costs + to), so_far + L::load(onward + to)));
        }
      }
    }
  });
}

}  // namespace inglewold

#include "game/notices.hpp"

#include <gtest/gtest.h>

namespace inglewold {
namespace {

void add_to_chronicle(VillageReport& report, Event event) {
  report.village.chronicle.push_back({.event = event});
  ++report.village.chronicled;
}

TEST(Notices, AFloodOfNewsTakesALineForEachSortAndOldNewsTakesNone) {
  Notices notices;
  VillageReport report;
  add_to_chronicle(report, Event::kMarried);
  notices.follow(report);
  EXPECT_TRUE(notices.shown().empty());

  add_to_chronicle(report, Event::kDied);
  for (int births = 0; births < 20; ++births) {
    add_to_chronicle(report, Event::kBorn);
    notices.follow(report);
  }
  ASSERT_EQ(notices.shown().size(), 2U);
  EXPECT_EQ(notices.shown().back().more_like_it, 19);
  EXPECT_EQ(notices.alerts(), 1) << "only the death chimes";
  notices.pass(60);
  notices.follow(report);
  EXPECT_TRUE(notices.shown().empty());
}

}  // namespace
}  // namespace inglewold

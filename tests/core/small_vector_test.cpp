#include "core/small_vector.hpp"

#include <gmock/gmock.h>

#include "core/hasher.hpp"
#include "core/random.hpp"

namespace inglewold {
namespace {

TEST(SmallVector, BehavesAndHashesAsAVectorOnBothSidesOfItsInlineRoom) {
  Random random{1};
  SmallVector<int, 4> small;
  std::vector<int> plain;
  for (int change = 0; change < 500; ++change) {
    const auto size = static_cast<int>(plain.size());
    const int place = random.below(size + 1);
    if (change % 17 == 16) {
      small.resize(2 * place);
      plain.resize(2 * place);
    } else if (place < size && random.below(2) == 0) {
      small.erase(small.begin() + place);
      plain.erase(plain.begin() + place);
    } else {
      small.insert(small.begin() + place, change);
      plain.insert(plain.begin() + place, change);
    }
    ASSERT_THAT(SmallVector(small), testing::ElementsAreArray(plain));
  }
  EXPECT_EQ(hash_of(small), hash_of(plain));
}

}  // namespace
}  // namespace inglewold

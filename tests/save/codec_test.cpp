#include "save/codec.hpp"

#include <gmock/gmock.h>

#include "save/damage.hpp"
#include "support/property.hpp"

namespace inglewold {
namespace {

struct EarlierBarn {
  std::int8_t cows = 0;
  std::vector<Tile> doors;
  std::string owner;
  INGLEWOLD_FIELDS(cows, doors, owner)
};

struct LaterBarn {
  std::string owner;
  int hens = 7;
  std::int64_t cows = 0;
  INGLEWOLD_FIELDS(owner, hens, cows)
};

template <class To, class From>
To stored_and_read(const From& value) {
  std::string bytes;
  put_document(value, bytes);
  ByteReader reader(bytes);
  To read = read_document<To>(reader, kFormatVersion);
  EXPECT_TRUE(reader.at_end());
  return read;
}

TEST(Codec, AnyNumbersComeBackAsTheyWere) {
  expect_property(50, [] {
    const std::vector<std::uint64_t> numbers{any_seed(), any_seed() >> 40U, 0, UINT64_MAX,
                                             1ULL << 63U};
    RC_ASSERT(stored_and_read<std::vector<std::uint64_t>>(numbers) == numbers);
  });
}

TEST(Codec, FieldsMayBeAddedRemovedReorderedAndWidened) {
  const auto later = stored_and_read<LaterBarn>(EarlierBarn{-3, {{1, 2}, {3, 4}}, "Ada"});
  EXPECT_EQ(later.owner, "Ada");
  EXPECT_EQ(later.hens, 7);
  EXPECT_EQ(later.cows, -3);
}

TEST(Codec, ANumberThatNoLongerFitsIsRefused) {
  EXPECT_THROW(stored_and_read<EarlierBarn>(LaterBarn{.cows = 300}), Damage);
}

TEST(Codec, AListLongerThanItsBytesIsRefusedBeforeItIsMade) {
  std::string bytes;
  shape_of<std::vector<Person>>().write(bytes);
  put_number(1'000'000'000'000, bytes);
  ByteReader reader(bytes);
  EXPECT_THROW(read_document<std::vector<Person>>(reader, kFormatVersion), Damage);
}

}  // namespace
}  // namespace inglewold

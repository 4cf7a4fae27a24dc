#include "game/words.hpp"

#include <set>

#include "game/advice.hpp"
#include "game/reasons.hpp"
#include "support/camp.hpp"

namespace inglewold {
namespace {

template <class Code, class Words>
void expect_own_words(Code first, Code last, Words words_of) {
  std::set<std::string> seen;
  for (int code = static_cast<int>(first); code <= static_cast<int>(last); ++code) {
    const std::string words = words_of(static_cast<Code>(code));
    EXPECT_NE(words, "") << code;
    EXPECT_TRUE(seen.insert(words).second) << code << " repeats " << words;
  }
}

TEST(Words, OneOfAGoodIsSingular) {
  const Content& content = *game_content();
  EXPECT_EQ(words_for(Goods{good("tools"), 1}, content), "1 tool");
  EXPECT_EQ(words_for(Goods{good("tools"), 2}, content), "2 tools");
  EXPECT_EQ(words_for(Goods{good("wood"), 1}, content), "1 wood");
}

TEST(Words, EveryCodeHasItsOwn) {
  const Content& content = *game_content();
  expect_own_words(ReasonCode::kUnknownKind, kLastReason,
                   [&](ReasonCode code) { return words_for(Reason{code}, content); });
  expect_own_words(Action::kNone, Action::kIdle, [&](Action action) {
    const Reason reason{action == Action::kAwaitWork ? ReasonCode::kNoWork : ReasonCode::kNone};
    return words_for(Activity{.action = action, .reason = reason}, content);
  });
  expect_own_words(Event::kSettled, kLastEvent, [&](Event event) {
    return words_for(Happening{.event = event}, {content, NameRoll{}});
  });
  expect_own_words(Deterrent::kNone, Deterrent::kWinter,
                   [&](Deterrent deterrent) { return words_for(deterrent, content); });
  expect_own_words(Mood::kFire, Mood::kStroll, [](Mood mood) { return words_for(mood); });
  expect_own_words(Season::kSpring, Season::kWinter,
                   [](Season season) { return words_for(season); });
  expect_own_words(System::kSteward, System::kRegion,
                   [](System system) { return words_for(Stall{system}); });
  EXPECT_STREQ(words_for_cause(need("warmth").index, content), "cold");
  EXPECT_STREQ(words_for_cause(kDiedOfWounds, content), "wounds");
  EXPECT_STREQ(words_for_cause(kDiedOfAge, content), "old age");
}

TEST(Words, AnExplanationReadsAsOneSentence) {
  using About = Link::About;
  const Explanation why{
      {About::kBuilding,
       {ReasonCode::kNeedsInput, good("flour").index},
       building_kind("bakery").index},
      {About::kBuilding, {ReasonCode::kNoWorker}, building_kind("mill").index},
      {About::kVillage, {ReasonCode::kEveryoneIsBusy, WorkKind::of(Chore::kHaul).index}}};
  EXPECT_THAT(words_for(why, *game_content(), ""),
              testing::ElementsAre("The bakery waits for flour,", "because the mill has no worker,",
                                   "because everyone is busy, most of them hauling."));
}

TEST(Words, BracesInAModsTextAreShownAsTheyAre) {
  Content content = *game_content();
  edit_kinds(content.goods, [](const std::string&, Good& kind) { kind.label = "{0} %s {"; });
  const Explanation why{{Link::About::kGood, {ReasonCode::kRunOut}}};
  EXPECT_THAT(words_for(why, content, ""),
              testing::ElementsAre("The stock of {0} %s { has run out."));
}

std::vector<Advice> advice_for(const World& world) {
  WorldView view;
  update_view(world, view);
  return advise(view, inspect(world, {}).village);
}

auto advises(std::string_view kind, bool urgently) {
  return testing::Contains(testing::AllOf(testing::Field(&Advice::remedy, building_kind(kind)),
                                          testing::Field(&Advice::is_urgent, urgently)));
}

TEST(Advice, GrowsUrgentAsWinterNearsAndEndsWhenTheRemedyIsPlanned) {
  Field field(1);
  EXPECT_THAT(advice_for(field.world), advises("hut", false));
  field.site("hut", {10, 10});
  EXPECT_THAT(advice_for(field.world), testing::Not(advises("hut", false)));
  EXPECT_THAT(advice_for(field.world), advises("woodshed", false));
  field.world.tick = 2 * kDaysPerSeason * kTicksPerDay;
  EXPECT_THAT(advice_for(field.world), advises("woodshed", true));
  EXPECT_THAT(advice_for(field.world), advises("fishery", true));
  field.site("woodshed", {20, 10});
  EXPECT_THAT(advice_for(field.world), testing::Not(advises("woodshed", true)));
}

}  // namespace
}  // namespace inglewold

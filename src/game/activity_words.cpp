#include "core/text.hpp"
#include "game/reasons.hpp"
#include "game/words.hpp"

namespace inglewold {
namespace {

template <class Kind>
std::string noun_for(const Catalogue<Kind>& kinds, std::optional<KindId<Kind>> id) {
  return id ? noun(kinds[*id].label) : "";
}

/// The things that an activity concerns, and the choice between its two sentences.
struct Doing {
  Doing(const Activity& activity, const Content& content)
      : walking(activity.walking),
        good(noun(content.goods[activity.goods.good].label)),
        goods(words_for(activity.goods, content)),
        resource(noun_for(content.resources, activity.resource)),
        creature(noun_for(content.creatures, activity.creature)),
        building(noun_for(content.buildings, activity.building)),
        place(activity.to_site ? say("{} site", building) : building) {}

  [[nodiscard]] std::string either(const std::string& on_the_way, const std::string& there) const {
    return walking ? on_the_way : there;
  }

  bool walking;
  std::string good;
  std::string goods;
  std::string resource;
  std::string creature;
  std::string building;
  std::string place;
};

std::string words_for_harvest(const Doing& doing, const ResourceKind& kind,
                              const Content& content) {
  if (kind.is_tree()) {
    return doing.either(say("Going to fell the {}", doing.resource),
                        say("Felling the {}", doing.resource));
  }
  const std::string good = noun(content.goods[kind.harvest.yield.good].label);
  return doing.either(say("Going to gather {}", good), say("Gathering {}", good));
}

std::string words_for_work(const Activity& activity, const Doing& doing, const Content& content) {
  switch (activity.action) {
    case Action::kHarvest:
      return words_for_harvest(
          doing, content.resources[activity.resource.value_or(ResourceKindId{})], content);
    case Action::kPlant:
      return doing.either(say("Going to plant a sapling"), say("Planting a sapling"));
    case Action::kDig:
      return doing.either(say("Going to dig"), say("Shaping the ground"));
    case Action::kHunt:
      return say("Hunting the {}", doing.creature);
    case Action::kCraft:
      return doing.either(say("Going to work at the {}", doing.building),
                          say("At the {}, producing {}", doing.building, doing.good));
    case Action::kSow:
      return doing.either(say("Going to sow {}", doing.good), say("Sowing {}", doing.good));
    case Action::kReap:
      return doing.either(say("Going to reap {}", doing.good), say("Reaping {}", doing.good));
    case Action::kWatch:
      return doing.either(say("Going on watch"), say("Keeping watch"));
    case Action::kFight:
      return say("Fighting the {}", doing.creature);
    case Action::kPickUp:
      return activity.building ? say("Fetching {} for the {}", doing.goods, doing.place)
                               : say("Fetching {}", doing.goods);
    case Action::kPutDown:
      return activity.building ? say("Carrying {} to the {}", doing.goods, doing.place)
                               : say("Putting down {}", doing.goods);
    case Action::kBorrow:
      return say("Borrowing a tool from the {}", doing.building);
    case Action::kReturn:
      return say("Taking a tool back");
    case Action::kBuild:
      return doing.either(say("Going to build the {}", doing.building),
                          say("Building the {}", doing.building));
    case Action::kDismantle:
      return say("Taking down the {}", doing.building);
    default:
      return say("Looking about");
  }
}

}  // namespace

std::string words_for(const Activity& activity, const Content& content) {
  const Doing doing(activity, content);
  switch (activity.action) {
    case Action::kEat:
      return doing.either(say("Going to eat"), say("Eating {}", doing.good));
    case Action::kDrawDrink:
      return say("Fetching a mug of {}", doing.good);
    case Action::kDress:
      return say("Fetching new {}", doing.good);
    case Action::kSleep:
      return doing.either(say("Going to bed"),
                          activity.indoors ? say("Asleep at home") : say("Asleep under the sky"));
    case Action::kStayIn:
      return doing.either(say("Hurrying home"), say("Staying indoors"));
    case Action::kFlee:
      return say("Running for safety");
    case Action::kSitByFire:
      return doing.either(say("Going to the fire"), say("Resting by the fire"));
    case Action::kSitUnderTree:
      return doing.either(say("Going to sit under a tree"), say("Sitting under a tree"));
    case Action::kStroll:
      return say("Strolling");
    case Action::kWait:
      return activity.reason
                 ? words_for(activity.reason, content)
                 : doing.either(say("Going where you said"), say("Waiting where you said"));
    case Action::kAwaitWork:
    case Action::kIdle:
      return activity.reason ? words_for(activity.reason, content) : say("Standing about");
    default:
      return words_for_work(activity, doing, content);
  }
}

}  // namespace inglewold

#include "game/stay.hpp"

#include "core/text.hpp"
#include "game/region_words.hpp"

namespace inglewold {

Stay stay_at(const World& home, SettlementId id) {
  const Settlement& settlement = home.region.settlements[id];
  return {name_of_place(*home.content, home.region, id),
          say("{} of {}. These are the streets round its green.",
              translated(home.content->livelihoods[settlement.livelihood].label),
              settlement.residents)};
}

}  // namespace inglewold

#include "save/translation.hpp"

#include <numeric>

#include "core/text.hpp"
#include "save/damage.hpp"
#include "save/id_rewriter.hpp"

namespace inglewold {
namespace {

/// Moves the values of a list by kind to their places in `today`, which holds the defaults.
template <class List>
void reorder(List& list, const std::vector<int>& table, List today) {
  for (std::size_t stored = 0; stored < std::min(table.size(), list.size()); ++stored) {
    if (table[stored] != Translation::kGone) {
      today[table[stored]] = list[stored];
    }
  }
  list = std::move(today);
}

void reorder_ledger(Ledger& ledger, const std::vector<int>& goods, std::size_t count) {
  for_each_field(ledger, [&](std::string_view, std::vector<std::int64_t>& amounts) {
    reorder(amounts, goods, std::vector<std::int64_t>(count));
  });
}

template <class Lines>
void drop_lines_of_the_lost(Lines& lines, const Translation& translation) {
  Lines kept;
  for (const auto& line : lines) {
    if (auto copy = line; rewrite_ids(copy, translation)) {
      kept.push_back(line);
    }
  }
  lines = kept;
}

}  // namespace

ContentNames ContentNames::of(const Content& content) {
  const auto list = [](const auto& kinds) {
    return std::vector(kinds.names().begin(), kinds.names().end());
  };
  return {list(content.needs),     list(content.goods),       list(content.resources),
          list(content.creatures), list(content.trades),      list(content.milestones),
          list(content.buildings), list(content.livelihoods), list(content.situations),
          content.names,           content.family_names};
}

void Translation::add_table(std::string_view sort, const std::vector<std::string>& stored,
                            const std::vector<std::string>& today) {
  const bool is_of_folk = tables_.size() >= static_cast<int>(Sort::kName);
  std::map<std::string_view, int> places;
  for (int place = 0; place < std::ssize(today); ++place) {
    places.emplace(today[place], place);
  }
  std::vector<int>& table = tables_.emplace_back();
  for (const std::string& name : stored) {
    const auto renamed = content_.renamed.find(fmt::format("{}.{}", sort, name));
    const auto found = places.find(renamed == content_.renamed.end() ? name : renamed->second);
    if (table.size() < today.size() && today[table.size()] == name) {
      table.push_back(static_cast<int>(table.size()));
    } else if (found != places.end() || is_of_folk) {
      // Someone whose name has gone from the list takes another.
      table.push_back(found != places.end() ? found->second
                                            : static_cast<int>(table.size() % today.size()));
    } else {
      table.push_back(kGone);
      lost_.push_back(name);
    }
  }
}

Translation::Translation(const ContentNames& stored, const Content& content) : content_(content) {
  const ContentNames today = ContentNames::of(content);
  is_unchanged_ = stored == today;
  std::vector<const std::vector<std::string>*> lists;
  for_each_field(today, [&](std::string_view, const auto& list) { lists.push_back(&list); });
  for_each_field(stored, [&](std::string_view sort, const auto& list) {
    add_table(sort, list, *lists[tables_.size()]);
  });

  std::vector<int> causes = table(Sort::kNeed);
  causes.resize(kMaxNeeds, kGone);
  causes.insert(causes.end(), {kDiedOfWounds, kDiedOfAge});
  std::vector<int> work(kChoreCount);
  std::iota(work.begin(), work.end(), 0);
  for (const int building : table(Sort::kBuilding)) {
    work.push_back(building == kGone ? kGone : kChoreCount + building);
  }
  tables_.insert(tables_.end(), {causes, work});
}

int Translation::operator()(Sort sort, int stored_id) const {
  if (stored_id >= stored_count(sort)) {
    throw Damage(say("is damaged: it uses kind {} of a list of {}", stored_id, stored_count(sort)));
  }
  return table(sort)[stored_id];
}

void Translation::remove_the_lost(State& state) const {
  const auto remove_from = [&](auto& pool, auto kind_of) {
    pool.edit_each([&](auto id, const auto& item) {
      if (auto kind = kind_of(item); !rewrite_ids(kind, *this)) {
        pool.remove(id);
      }
    });
  };
  const auto own_kind = [](const auto& item) { return item.kind; };
  remove_from(state.resources, own_kind);
  remove_from(state.buildings, own_kind);
  remove_from(state.creatures, own_kind);
  remove_from(state.piles, [](const Pile& pile) { return pile.goods.good; });
  state.people.edit_each([&](PersonId /*id*/, Person& person) {
    if ((*this)(Sort::kGood, person.load.good.index) == kGone) {
      person.load.amount = 0;
    }
    drop_lines_of_the_lost(person.life.story, *this);
  });
  if ((*this)(Sort::kGood, state.avatar.load.good.index) == kGone) {
    state.avatar.load.amount = 0;
  }
  drop_lines_of_the_lost(state.region.dealings.affairs, *this);
  const auto empty_if_lost = [&](Goods& goods) {
    goods.amount = (*this)(Sort::kGood, goods.good.index) == kGone ? 0 : goods.amount;
  };
  for (Consignment& consignment : state.region.dealings.consignments) {
    empty_if_lost(consignment.cargo);
    empty_if_lost(consignment.errand);
  }
  state.region.caravans.edit_each([&](CaravanId /*id*/, Caravan& caravan) {
    drop_lines_of_the_lost(caravan.cargo, *this);
    empty_if_lost(caravan.errand);
  });
  for (Village& village : state.villages) {
    drop_lines_of_the_lost(village.chronicle, *this);
    drop_lines_of_the_lost(village.fate, *this);
    drop_lines_of_the_lost(village.stumps, *this);
  }
}

void Translation::reorder_lists(Person& person) const {
  Needs fresh;
  for (const NeedId need : content_.needs.ids()) {
    fresh.level[need.index] = content_.needs[need].lasts * Needs::kPerTick;
  }
  reorder(person.needs.level, table(Sort::kNeed), fresh.level);
  reorder(person.needs.rate, table(Sort::kNeed), fresh.rate);
  reorder(person.life.minutes_practised, table(Sort::kTrade), {});
  for (std::uint32_t& eaten : person.welfare.eaten) {
    const std::uint32_t stored = std::exchange(eaten, 0);
    for (int good = 0; good < stored_count(Sort::kGood); ++good) {
      const int today = table(Sort::kGood)[good];
      if (today != kGone && (stored & diet_bit({static_cast<std::uint8_t>(good)})) != 0) {
        eaten |= diet_bit({static_cast<std::uint8_t>(today)});
      }
    }
  }
}

void Translation::reorder_lists(Region& region) const {
  const std::vector<int>& goods = table(Sort::kGood);
  const std::size_t count = content_.goods.size();
  reorder_ledger(region.ledger, goods, count);
  reorder(region.wanted, goods, std::vector<std::int32_t>(count));
  reorder(region.dealings.orders, goods, std::vector<StandingOrder>(count));
  for (Settlement& settlement : region.settlements) {
    reorder(settlement.markets, goods, std::vector<Market>(count));
  }
}

void Translation::reorder_lists(State& state) const {
  const std::vector<int>& goods = table(Sort::kGood);
  const std::size_t count = content_.goods.size();
  std::vector<std::int32_t> targets(count);
  std::ranges::transform(content_.goods.ids(), targets.begin(),
                         [&](GoodId good) { return content_.goods[good].target; });
  for (Village& village : state.villages) {
    reorder(village.targets, goods, targets);
    reorder(village.flows, goods, std::vector<Flow>(count));
    reorder(village.deaths, table(Sort::kCause), {});
    village.searched_in_vain = 0;
  }
  reorder_ledger(state.ledger, goods, count);
  if (state.region.exists()) {
    reorder_lists(state.region);
  }
  state.people.edit_each([&](PersonId /*id*/, Person& person) { reorder_lists(person); });
}

void Translation::apply(State& state) const {
  if (!lost_.empty()) {
    remove_the_lost(state);
  }
  // Even where nothing has changed, this refuses an id that is out of range.
  rewrite_ids(state, *this);
  std::erase_if(state.region.dealings.affairs, [this](const Affair& affair) {
    return affair.course >= content_.situations[affair.situation].courses.size();
  });
  if (!is_unchanged_) {
    reorder_lists(state);
  }
}

bool Translation::apply(Command& command) const {
  return rewrite_ids(command, *this);
}

bool Translation::apply(Happening& happening) const {
  return rewrite_ids(happening, *this) && happening.event <= kLastEvent;
}

}  // namespace inglewold

#pragma once

#include "sim/state.hpp"

namespace inglewold {

/// Checks what the things of a state name of each other, before there are any indexes. The rules
/// take all this for granted.
class TieChecker {
 public:
  TieChecker(const State& state, const Content& content) : state_(state), content_(content) {}

  [[nodiscard]] bool all_hold() const;

  /// Null unless the building is there and finished.
  [[nodiscard]] const BuildingKind* standing(BuildingId id) const;
  [[nodiscard]] bool is_a_workplace(BuildingId id) const;
  [[nodiscard]] bool lends(BuildingId id) const;
  /// No more than one batch's worth.
  [[nodiscard]] bool has_likely_progress(BuildingId id) const;
  /// To someone who is married to them.
  [[nodiscard]] bool is_married(PersonId id) const;
  [[nodiscard]] bool is_at_its_holder(const Pile& pile) const;

 private:
  [[nodiscard]] bool hold_for(PersonId id, const Person& person) const;
  [[nodiscard]] bool hold_for(CreatureId id, const Creature& creature) const;
  [[nodiscard]] bool names_what_is_there(const Task& task) const;
  [[nodiscard]] bool can_be_done(const Person& person) const;
  [[nodiscard]] bool has_recipe(BuildingId id, std::size_t recipe) const;
  template <class Walker>
  [[nodiscard]] bool walks_soundly(Id<Walker> id, const Walker& walker) const;

  const State& state_;
  const Content& content_;
};

}  // namespace inglewold

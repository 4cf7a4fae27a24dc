#pragma once

#include <algorithm>
#include <optional>

#include "save/parts.hpp"
#include "save/translation.hpp"

namespace inglewold {

// What the subject of a reason or an event is an id of, if it has one.
std::optional<Sort> sort_of_subject(ReasonCode code);
std::optional<Sort> sort_of_subject(Event event);

/// Rewrites every id of content in what it visits. This is the one list of where they are.
struct IdRewriter {
  const Translation& translation;
  bool met_a_lost_kind = false;

  template <class Index>
  void rewrite(std::optional<Sort> sort, Index& index) {
    if (sort) {
      const int today = translation(*sort, index);
      met_a_lost_kind = met_a_lost_kind || today == Translation::kGone;
      index = static_cast<Index>(std::max(today, 0));
    }
  }

  void operator()(GoodId& id) { rewrite(Sort::kGood, id.index); }
  void operator()(ResourceKindId& id) { rewrite(Sort::kResource, id.index); }
  void operator()(CreatureKindId& id) { rewrite(Sort::kCreature, id.index); }
  void operator()(MilestoneId& id) { rewrite(Sort::kMilestone, id.index); }
  void operator()(BuildingKindId& id) { rewrite(Sort::kBuilding, id.index); }
  void operator()(TradeId& id) { rewrite(Sort::kTrade, id.index); }
  void operator()(LivelihoodId& id) { rewrite(Sort::kLivelihood, id.index); }
  void operator()(SituationId& id) { rewrite(Sort::kSituation, id.index); }
  template <class Kind>
  void operator()(KindId<Kind>& /*id*/) {
    static_assert(sizeof(Kind) == 0, "state has ids of a sort that is not translated");
  }

  void operator()(Reason& reason) { rewrite(sort_of_subject(reason.code), reason.subject); }
  void operator()(Happening& line) { rewrite(sort_of_subject(line.event), line.subject); }

  void operator()(PersonName& name) {
    rewrite(Sort::kName, name.given);
    rewrite(Sort::kFamilyName, name.family);
  }

  void operator()(Link& link) {
    if (link.about == Link::About::kGood) {
      rewrite(Sort::kGood, link.kind);
    } else if (link.about == Link::About::kBuilding || link.about == Link::About::kSite) {
      rewrite(Sort::kBuilding, link.kind);
    }
  }

  void operator()(Post& post) {
    if (post) {
      rewrite(Sort::kWork, post.work);
    }
  }

  void operator()(Task& task) {
    if (task.action == Action::kPlant) {
      rewrite(Sort::kResource, task.which);
    }
  }
};

/// False if any names a lost kind.
template <class T>
bool rewrite_ids(T& value, const Translation& translation) {
  IdRewriter rewriter{translation};
  for_each_part(value, rewriter);
  return !rewriter.met_a_lost_kind;
}

}  // namespace inglewold

#pragma once

#include "game/words.hpp"

namespace inglewold {

// The words for the region, in the player's language.

std::string name_of_place(const Content& content, const Region& region, SettlementId id);
/// Of someone who owns one.
std::string name_of_treasure(const Content& content, const Notable& owner);
const char* words_for_standing(int standing);

/// Whose it is, where it is going and what it carries, as sentences.
std::string words_for(const Caravan& caravan, const Region& region, Naming naming, Tick now);

/// A text of a situation's, with its {place} and its {person} filled in.
std::string told_of(const Affair& affair, const std::string& text, const Region& region,
                    Naming naming);
/// What taking a course now would cost and bring.
std::string words_for_terms(const Course& course, const Content& content, Tick now);
std::string words_for(const Consequence& consequence, const Content& content);
/// Of an affair that is over.
const Consequence& consequence_of(const Content& content, const Affair& affair);

std::string words_for_regional_news(const Happening& happening, Naming naming);
/// Empty for a code that is not of the region.
std::string words_for_regional_reason(ReasonCode code);
/// For a chain of causes.
std::string clause_of_trade(Reason reason, const Content& content, const std::string& good);

}  // namespace inglewold

#pragma once

#include <span>
#include <string>

#include "sim/households.hpp"
#include "sim/supervisor.hpp"
#include "sim/view.hpp"

namespace inglewold {

/// What it takes to name someone. A view or a world serves for it.
struct Naming {
  Naming(const Content& rules, const NameRoll& names) : content(rules), roll(names) {}
  Naming(const WorldView& view) : Naming(*view.content, view.roll) {}
  Naming(const World& world) : Naming(*world.content, world.roll) {}

  const Content& content;
  const NameRoll& roll;
};

// The words for what the simulation says in codes, in the player's language.

std::string words_for(const Activity& activity, const Content& content);
/// As a line of the chronicle, which also serves in a life story.
std::string words_for(const Happening& happening, Naming naming);
std::string words_for(Deterrent deterrent, const Content& content);
std::string words_for(const Goods& goods, const Content& content);
std::string words_for(std::span<const Goods> goods, const Content& content);
std::string words_for(const Recipe& recipe, const Content& content);
std::string words_for(const Stall& stall);
/// The chore, or the kind of workplace.
const char* words_for(WorkKind work, const Content& content);
const char* words_for(Period period);
const char* words_for(Season season);
const char* words_for(Mood mood);
const char* words_for(Weather weather);
/// What someone died of, such as "hunger".
const char* words_for_cause(Cause cause, const Content& content);
/// The buildings that a milestone unlocks; empty if there are none.
std::string words_for_unlocks(MilestoneId milestone, const Content& content);

/// Each is the player's name for them, if they have been given one.
std::string full_name(PersonName name, Naming naming);
std::string first_name(PersonName name, Naming naming);
std::string name_at_birth(PersonName name, const Content& content);

/// Such as "08:30".
std::string clock_time(Tick tick);
/// Such as "Spring 2, year 1".
std::string date_of(Tick tick);
std::string date_and_time(Tick tick);

/// A label or a description from the content, translated.
const char* translated(const std::string& text);
/// A label for the middle of a sentence.
std::string noun(const std::string& label);
/// Adds to a list in which commas divide the items.
void add_to_list(std::string& list, const std::string& item);

std::string words_for(LandmarkName landmark);

}  // namespace inglewold

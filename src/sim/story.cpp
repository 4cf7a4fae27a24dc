#include "sim/story.hpp"

namespace inglewold {

void remember(const World& world, Person& person, Happening happening) {
  Story& story = person.life.story;
  if (story.size() == kStoryLines) {
    const auto* const minor = std::ranges::find_if(story, [](const Happening& line) {
      return line.event == Event::kBefriended || line.event == Event::kBitten;
    });
    story.erase(minor == story.end() ? story.begin() + 1 : minor);
  }
  happening.tick = world.tick;
  happening.who = person.name;
  story.push_back(happening);
}

void chronicle(World& world, VillageId village, Happening happening) {
  Chronicle& lines = world.villages[village].chronicle;
  if (lines.size() == kChronicleLines) {
    lines.erase(lines.begin());
  }
  happening.tick = world.tick;
  lines.push_back(happening);
  ++world.villages[village].chronicled;
}

void make_known(World& world, Person& person, Happening happening) {
  remember(world, person, happening);
  chronicle(world, person.village, person.life.story.back());
}

}  // namespace inglewold
